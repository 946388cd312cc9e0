//! What a screen wants shown on the board besides the position, and its markers on the pieces.

use std::collections::HashSet;

use bevy::prelude::*;

use super::{BoardSet, Choice, set_marker, shown_position_changed};
use shannon_core::games::switching::EdgeId;
use shannon_core::games::switching::solver::{Idea, Picture};
use shannon_core::games::{Move, Side};
use shannon_core::level::Aspect;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Annotations>().add_systems(
        Update,
        (
            mark_choices::<Hinted>,
            mark_choices::<Ticked>,
            mark_choices::<Crossed>,
            mark_choices::<Questioned>,
        )
            .in_set(BoardSet::Mark)
            .run_if(resource_changed::<Annotations>.or_eager(shown_position_changed)),
    );
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Annotations {
    pub(crate) hinted: Vec<Move>,
    pub(crate) hinted_vertices: Vec<u32>,
    pub(crate) ticked: Vec<Move>,
    pub(crate) crossed: Vec<Move>,
    pub(crate) questioned: Option<Move>,
    /// Moves that were tried in a variation, each with whether it wins.
    pub(crate) judged: Vec<(EdgeId, bool)>,
    pub(crate) vertex_names: bool,
    pub(crate) edge_numbers: bool,
    /// The words beside the board name these, so the board labels them however crowded it is.
    pub(crate) named_edge: Option<EdgeId>,
    pub(crate) named_vertex: Option<u32>,
    pub(crate) path: Vec<EdgeId>,
    pub(crate) currents: Vec<(EdgeId, f32)>,
    pub(crate) aspect: Aspect,
    pub(crate) picture: Option<Picture>,
    /// Its trees are Green's, and grow on the wall.
    pub(crate) on_cells: bool,
    /// Pointing at an edge of the picture shows the answer to it.
    pub(crate) answers: bool,
    pub(crate) counts_pieces: bool,
    pub(crate) trees_must_span: bool,
    /// The first edge of a pair, and the two of a wrong guess.
    pub(crate) held: Option<EdgeId>,
    pub(crate) shaken: Vec<EdgeId>,
}

impl Annotations {
    pub(crate) fn has_trees(&self) -> bool {
        self.picture.as_ref().is_some_and(Picture::has_trees)
    }

    /// The solver's proof, in place of any marks. Green's trees bring up the wall.
    pub(crate) fn show_proof(&mut self, proof: &Picture) {
        let is_islands = proof
            .reason
            .as_ref()
            .is_some_and(|it| it.idea == Idea::Islands);
        self.on_cells = proof.verdict == Some(Side::Green) && proof.has_trees() && !is_islands;
        if self.on_cells {
            self.aspect = Aspect::Wall;
        } else if is_islands && self.aspect == Aspect::Wall {
            self.aspect = Aspect::Drawn;
        }
        self.ticked = Vec::from_iter(proof.opening.map(Move::Edge));
        self.picture = Some(proof.clone());
        self.counts_pieces = false;
    }
}

/// A move to draw the eye to.
#[derive(Component, Default)]
pub(crate) struct Hinted;

/// A best move.
#[derive(Component, Default)]
pub(crate) struct Ticked;

/// A move that loses.
#[derive(Component, Default)]
pub(crate) struct Crossed;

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

impl ChoiceMarker for Crossed {
    fn moves(annotations: &Annotations) -> &[Move] {
        &annotations.crossed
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
