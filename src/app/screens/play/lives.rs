//! A game of Endless: the lives that it is played for, and the question before it is given up.

use bevy::prelude::*;
use egui::{Align2, Rect, Sense, Ui, WidgetType, vec2};

use crate::app::data::{Data, DataIntent};
use crate::app::navigation::{Go, Screen};
use crate::app::play::Playing;
use crate::app::theme::{DialogBox, Themed, Type, announce, left_text, paint_hearts, pane, size};
use shannon_core::puzzles::Endless;
use shannon_core::store::Store;
use shannon_core::text::{self, msg};
use shannon_core::versus::Origin;

/// Whether the game's result has yet to count in the run.
pub(super) fn counts_in_run(playing: &Playing, store: &Store) -> bool {
    playing.origin() == Origin::Endless(store.progress().endless().serial())
}

/// The hearts, with these words beside them.
pub(in crate::app::screens) fn hearts(ui: &mut Ui, run: Endless, words: &text::Message) {
    let (line, response) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), Sense::hover());
    let lives = msg!("lives-left", halves = run.halves_left());
    announce(&response, WidgetType::Label, &lives);
    let right = paint_hearts(
        ui.painter(),
        line.left_center(),
        run.halves_left(),
        Endless::HALVES,
    );
    let room = line.with_min_x(right + size::GAP);
    left_text(ui, room, Type::Note, &ui.say(words));
}

/// What help costs, or how the run stands. `None` outside Endless.
pub(super) fn words(playing: &Playing, store: &Store) -> Option<text::Message> {
    let run = store.progress().endless();
    Some(match playing.origin() {
        _ if counts_in_run(playing, store) && run.is_helped() => msg!("help-is-paid"),
        _ if counts_in_run(playing, store) => msg!("help-costs"),
        Origin::Endless(_) if !playing.session().is_finished() => msg!("endless-practice"),
        Origin::Endless(_) if run.is_over() => msg!("endless-over", count = run.won),
        Origin::Endless(_) => msg!("endless-won", count = run.won),
        _ => return None,
    })
}

/// Takes a line for the hearts from the top of `room`.
pub(super) fn show(ui: &mut Ui, room: &mut Rect, playing: &Playing, store: &Store) {
    if let Some(words) = words(playing, store) {
        let width = room.width().min(size::DIALOG);
        let line = Align2::CENTER_TOP.align_size_within_rect(vec2(width, 40.0), *room);
        room.min.y = line.bottom();
        hearts(
            &mut pane(ui, "lives", line),
            store.progress().endless(),
            &words,
        );
    }
}

pub(super) fn ask_to_give_up(mut dialog: DialogBox, playing: Res<Playing>, data: Res<Data>) {
    if !counts_in_run(&playing, &data) {
        return;
    }
    let (question, warning) = (msg!("give-up-question"), msg!("give-up-warning"));
    let answers = [msg!("play-on"), msg!("give-up-board")];
    if dialog.confirm(&question, &warning, answers) {
        dialog.commands.trigger(DataIntent::GiveUpEndlessBoard);
        dialog.commands.trigger(Go(Screen::Endless));
    }
}
