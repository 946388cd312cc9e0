//! Puts a picture's steps and trees on the edges, and finds the answer to the one pointed at.

use std::collections::HashMap;

use bevy::prelude::*;

use super::ShownProof;
use super::pieces::{Edge, InTree, Looped, Numbered, Supposed};
use super::wall::WallView;
use crate::app::board::{
    BoardSet, Mark, PieceMarks, Previewed, ShownPosition, reset, set_marker, showing,
    shown_position_changed,
};
use crate::app::navigation::Screen;
use shannon_core::games::switching::solver::{Tally, Tree};
use shannon_core::games::switching::{EdgeId, Position};
use shannon_core::games::{Kind, Move, Side};
use shannon_core::graph::Network;

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<ShownProof>
        .or_eager(resource_changed::<PieceMarks>)
        .or_eager(shown_position_changed);
    app.init_resource::<ShownProof>()
        .add_systems(
            Update,
            reset::<ShownProof>
                .in_set(BoardSet::Turn)
                .run_if(state_changed::<Screen>),
        )
        .init_resource::<Tallies>()
        .init_resource::<Exchange>()
        .add_systems(
            Update,
            (
                (mark_steps, mark_trees, mark_supposed, count_pieces)
                    .in_set(BoardSet::Mark)
                    .run_if(is_outdated),
                find_answer.in_set(BoardSet::Move),
            )
                .run_if(showing(Kind::Switching)),
        );
}

/// Of the player's blue and gold, as they were when last on show.
#[derive(Resource, Default)]
pub(crate) struct Tallies(pub(crate) [Tally; 2]);

/// The loser's move that is pointed at, and the winner's answer if it needs one.
#[derive(Resource, Default)]
pub(super) struct Exchange {
    pub(super) attack: Option<EdgeId>,
    pub(super) answer: Option<EdgeId>,
}

/// The side whose trees a picture has, and the network that they grow on.
pub(super) fn ground(proof: &ShownProof, wall: &WallView, position: &Position) -> (Side, Network) {
    match wall.standing().filter(|_| proof.on_cells) {
        Some(wall) => (Side::Green, wall.network.clone()),
        None => (Side::Red, position.board().network().clone()),
    }
}

fn mark_steps(
    mut commands: Commands,
    proof: Res<ShownProof>,
    time: Res<Time<Real>>,
    edges: Query<(Entity, &Edge, Option<&Numbered>)>,
) {
    let mut wanted = HashMap::new();
    let steps = proof.picture.iter().flat_map(|it| &it.steps);
    for (number, step) in (1..).zip(steps) {
        wanted.extend(step.edges().map(|edge| (edge, (number, step.side()))));
    }
    for (piece, edge, marked) in &edges {
        match wanted.get(&edge.id) {
            Some(&(number, side)) => {
                let since = marked.map_or(time.elapsed_secs_f64(), |it| it.since);
                commands.entity(piece).insert(Numbered {
                    number,
                    side,
                    since,
                });
            }
            None if marked.is_some() => _ = commands.entity(piece).remove::<Numbered>(),
            None => {}
        }
    }
}

fn mark_trees(
    mut commands: Commands,
    proof: Res<ShownProof>,
    edges: Query<(Entity, &Edge, Option<&InTree>)>,
) {
    for (piece, edge, marked) in &edges {
        let picture = proof.picture.as_ref();
        match picture.and_then(|it| Tree::of(edge.id, &it.trees)) {
            wanted if wanted == marked.map(|it| it.0) => {}
            Some(tree) => _ = commands.entity(piece).insert(InTree(tree)),
            None => _ = commands.entity(piece).remove::<InTree>(),
        }
    }
}

/// An opening that proves the win has a tick instead.
fn mark_supposed(
    mut commands: Commands,
    proof: Res<ShownProof>,
    marks: Res<PieceMarks>,
    edges: Query<(Entity, &Edge, Has<Supposed>)>,
) {
    let opening = proof.picture.as_ref().and_then(|it| it.opening);
    let supposed = opening.filter(|&edge| !marks.shown().contains(&Mark::Ticked(Move::Edge(edge))));
    for (piece, edge, has) in &edges {
        set_marker::<Supposed>(&mut commands, piece, has, supposed == Some(edge.id));
    }
}

fn count_pieces(
    mut commands: Commands,
    (shown, proof): (Res<ShownPosition>, Res<ShownProof>),
    wall: Res<WallView>,
    mut tallies: ResMut<Tallies>,
    edges: Query<(Entity, &Edge, Has<Looped>)>,
) {
    let picture = proof.picture.as_ref().filter(|_| proof.counts_pieces);
    if let Some((picture, position)) = picture.zip(shown.state.switching()) {
        let (side, ground) = ground(&proof, &wall, position);
        tallies.0 = picture.tallies(position, side, &ground, proof.trees_must_span);
    }
    for (piece, edge, has) in &edges {
        let loops_it = |tally: &Tally| tally.loops.binary_search(&edge.id).is_ok();
        let is_looped = tallies.0.iter().any(loops_it);
        set_marker::<Looped>(&mut commands, piece, has, is_looped && picture.is_some());
    }
}

fn find_answer(
    (shown, proof): (Res<ShownPosition>, Res<ShownProof>),
    previewed: Query<&Edge, With<Previewed>>,
    mut exchange: ResMut<Exchange>,
) {
    let pointed = previewed.iter().next().map(|edge| edge.id);
    let attack = pointed.filter(|_| proof.answers);
    if attack != exchange.attack || proof.is_changed() {
        let proved = proof.picture.as_ref().zip(shown.state.switching());
        let answer = proved.and_then(|(picture, position)| picture.answer(position, attack?));
        *exchange = Exchange { attack, answer };
    }
}
