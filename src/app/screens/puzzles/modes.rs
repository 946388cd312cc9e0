//! The ways to the rated puzzles, the player's own mistakes and Endless.

use bevy::prelude::Commands;
use egui::{Ui, vec2};

use crate::app::navigation::{Go, Screen};
use crate::app::play::OpenPuzzle;
use crate::app::theme::{Themed, Type, bottom_text, paint_doodle, size, tile, top_text};
use crate::app::words;
use shannon_core::progress::Progress;
use shannon_core::progress::puzzles::Mistakes;
use shannon_core::puzzles::{Day, Endless};
use shannon_core::session::PuzzleId;
use shannon_core::text::{Message, msg};

pub(super) fn show(ui: &mut Ui, commands: &mut Commands, progress: &Progress, today: Day) {
    let (stream, mistakes) = (progress.puzzles.stream, &progress.puzzles.mistakes);
    let rating = msg!("rating", rating = stream.rating().to_string());
    if mode_card(ui, "rated", rating, true) {
        commands.trigger(OpenPuzzle(PuzzleId::Rated(stream.played())));
    }
    let due = mistakes.due(today).next();
    let waiting = mistakes_line(mistakes, today);
    if mode_card(ui, "mistakes", waiting, due.is_some())
        && let Some(id) = due
    {
        commands.trigger(OpenPuzzle(PuzzleId::Mistake(id)));
    }
    if mode_card(ui, "endless", endless_line(progress.endless()), true) {
        commands.trigger(Go(Screen::Endless));
    }
}

fn mistakes_line(mistakes: &Mistakes, today: Day) -> Message {
    match (mistakes.due(today).count(), mistakes.next_day()) {
        (0, None) => msg!("mistakes-none"),
        (0, Some(day)) => msg!("mistakes-later", day = words::day(day)),
        (count, _) => msg!("mistakes-due", count = count),
    }
}

fn endless_line(run: Endless) -> Message {
    match run.best {
        0 => msg!("endless-invitation"),
        best => msg!("endless-best", best = best),
    }
}

/// `name` is the key of its words, and of its drawing. Returns whether it was pressed.
fn mode_card(ui: &mut Ui, name: &'static str, detail: Message, is_open: bool) -> bool {
    let (height, radius) = ui.if_roomy((96.0, 22.0), (54.0, 15.0));
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let response = tile(ui, rect, id, &msg!(name), is_open, None);
    let palette = ui.palette();
    let ink = palette.ink_if(is_open);
    let centre = rect.left_center() + vec2(size::PADDING + radius, 0.0);
    paint_doodle(ui.painter(), name, centre, radius, ink);
    let mut room = rect.shrink2(vec2(size::GAP, 0.0));
    room.min.x = centre.x + radius + size::PADDING;
    let (upper, lower) = room.split_top_bottom_at_y(room.center().y + 1.0);
    let kind = ui.if_roomy(Type::Heading, Type::Strong);
    bottom_text(ui, upper, kind.tinted(ink), &ui.say(&msg!(name)));
    top_text(ui, lower, Type::Note, &ui.say(&detail));
    response.clicked()
}
