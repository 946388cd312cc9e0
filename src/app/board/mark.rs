//! Puts the screen's annotations on the vertices and edges.

use std::collections::HashSet;

use bevy::prelude::*;

use super::pieces::{
    Colour, Current, Edge, Island, Labelled, LastMove, OnPath, Roster, Tree, Vertex,
};
use crate::app::table::{Annotations, Marker, Stage, TableSet, set_marker, showing, stage_changed};
use crate::rules::{Kind, switching};

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<Annotations>.or_eager(stage_changed);
    app.add_systems(
        Update,
        (
            mark_last_move,
            mark_path,
            mark_trees,
            mark_islands,
            mark_currents,
            mark_labels,
        )
            .in_set(TableSet::Mark)
            .run_if(is_outdated.and_eager(showing(Kind::Switching))),
    );
}

/// A proof has the board to itself.
fn mark_last_move(
    stage: Res<Stage>,
    annotations: Res<Annotations>,
    roster: Single<&Roster>,
    mut last_move: Marker<LastMove>,
) {
    let last = stage
        .moves
        .last()
        .and_then(|choice| roster.edge(choice.edge()?));
    last_move.move_to(last.filter(|_| annotations.proof.is_none()));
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

fn mark_trees(
    mut commands: Commands,
    annotations: Res<Annotations>,
    edges: Query<(Entity, &Edge, Option<&Tree>)>,
) {
    let tree_of = |edge: &Edge| {
        let sets = &annotations.proof.as_ref()?.sets;
        let holds = |tree: &Tree| sets[*tree as usize].binary_search(&edge.id).is_ok();
        [Tree::Blue, Tree::Gold].into_iter().find(holds)
    };
    for (piece, edge, marked) in &edges {
        match tree_of(edge) {
            wanted if wanted.as_ref() == marked => {}
            Some(tree) => _ = commands.entity(piece).insert(tree),
            None => _ = commands.entity(piece).remove::<Tree>(),
        }
    }
}

fn mark_islands(
    mut commands: Commands,
    annotations: Res<Annotations>,
    vertices: Query<(Entity, &Vertex, Has<Island>)>,
    edges: Query<(Entity, &Edge, &Colour, Has<Island>)>,
) {
    let mut island_of = vec![None; vertices.iter().len()];
    let islands = annotations.proof.iter().flat_map(|proof| &proof.islands);
    for (island, members) in islands.enumerate() {
        for &vertex in members {
            if let Some(place) = island_of.get_mut(vertex as usize) {
                *place = Some(island);
            }
        }
    }
    let island = |piece| island_of[vertices.get(piece).ok()?.1.0 as usize];
    for (piece, _, has) in &vertices {
        set_marker::<Island>(&mut commands, piece, has, island(piece).is_some());
    }
    for (piece, edge, colour, has) in &edges {
        let [from, to] = edge.ends.map(island);
        let is_inland = from.is_some() && from == to && colour.0 != switching::Colour::Green;
        set_marker::<Island>(&mut commands, piece, has, is_inland);
    }
}

fn mark_currents(
    mut commands: Commands,
    annotations: Res<Annotations>,
    roster: Single<&Roster>,
    marked: Query<Entity, With<Current>>,
) {
    const WEAKEST_SHOWN: f32 = 0.02;
    for piece in &marked {
        commands.entity(piece).remove::<Current>();
    }
    for &(edge, share) in &annotations.currents {
        if let Some(piece) = roster.edge(edge).filter(|_| share.abs() > WEAKEST_SHOWN) {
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
