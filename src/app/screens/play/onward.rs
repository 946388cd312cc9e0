//! Where a finished game leads: the next level, the ending, another try or a rematch.

use bevy_egui::egui::{Key, Ui};

use crate::app::gui::Gui;
use crate::app::play::{Intent, Playing};
use crate::app::screen::Screen;
use crate::app::theme::{Button, row, size};
use crate::level::campaign::{Entry, campaign};
use crate::session::Origin;
use crate::text::msg;

/// The open level after this one, on the same track where it has one.
fn level_after(gui: &Gui, entry: &Entry) -> Option<&'static Entry> {
    let mut later = campaign()
        .entries()
        .skip_while(|it| it.id != entry.id)
        .skip(1);
    let same_track =
        later.find(|it| it.chapter.is_some() == entry.chapter.is_some() && gui.data.is_open(it));
    same_track
        .or(gui.data.up_next())
        .filter(|next| next.id != entry.id)
}

/// Whether a win of this level leads to the ending: it is the last, or the last that was left.
fn ends_campaign(gui: &Gui, entry: &Entry) -> bool {
    let last = campaign().chapters.last().and_then(|it| it.entries.last());
    let was_last_left = entry.chapter.is_some()
        && gui.data.progress().has_finished(campaign())
        && level_after(gui, entry).is_none_or(|next| next.chapter.is_none());
    last.is_some_and(|it| it.id == entry.id) || was_last_left
}

pub(super) fn buttons(ui: &mut Ui, gui: &mut Gui, playing: &Playing, lost: bool) {
    let session = playing.session();
    let button = |key| {
        let button = Button::new(msg!(key)).key(Key::N);
        if lost {
            button.small()
        } else {
            button.primary()
        }
    };
    let retry = Button::new(msg!("retry")).small().key(Key::R);
    match (session.entry(), playing.origin()) {
        (Some(entry), _) if lost => {
            let (next, [again, skip]) = (level_after(gui, entry), &mut row(ui, size::CONTROL));
            retry.show(again).then(|| gui.ask(Intent::Restart));
            if button("next").enabled(next.is_some()).show(skip) {
                next.inspect(|next| gui.attempt(next));
            }
        }
        (Some(entry), _) if ends_campaign(gui, entry) => {
            button("next").show(ui).then(|| gui.go(Screen::Ending));
        }
        (Some(entry), _) => {
            if let Some(next) = level_after(gui, entry) {
                button("next").show(ui).then(|| gui.attempt(next));
            }
        }
        (None, Origin::Endless(_)) if lost => {
            retry.show(ui).then(|| gui.ask(Intent::Restart));
        }
        (None, Origin::Endless(_)) => {
            button("next").show(ui).then(|| gui.go(Screen::Endless));
        }
        (None, Origin::Editor) => {
            button("back-to-editor")
                .show(ui)
                .then(|| gui.go(Screen::Editor));
        }
        (None, _) => {
            button("rematch").show(ui).then(|| rematch(gui, playing));
        }
    }
}

fn rematch(gui: &mut Gui, playing: &Playing) {
    gui.with_settings(|settings| {
        if playing.counts_in(&settings.versus) {
            settings.versus.swap_sides();
        }
    });
    gui.ask(Intent::Rematch);
}
