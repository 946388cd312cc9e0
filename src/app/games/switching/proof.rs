//! Puts the ties on show onto the pieces, and finds the answer to the edge that is pointed at.

use std::collections::HashSet;

use bevy::prelude::*;

use super::ShownProof;
use super::pieces::{Dimmed, Edge, InTree, Inert, Looped, PieceIndex, Spot, Supposed};
use super::wall::WallView;
use crate::app::board::{
    BoardSet, Mark, Mode, PieceMarks, Previewed, ShownPosition, reset, set_marker, showing,
    shown_position_changed,
};
use crate::app::navigation::Screen;
use shannon_core::games::switching::EdgeId;
use shannon_core::games::switching::ties::{Ground, Tree};
use shannon_core::games::{Kind, Move, Side};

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
        .init_resource::<ShownGround>()
        .init_resource::<Exchange>()
        .add_systems(
            Update,
            (
                (mark_trees, mark_supposed, mark_edges_aside, mark_spots)
                    .in_set(BoardSet::Mark)
                    .run_if(is_outdated),
                find_answer.in_set(BoardSet::Move),
            )
                .run_if(showing(Kind::Switching)),
        );
}

/// What the ties on show leave of the board.
#[derive(Resource, Default, Deref)]
pub(crate) struct ShownGround(Ground);

/// The loser's move that is pointed at, and the winner's answer if it needs one.
#[derive(Resource, Default)]
pub(super) struct Exchange {
    pub(super) attack: Option<EdgeId>,
    pub(super) answer: Option<EdgeId>,
}

pub(super) fn find_ground(
    (position, shown): (Res<ShownPosition>, Res<ShownProof>),
    wall: Res<WallView>,
    mut ground: ResMut<ShownGround>,
) {
    if position.is_changed() || shown.is_changed() {
        let cells = wall.standing().map(|it| &it.network);
        let tied = position.state.switching().zip(shown.proof.as_ref());
        let found = tied.map(|(position, proof)| Ground::of(position, proof, cells));
        ground.0 = found.unwrap_or_default();
    }
}

fn mark_trees(
    mut commands: Commands,
    shown: Res<ShownProof>,
    edges: Query<(Entity, &Edge, Option<&InTree>, Has<Looped>)>,
) {
    let loops = shown
        .painting
        .iter()
        .flat_map(|it| Tree::BOTH.map(|tree| it.loops(tree)));
    let looped = HashSet::<EdgeId>::from_iter(loops.flatten());
    for (piece, edge, marked, is_looped) in &edges {
        match shown.trees.colour_of(edge.id) {
            wanted if wanted == marked.map(|it| it.0) => {}
            Some(tree) => _ = commands.entity(piece).insert(InTree(tree)),
            None => _ = commands.entity(piece).remove::<InTree>(),
        }
        set_marker::<Looped>(&mut commands, piece, is_looped, looped.contains(&edge.id));
    }
}

/// An opening that proves the win has a tick instead.
fn mark_supposed(
    mut commands: Commands,
    shown: Res<ShownProof>,
    marks: Res<PieceMarks>,
    edges: Query<(Entity, &Edge, Has<Supposed>)>,
) {
    let opening = shown.proof.as_ref().and_then(|it| it.opening);
    let has_tick = marks
        .shown()
        .iter()
        .any(|it| matches!(it, Mark::Ticked(Move::Edge(_))));
    let supposed = opening.filter(|_| !shown.is_collapsed && !has_tick);
    for (piece, edge, has) in &edges {
        set_marker::<Supposed>(&mut commands, piece, has, supposed == Some(edge.id));
    }
}

fn mark_edges_aside(
    mut commands: Commands,
    (shown, ground): (Res<ShownProof>, Res<ShownGround>),
    edges: Query<(Entity, &Edge, Has<Dimmed>, Has<Inert>)>,
) {
    let focus = HashSet::<&EdgeId>::from_iter(&shown.focus);
    for (piece, edge, was_dimmed, was_inert) in &edges {
        let is_dimmed = !focus.is_empty() && !focus.contains(&edge.id);
        let is_inert = is_dimmed || (shown.is_collapsed && !ground.is_free(edge.id));
        set_marker::<Dimmed>(&mut commands, piece, was_dimmed, is_dimmed);
        set_marker::<Inert>(&mut commands, piece, was_inert, is_inert);
    }
}

fn mark_spots(
    mut commands: Commands,
    (position, shown, ground): (Res<ShownPosition>, Res<ShownProof>, Res<ShownGround>),
    wall: Res<WallView>,
    piece_index: Single<&PieceIndex>,
    marked: Query<(Has<Dimmed>, Has<Spot>)>,
) {
    let open = match position.mode {
        Mode::Tie => ground.open_spots(),
        _ => Vec::new(),
    };
    let in_focus = ground.shape_of_edges(&shown.focus).spots;
    for (side, pieces) in [
        (Side::Red, &piece_index.vertices),
        (Side::Green, &wall.cells),
    ] {
        let leaders = if side == shown.side() {
            ground.leaders()
        } else {
            &[]
        };
        for (spot, &piece) in (0..).zip(pieces) {
            let (was_dimmed, was_open) = marked.get(piece).unwrap_or_default();
            let leader = leaders.get(spot as usize);
            let is_aside = leader.is_some_and(|it| in_focus.binary_search(it).is_err());
            set_marker::<Dimmed>(
                &mut commands,
                piece,
                was_dimmed,
                is_aside && !in_focus.is_empty(),
            );
            match (
                leader.is_some() && open.binary_search(&spot).is_ok(),
                was_open,
            ) {
                (true, false) => _ = commands.entity(piece).insert(Spot(spot)),
                (false, true) => _ = commands.entity(piece).remove::<Spot>(),
                _ => {}
            }
        }
    }
}

fn find_answer(
    (position, shown): (Res<ShownPosition>, Res<ShownProof>),
    previewed: Query<&Edge, With<Previewed>>,
    mut exchange: ResMut<Exchange>,
) {
    let pointed = previewed.iter().next().map(|edge| edge.id);
    let attack = pointed.filter(|_| shown.answers);
    if attack != exchange.attack || shown.is_changed() {
        let proved = shown.proof.as_ref().zip(position.state.switching());
        let answer = proved.and_then(|(proof, position)| proof.answer(position, attack?));
        *exchange = Exchange { attack, answer };
    }
}
