//! Chooses the one proof that the board shows.

use bevy::prelude::*;

use super::{Visit, own_proof};
use crate::app::board::{Mark, MarkSource, MarkWriter};
use crate::app::games::switching::ShownProof;
use crate::app::play::Playing;
use shannon_core::games::Move;
use shannon_core::level::Aspect;

/// A puzzle's solution comes first, then a hint, the player's own marks, and the level's aid.
pub(super) fn show(
    playing: Res<Playing>,
    mut visit: ResMut<Visit>,
    mut shown: ResMut<ShownProof>,
    mut marks: MarkWriter,
) {
    let (session, visit) = (playing.session(), &mut *visit);
    let own = own_proof::shown(&playing);
    let aid = visit.guide.proof(session, own.is_some());
    // An opening that the player has only supposed gets no tick until it proves the win.
    let mut ticks_opening = true;
    let mut proof = if session.is_answered() {
        ShownProof::of_solver(visit.solution.proof(session), Aspect::Drawn, true)
    } else if let Some(hint) = visit.advice.proof() {
        ShownProof::of_solver(Some(hint.clone()), session.aspect(), hint.opening.is_some())
    } else if let Some(own) = own {
        ticks_opening = playing.picture().is_some_and(|it| it.reason.is_some());
        own
    } else {
        ShownProof::of_solver(aid, session.aspect(), false)
    };
    let opening = proof.picture.as_ref().and_then(|it| it.opening);
    let tick = opening
        .filter(|_| ticks_opening)
        .map(Move::Edge)
        .map(Mark::Ticked);
    let name = opening.filter(|_| proof.answers).map(Mark::NamedEdge);
    marks.set(MarkSource::Proof, tick.into_iter().chain(name));
    // A region is marked in gold, which means one thing at a time.
    if visit.advice.shows_region() && !session.is_answered() {
        proof.picture.take_if(|picture| picture.has_trees());
    }
    visit.advice.walk.follow(&mut proof);
    visit.advice.has_broken_proof = playing.has_broken_proof() || visit.guide.is_broken;
    shown.set_if_neq(proof);
}
