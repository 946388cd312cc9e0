//! Puts a picture's steps and trees on the edges, and finds the answer to the one pointed at.

use std::collections::HashMap;

use bevy::prelude::*;

use super::pieces::{Edge, InTree, Looped, Numbered, Supposed};
use super::wall::WallView;
use crate::app::board::{
    Annotations, BoardSet, Previewed, ShownPosition, set_marker, showing, shown_position_changed,
};
use shannon_core::games::switching::solver::{Tally, Tree};
use shannon_core::games::switching::{EdgeId, Position};
use shannon_core::games::{Kind, Move, Side};
use shannon_core::graph::Network;

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<Annotations>.or_eager(shown_position_changed);
    app.init_resource::<Tallies>()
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
pub(super) fn ground(
    annotations: &Annotations,
    wall: &WallView,
    position: &Position,
) -> (Side, Network) {
    match wall.standing().filter(|_| annotations.on_cells) {
        Some(wall) => (Side::Green, wall.network.clone()),
        None => (Side::Red, position.board().network()),
    }
}

fn mark_steps(
    mut commands: Commands,
    annotations: Res<Annotations>,
    time: Res<Time<Real>>,
    edges: Query<(Entity, &Edge, Option<&Numbered>)>,
) {
    let mut wanted = HashMap::new();
    let steps = annotations.picture.iter().flat_map(|it| &it.steps);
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
    annotations: Res<Annotations>,
    edges: Query<(Entity, &Edge, Option<&InTree>)>,
) {
    for (piece, edge, marked) in &edges {
        let picture = annotations.picture.as_ref();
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
    annotations: Res<Annotations>,
    edges: Query<(Entity, &Edge, Has<Supposed>)>,
) {
    let opening = annotations.picture.as_ref().and_then(|it| it.opening);
    let supposed = opening.filter(|&edge| !annotations.ticked.contains(&Move::Edge(edge)));
    for (piece, edge, has) in &edges {
        set_marker::<Supposed>(&mut commands, piece, has, supposed == Some(edge.id));
    }
}

fn count_pieces(
    mut commands: Commands,
    (shown, annotations): (Res<ShownPosition>, Res<Annotations>),
    wall: Res<WallView>,
    mut tallies: ResMut<Tallies>,
    edges: Query<(Entity, &Edge, Has<Looped>)>,
) {
    let picture = annotations
        .picture
        .as_ref()
        .filter(|_| annotations.counts_pieces);
    if let Some((picture, position)) = picture.zip(shown.state.position()) {
        let (side, ground) = ground(&annotations, &wall, position);
        tallies.0 = picture.tallies(position, side, &ground, annotations.trees_must_span);
    }
    for (piece, edge, has) in &edges {
        let is_looped = tallies
            .0
            .iter()
            .any(|it| it.loops.binary_search(&edge.id).is_ok());
        set_marker::<Looped>(&mut commands, piece, has, is_looped && picture.is_some());
    }
}

fn find_answer(
    (shown, annotations): (Res<ShownPosition>, Res<Annotations>),
    previewed: Query<&Edge, With<Previewed>>,
    mut exchange: ResMut<Exchange>,
) {
    let pointed = previewed.iter().next().map(|edge| edge.id);
    let attack = pointed.filter(|_| annotations.answers);
    if attack != exchange.attack || annotations.is_changed() {
        let answer = || {
            annotations
                .picture
                .as_ref()?
                .answer(shown.state.position()?, attack?)
        };
        *exchange = Exchange {
            attack,
            answer: answer(),
        };
    }
}
