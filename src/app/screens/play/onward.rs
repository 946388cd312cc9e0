//! Where a finished game leads: the next level, a chapter's close, the ending, the editor or a rematch.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

use crate::app::navigation::Screen;
use crate::app::play::{Intent, PlayAfter, Playing};
use crate::app::screens::notebook::{NextStep, OpenNotebook};
use crate::app::theme::Button;
use shannon_core::campaign::{Chapter, Entry, campaign};
use shannon_core::store::Store;
use shannon_core::text::msg;
use shannon_core::versus::Origin;

enum Onward {
    To(NextStep),
    Close(&'static Chapter, NextStep),
    /// After this board of a set.
    Board(usize),
    Rematch,
}

/// The open level after this one, on the trail or on its side path where that goes on.
fn level_after(store: &Store, entry: &Entry) -> Option<&'static Entry> {
    let mut later = campaign().onwards_from(entry).into_iter().skip(1);
    let on_track = later.find(|it| store.is_open(it));
    on_track
        .or(store.up_next())
        .filter(|next| next.id != entry.id)
}

/// Whether a win of this level leads to the ending: it is the trail's last, or its last is won already.
fn ends_campaign(store: &Store, entry: &Entry) -> bool {
    let is_last = campaign().onwards_from(entry).len() == 1;
    entry.is_on_trail && (is_last || store.progress().has_finished(campaign()))
}

/// The level's chapter, where it is all won and its closing page has yet to be shown.
pub(super) fn chapter_to_close(store: &Store, entry: &Entry) -> Option<&'static Chapter> {
    let progress = store.progress();
    let chapter = campaign().chapters.get(entry.chapter? - 1)?;
    let is_closed = progress
        .achievements
        .closed_chapters
        .contains(&chapter.number);
    Some(chapter).filter(|_| progress.has_completed(chapter) && !is_closed)
}

fn after_level(store: &Store, entry: &Entry, is_won: bool) -> Option<Onward> {
    let next_step = if is_won && ends_campaign(store, entry) {
        Some(NextStep::Screen(Screen::Ending))
    } else {
        level_after(store, entry).map(NextStep::Level)
    };
    match chapter_to_close(store, entry).filter(|_| is_won) {
        Some(chapter) => Some(Onward::Close(
            chapter,
            next_step.unwrap_or(NextStep::Screen(Screen::Campaign)),
        )),
        None => next_step.map(Onward::To),
    }
}

fn onward(playing: &Playing, store: &Store, is_won: bool) -> Option<Onward> {
    let screen = |screen| Onward::To(NextStep::Screen(screen));
    match (playing.session().entry(), playing.origin()) {
        (Some(entry), _) => after_level(store, entry, is_won),
        (None, Origin::Endless(_)) => Some(screen(Screen::Endless)),
        (None, Origin::Homework { board, .. }) => Some(Onward::Board(board)),
        (None, Origin::Editor) => Some(screen(Screen::Editor)),
        (None, _) => Some(Onward::Rematch),
    }
}

pub(super) fn button(
    ui: &mut Ui,
    commands: &mut Commands,
    playing: &Playing,
    store: &Store,
    is_won: bool,
) {
    let Some(onward) = onward(playing, store, is_won) else {
        return;
    };
    let words = match onward {
        Onward::Rematch => msg!("rematch"),
        Onward::To(NextStep::Screen(Screen::Editor)) => msg!("back-to-editor"),
        Onward::To(_) | Onward::Close(..) | Onward::Board(_) => msg!("next"),
    };
    if Button::new(words).key(Key::N).primary_if(is_won).show(ui) {
        match onward {
            Onward::To(next_step) => next_step.follow(commands),
            Onward::Close(chapter, next_step) => commands.trigger(OpenNotebook {
                chapter,
                closing: Some(next_step),
            }),
            Onward::Board(board) => commands.trigger(PlayAfter(board)),
            Onward::Rematch => _ = commands.write_message(Intent::Rematch),
        }
    }
}
