//! Making boards and digraph games, and playing on them in Other games.

mod digraph;
mod names;
mod other_games;
mod task;

use egui::{Key, vec2};

use super::harness::{BRIDGE, Harness};
use crate::app::navigation::{Dialog, OpenEditor, Screen, Show};
use crate::app::theme::Themed;
use shannon_core::games::Side;
use shannon_core::level::Seat;
use shannon_core::text::msg;
use shannon_core::versus::BoardSource;

pub(super) const LONG_ARCS: &str = include_str!("../../../../tests/fixtures/inputs/long-arcs.ron");

fn open(game: &mut Harness, level: &str) {
    game.edit(level);
    game.frames(4);
}

fn editing(level: &str) -> Harness {
    let mut game = Harness::new();
    open(&mut game, level);
    game
}

/// The views that are made here, for the tour of every screen. It leaves nothing unsaved.
pub(super) fn tour(game: &mut Harness, visit: &mut dyn FnMut(&mut Harness, &str)) {
    game.trigger(OpenEditor::default());
    visit(game, "a blank sheet");
    game.press(msg!("draft-digraph"));
    visit(game, "a blank digraph");
    let [start, other] = ["H0", "H1"].map(|name| game.place_of(name));
    game.drag(start, other);
    game.drag(other, start);
    game.click(start.lerp(other, 0.5) - vec2(0.0, 60.0));
    for tool in [Key::R, Key::E, Key::A, Key::D] {
        game.keys(&[tool]);
        visit(game, "a digraph with gaps");
    }
    game.keys(&[Key::T]);
    visit(game, "a digraph's task");
    open(game, LONG_ARCS);
    visit(game, "an unfinished digraph is left");
    game.press(msg!("discard"));
    visit(game, "a digraph");
    open(game, BRIDGE);
    game.press(msg!("discard"));
    game.frames(4);
    game.keys(&[Key::N]);
    visit(game, "the naming tool");
    let edge = game.curve(3);
    game.click(edge.0[0]);
    game.frames(4);
    game.write("A");
    visit(game, "a name that is taken");
    game.keys(&[Key::Escape]);
    game.right_click(edge.middle());
    visit(game, "an edge's card");
    game.trigger(Show(Dialog::Task));
    visit(game, "the task");
    game.press(msg!("goal-two-trees"));
    game.until(|it| !it.is_awake);
    visit(game, "a broken promise");
    game.keys(&[Key::Escape, Key::U]);
    game.press(msg!("save"));
    game.wait_for(&game.context.say(&msg!("saved-to-my-levels")));
    game.wait(10.0);
    let before = game.store().settings().versus.clone();
    game.set(|it| {
        it.versus.source = BoardSource::Mine;
        it.versus.names = ["Александра".into(), "Борис".into()];
        it.versus.set_seat(Side::Red, Seat::Human);
        it.versus.set_seat(Side::Green, Seat::Human);
    });
    game.go(Screen::OtherGames);
    visit(game, "Other games, on my levels");
    game.press(msg!("start"));
    visit(game, "two names");
    game.play_out();
    visit(game, "a named winner");
    game.set(|it| it.versus = before);
}
