//! What a screen wants shown on the table besides the position, and its markers on the pieces.

use std::collections::HashSet;

use bevy::prelude::*;

use super::{Choice, TableSet, set_marker, stage_changed};
use crate::rules::Move;
use crate::rules::switching::EdgeId;
use crate::solver::switching::Explanation;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Annotations>().add_systems(
        Update,
        (
            mark_choices::<Hinted>,
            mark_choices::<Ticked>,
            mark_choices::<Questioned>,
        )
            .in_set(TableSet::Mark)
            .run_if(resource_changed::<Annotations>.or_eager(stage_changed)),
    );
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Annotations {
    pub(crate) hinted: Vec<Move>,
    pub(crate) ticked: Vec<Move>,
    pub(crate) questioned: Option<Move>,
    pub(crate) vertex_names: bool,
    pub(crate) edge_numbers: bool,
    /// The words beside the board name these, so the board labels them however crowded it is.
    pub(crate) named_edge: Option<EdgeId>,
    pub(crate) named_vertex: Option<u32>,
    pub(crate) path: Vec<EdgeId>,
    pub(crate) currents: Vec<(EdgeId, f32)>,
    pub(crate) proof: Option<Explanation>,
    /// Pointing at an edge of the proof shows the answer to it.
    pub(crate) answers: bool,
}

/// A move to draw the eye to.
#[derive(Component, Default)]
pub(crate) struct Hinted;

/// A best move.
#[derive(Component, Default)]
pub(crate) struct Ticked;

/// The mistake that was played.
#[derive(Component, Default)]
pub(crate) struct Questioned;

trait ChoiceMarker: Component + Default {
    fn moves(annotations: &Annotations) -> &[Move];
}

impl ChoiceMarker for Hinted {
    fn moves(annotations: &Annotations) -> &[Move] {
        &annotations.hinted
    }
}

impl ChoiceMarker for Ticked {
    fn moves(annotations: &Annotations) -> &[Move] {
        &annotations.ticked
    }
}

impl ChoiceMarker for Questioned {
    fn moves(annotations: &Annotations) -> &[Move] {
        annotations.questioned.as_slice()
    }
}

fn mark_choices<M: ChoiceMarker>(
    mut commands: Commands,
    annotations: Res<Annotations>,
    pieces: Query<(Entity, Option<&Choice>, Has<M>), Or<(With<Choice>, With<M>)>>,
) {
    let wanted: HashSet<&Move> = M::moves(&annotations).iter().collect();
    for (piece, choice, has) in &pieces {
        let should_have = choice.is_some_and(|choice| wanted.contains(&choice.0));
        set_marker::<M>(&mut commands, piece, has, should_have);
    }
}
