//! The help that is not a hint but counts as one, and the one time that the coach is offered.

use bevy::prelude::*;

use super::Visit;
use crate::app::data::{Data, DataIntent};
use crate::app::play::{Intent, Playing};

pub(super) fn count_help(
    playing: Res<Playing>,
    data: Res<Data>,
    visit: Res<Visit>,
    mut intents: MessageWriter<Intent>,
) {
    if data.owes_a_hint(playing.session(), playing.origin(), visit.theory.is_open) {
        intents.write(Intent::NoteHint);
    }
}

pub(super) fn offer_coach(
    mut commands: Commands,
    playing: Res<Playing>,
    data: Res<Data>,
    mut visit: ResMut<Visit>,
) {
    visit.offers_coach &= playing.session().is_lost();
    if data.should_offer_coach(playing.session()) {
        visit.offers_coach = true;
        commands.trigger(DataIntent::NoteCoachOffered);
    }
}
