//! Puts the screen's annotations on the vertices and edges.

use std::collections::HashSet;

use bevy::prelude::*;

use super::pieces::{
    Current, Edge, Held, Judged, Labelled, LastMove, OnPath, PieceIndex, Shaken, Vertex,
};
use crate::app::board::{
    Annotations, BoardSet, Marker, ShownPosition, set_marker, showing, shown_position_changed,
};
use shannon_core::games::Kind;

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<Annotations>.or_eager(shown_position_changed);
    app.add_systems(
        Update,
        (
            mark_last_move,
            mark_path,
            mark_guess,
            mark_judged,
            mark_currents,
            mark_labels,
        )
            .in_set(BoardSet::Mark)
            .run_if(is_outdated.and_eager(showing(Kind::Switching))),
    );
}

/// The solver's proof has the board to itself.
fn mark_last_move(
    shown: Res<ShownPosition>,
    annotations: Res<Annotations>,
    piece_index: Single<&PieceIndex>,
    mut last_move: Marker<LastMove>,
) {
    let last = shown
        .moves
        .last()
        .and_then(|choice| piece_index.edge(choice.edge()?));
    last_move.move_to(last.filter(|_| !annotations.answers || annotations.picture.is_none()));
}

fn mark_path(
    mut commands: Commands,
    annotations: Res<Annotations>,
    edges: Query<(Entity, &Edge, Has<OnPath>)>,
) {
    let path: HashSet<_> = annotations.path.iter().collect();
    for (piece, edge, has) in &edges {
        set_marker::<OnPath>(&mut commands, piece, has, path.contains(&edge.id));
    }
}

fn mark_guess(
    mut commands: Commands,
    annotations: Res<Annotations>,
    time: Res<Time<Real>>,
    edges: Query<(Entity, &Edge, Has<Held>, Has<Shaken>)>,
) {
    for (piece, edge, is_held, is_shaken) in &edges {
        set_marker::<Held>(
            &mut commands,
            piece,
            is_held,
            annotations.held == Some(edge.id),
        );
        match (annotations.shaken.contains(&edge.id), is_shaken) {
            (true, false) => {
                _ = commands
                    .entity(piece)
                    .insert(Shaken(time.elapsed_secs_f64()))
            }
            (false, true) => _ = commands.entity(piece).remove::<Shaken>(),
            _ => {}
        }
    }
}

fn mark_judged(
    mut commands: Commands,
    annotations: Res<Annotations>,
    piece_index: Single<&PieceIndex>,
    marked: Query<Entity, With<Judged>>,
) {
    for piece in &marked {
        commands.entity(piece).remove::<Judged>();
    }
    for &(edge, wins) in &annotations.judged {
        if let Some(piece) = piece_index.edge(edge) {
            commands.entity(piece).insert(Judged(wins));
        }
    }
}

/// They give way to any picture, since blue and gold mean one thing at a time.
fn mark_currents(
    mut commands: Commands,
    annotations: Res<Annotations>,
    piece_index: Single<&PieceIndex>,
    marked: Query<Entity, With<Current>>,
) {
    const WEAKEST_SHOWN: f32 = 0.02;
    for piece in &marked {
        commands.entity(piece).remove::<Current>();
    }
    if annotations.picture.is_some() {
        return;
    }
    for &(edge, share) in &annotations.currents {
        if let Some(piece) = piece_index
            .edge(edge)
            .filter(|_| share.abs() > WEAKEST_SHOWN)
        {
            commands.entity(piece).insert(Current(share));
        }
    }
}

fn mark_labels(
    mut commands: Commands,
    annotations: Res<Annotations>,
    vertices: Query<(Entity, &Vertex, Has<Labelled>)>,
    edges: Query<(Entity, &Edge, Has<Labelled>)>,
) {
    for (piece, vertex, has) in &vertices {
        let is_named = annotations.named_vertex == Some(vertex.0);
        set_marker::<Labelled>(&mut commands, piece, has, is_named);
    }
    for (piece, edge, has) in &edges {
        let is_named = annotations.named_edge == Some(edge.id);
        set_marker::<Labelled>(&mut commands, piece, has, is_named);
    }
}
