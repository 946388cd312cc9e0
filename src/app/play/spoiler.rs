//! Winning moves seen anywhere count as a hint in every open game that stands at that position.

use bevy::prelude::*;

use super::begin::load;
use super::{Autosave, Happened, Intent, Playing};
use crate::app::board::BoardSet;
use crate::app::data::Data;
use crate::app::navigation::Screen;
use crate::app::notices::Notices;
use shannon_core::campaign::campaign;
use shannon_core::session::Session;
use shannon_core::store::{Shelf, Store, file_stem};
use shannon_core::text::msg;
use shannon_core::versus::Origin;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(count_as_hint).add_systems(
        Update,
        spread_hint
            .in_set(BoardSet::Follow)
            .run_if(resource_exists::<Playing>),
    );
}

/// The winning moves of this game are shown, from after its first `from` moves to its end.
#[derive(Event)]
pub(crate) struct Revealed {
    pub(crate) game: Session,
    pub(crate) from: usize,
}

impl Revealed {
    /// `has_stakes` where it is played for lives or a rating. A level is always played for stars.
    fn is_help_in(&self, open: &Session, has_stakes: bool) -> bool {
        let counts = has_stakes || open.entry().is_some();
        counts && !open.record().used_hint && self.game.spoils(open, self.from)
    }

    /// Whether any was spoilt. The game on the board, which keeps itself, is passed over.
    fn mark_stored_games(&self, store: &mut Store, on_the_table: Option<&str>) -> bool {
        // A game's name has its level's title in it, so no other game needs to be read.
        let levels = campaign().entries().map(|entry| &entry.level);
        let levels = levels.filter(|level| self.game.starts_like(level));
        let stems: Vec<String> = levels.map(|level| file_stem(&level.title)).collect();
        let mut spoilt = false;
        for name in store.list(Shelf::Games) {
            let has_stakes = store.progress().has_stakes_in(&name);
            if on_the_table != Some(&name)
                && (has_stakes || stems.iter().any(|stem| name.contains(stem)))
                && let Some((mut open, mut slot)) = load(store, &name)
                && self.is_help_in(&open, has_stakes)
            {
                open.note_hint();
                store.save(&mut slot, &open.saved());
                spoilt = true;
            }
        }
        spoilt
    }
}

fn count_as_hint(
    revealed: On<Revealed>,
    screen: Res<State<Screen>>,
    playing: Option<Res<Playing>>,
    autosave: Res<Autosave>,
    mut data: ResMut<Data>,
    mut intents: MessageWriter<Intent>,
    mut notices: ResMut<Notices>,
) {
    let playing = playing.filter(|_| **screen == Screen::Play);
    let on_the_table = autosave.game().filter(|_| playing.is_some());
    let mut spoilt = revealed.mark_stored_games(&mut data, on_the_table);
    let is_helped = |playing: Res<Playing>| {
        let has_stakes = matches!(
            playing.origin(),
            Origin::Endless(_) | Origin::Puzzle(_) | Origin::Homework { .. }
        );
        !playing.session().is_finished() && revealed.is_help_in(playing.session(), has_stakes)
    };
    if playing.is_some_and(is_helped) {
        intents.write(Intent::NoteHint);
        spoilt = true;
    }
    if spoilt {
        notices.remark(msg!("replay-is-a-hint"));
    }
}

fn spread_hint(
    mut happened: MessageReader<Happened>,
    playing: Res<Playing>,
    autosave: Res<Autosave>,
    mut data: ResMut<Data>,
) {
    let hints = happened.read().filter(|it| matches!(it, Happened::Hinted));
    if hints.count() > 0 {
        let revealed = Revealed {
            game: playing.session.clone(),
            from: playing.session.moves().len(),
        };
        revealed.mark_stored_games(&mut data, autosave.game());
    }
}
