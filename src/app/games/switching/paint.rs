//! Gives each edge its colour on the stage. Only a black one is a move.

use bevy::prelude::*;

use super::pieces::{Colour, Edge};
use crate::app::board::{Choice, Stage, TableSet, stage_changed, stamp};
use shannon_core::games::{Move, switching};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (paint_edges.run_if(stage_changed), offer_black_edges)
                .chain()
                .in_set(TableSet::Paint),
            stamp::<Colour>.in_set(TableSet::Move),
        ),
    );
}

fn paint_edges(stage: Res<Stage>, mut edges: Query<(&Edge, &mut Colour)>) {
    if let Some(position) = stage.state.position() {
        for (edge, mut colour) in &mut edges {
            colour.set_if_neq(Colour(position.colour(edge.id)));
        }
    }
}

fn offer_black_edges(
    mut commands: Commands,
    edges: Query<(Entity, &Edge, &Colour), Changed<Colour>>,
) {
    for (piece, edge, colour) in &edges {
        if colour.0 == switching::Colour::Black {
            commands.entity(piece).insert(Choice(Move::Edge(edge.id)));
        } else {
            commands.entity(piece).remove::<Choice>();
        }
    }
}
