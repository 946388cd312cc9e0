//! The help that is not a hint but counts as one, and the one time that the coach is offered.

use bevy::prelude::*;

use super::Visit;
use crate::app::data::Data;
use crate::app::play::{Intent, Playing};
use shannon_core::store::Store;
use shannon_core::versus::Origin;

/// The boards of the first chapter are too small to hide a mistake.
const FIRST_COACHED_CHAPTER: usize = 2;

/// The coach keeps out of puzzles and Endless, where its help would cost something unasked,
/// and out of a game with a friend.
pub(super) fn is_coached(playing: &Playing, store: &Store) -> bool {
    let is_endless = matches!(playing.origin(), Origin::Endless(_));
    store.settings().coach
        && !is_endless
        && playing.link_game().is_none()
        && playing.session().goal().is_none()
}

/// Even the coach's silence tells that a move was sound.
pub(super) fn count_help(
    playing: Res<Playing>,
    data: Res<Data>,
    visit: Res<Visit>,
    mut intents: MessageWriter<Intent>,
) {
    let session = playing.session();
    let is_coached = is_coached(&playing, &data) && session.last_human_move().is_some();
    let is_helped = (is_coached || visit.theory.is_open) && session.lone_human().is_some();
    if is_helped && session.outcome().is_none() && !session.record().used_hint {
        intents.write(Intent::NoteHint);
    }
}

pub(super) fn offer_coach(playing: Res<Playing>, mut data: ResMut<Data>, mut visit: ResMut<Visit>) {
    let session = playing.session();
    let is_lost = session.outcome().is_some() && session.stars().is_none();
    visit.offers_coach &= is_lost;
    if !is_lost || data.settings().coach || data.progress().achievements.has_heard_of_coach {
        return;
    }
    if session.entry().and_then(|entry| entry.chapter) >= Some(FIRST_COACHED_CHAPTER) {
        visit.offers_coach = true;
        data.change_progress(|progress| progress.achievements.has_heard_of_coach = true);
    }
}
