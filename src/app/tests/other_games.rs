//! Other games: its pairings and its score.

use egui::Key;
use egui::accesskit::Action;

use super::harness::Harness;
use crate::app::data::Seeds;
use crate::app::navigation::Screen;
use shannon_core::games::{Kind, Opponent, Outcome, Rules, Side, value};
use shannon_core::level::Seat;
use shannon_core::rng::Rng;
use shannon_core::text::{Message, msg};

fn open() -> Harness {
    let mut game = Harness::new();
    game.press(msg!("versus"));
    game.press(msg!("other-games"));
    game
}

fn step(way: &'static str, side: Side) -> Message {
    msg!(way, name = Kind::Switching.side_label(side))
}

#[test]
fn the_form_has_at_most_fifteen_controls_and_does_not_say_who_wins() {
    let game = open();
    let controls = game
        .nodes
        .iter()
        .filter(|it| it.supports_action(Action::Focus));
    assert!((10..=15).contains(&controls.count()));
    assert!(!game.shows("wins"));
}

#[test]
fn a_series_keeps_its_score_through_a_rematch_and_a_restart() {
    let mut game = open();
    (0..2).for_each(|_| game.press(step("step-up", Side::Green)));
    game.press(msg!("start"));
    game.play_out();
    game.keys(&[Key::U]);
    game.play_out();
    assert!(game.shows("You 1 : 0 Lehman"));
    game.press(msg!("rematch"));
    assert_eq!(game.session().lone_human(), Some(Side::Green));
    game.play_out();
    let mut game = game.restarted();
    let versus = &game.store().settings().versus;
    assert_eq!(
        (versus.score(), versus.seats(Kind::Switching)),
        ([1, 1], [Seat::Computer(Opponent::Perfect), Seat::Human])
    );
}

#[test]
fn two_opponents_play_while_the_person_watches() {
    let mut game = open();
    (0..5).for_each(|_| game.press(step("step-up", Side::Red)));
    game.press(msg!("start"));
    game.await_reply();
    assert_eq!(game.session().outcome(), Some(Outcome::Win(Side::Red)));
}

#[test]
fn a_fresh_board_is_a_win_for_the_side_asked_for() {
    for seed in 0..3 {
        let mut game = open();
        game.app.insert_resource(Seeds(Rng::new(seed)));
        for control in [
            "source-fresh",
            "board-options",
            "side-green",
            "done",
            "start",
        ] {
            game.press(msg!(control));
        }
        assert_eq!(game.session().lone_human(), Some(Side::Green));
        let start = &game.session().level().start;
        assert_eq!(value(start), Ok(Outcome::Win(Side::Green)));
    }
}

#[test]
fn a_game_has_the_rules_and_the_first_move_that_were_chosen() {
    let mut game = open();
    game.press(msg!("moves-first", side = msg!("side-green")));
    game.press(msg!("start"));
    assert_eq!(game.session().level().start.to_move(), Side::Green);
    game.go(Screen::OtherGames);
    for control in ["source-nim", "nim-options", "last-wins", "done", "start"] {
        game.press(msg!(control));
    }
    let start = &game.session().level().start;
    assert_eq!(value(start), Ok(Outcome::Win(Side::Green)), "20 = 5 × 4");
}

#[test]
fn each_game_and_each_opponent_has_a_score_of_its_own() {
    let mut game = open();
    game.press(msg!("start"));
    game.play_out();
    game.keys(&[Key::Escape]);
    let steps = ["step-down", "step-up"].map(|it| step(it, Side::Green));
    for [away, back] in [steps, [msg!("source-nim"), msg!("source-bridg-it")]] {
        game.press(away);
        assert_eq!(game.store().settings().versus.score(), [0, 0]);
        game.press(back);
        game.wait_for("Red 1 : 0 Green");
    }
    game.press(msg!("reset-score"));
    assert_eq!(game.store().settings().versus.score(), [0, 0]);
}
