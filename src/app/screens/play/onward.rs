//! Where a finished game leads: the next level, the ending, the editor or a rematch.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

use crate::app::navigation::{Go, Screen};
use crate::app::play::{Intent, PlayLevel, Playing};
use crate::app::theme::Button;
use crate::level::campaign::{Entry, campaign};
use crate::session::Origin;
use crate::store::Store;
use crate::text::msg;

enum Onward {
    Level(&'static Entry),
    Screen(Screen),
    Rematch,
}

/// The open level after this one, on the same track where it has one.
fn level_after(store: &Store, entry: &Entry) -> Option<&'static Entry> {
    let mut later = campaign()
        .entries()
        .skip_while(|it| it.id != entry.id)
        .skip(1);
    let is_on_track = |other: &Entry| other.chapter.is_some() == entry.chapter.is_some();
    let on_track = later.find(|it| is_on_track(it) && store.is_open(it));
    on_track
        .or(store.up_next())
        .filter(|next| next.id != entry.id)
}

/// Whether a win of this level leads to the ending: it is the last, or the last that was left.
fn ends_campaign(store: &Store, entry: &Entry) -> bool {
    let last = campaign().chapters.last().and_then(|it| it.entries.last());
    let was_last_left = entry.chapter.is_some()
        && store.progress().has_finished(campaign())
        && level_after(store, entry).is_none_or(|next| next.chapter.is_none());
    last.is_some_and(|it| it.id == entry.id) || was_last_left
}

fn onward(playing: &Playing, store: &Store, is_won: bool) -> Option<Onward> {
    match (playing.session().entry(), playing.origin()) {
        (Some(entry), _) if is_won && ends_campaign(store, entry) => {
            Some(Onward::Screen(Screen::Ending))
        }
        (Some(entry), _) => level_after(store, entry).map(Onward::Level),
        (None, Origin::Endless(_)) => is_won.then_some(Onward::Screen(Screen::Endless)),
        (None, Origin::Editor) => Some(Onward::Screen(Screen::Editor)),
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
        Onward::Screen(Screen::Editor) => msg!("back-to-editor"),
        Onward::Level(_) | Onward::Screen(_) => msg!("next"),
    };
    if Button::new(words).key(Key::N).primary_if(is_won).show(ui) {
        match onward {
            Onward::Level(entry) => commands.trigger(PlayLevel(entry)),
            Onward::Screen(screen) => commands.trigger(Go(screen)),
            Onward::Rematch => _ = commands.write_message(Intent::Rematch),
        }
    }
}
