//! Gathers what the level's aids, the hints and the player's switches want on the board.

use bevy::prelude::*;

use super::{Visit, help, own_proof};
use crate::app::board::Annotations;
use crate::app::data::Data;
use crate::app::notices::Notices;
use crate::app::play::Playing;

pub(super) fn annotate(
    playing: Res<Playing>,
    data: Res<Data>,
    mut visit: ResMut<Visit>,
    mut notices: ResMut<Notices>,
    mut annotations: ResMut<Annotations>,
) {
    let (session, settings) = (playing.session(), data.settings());
    if let Err(refusal) = visit
        .advice
        .follow(&playing, help::is_coached(&playing, &data))
    {
        notices.remark(refusal);
    }
    let mut wanted = Annotations {
        vertex_names: settings.vertex_names,
        edge_numbers: settings.edge_numbers,
        ..default()
    };
    visit.lesson.annotate(session.level(), &mut wanted);
    visit.overlays.annotate(session, &mut wanted);
    own_proof::annotate(&playing, &mut wanted);
    visit.guide.annotate(session, &mut wanted);
    visit.advice.annotate(&mut wanted);
    visit.solution.annotate(session, &mut wanted);
    visit.advice.walk.follow(&mut wanted);
    visit.moves.annotate(session, &mut wanted);
    visit.advice.has_broken_proof = playing.has_broken_proof() || visit.guide.is_broken;
    annotations.set_if_neq(wanted);
}
