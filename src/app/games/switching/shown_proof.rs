//! The one proof on show, which is the solver's or the player's own, and the view that it is seen in.

use bevy::prelude::*;

use shannon_core::games::Side;
use shannon_core::games::switching::solver::{Idea, Picture};
use shannon_core::level::Aspect;

#[derive(Resource, Default, PartialEq)]
pub(crate) struct ShownProof {
    pub(crate) aspect: Aspect,
    pub(crate) picture: Option<Picture>,
    /// Its trees are Green's, and grow on the wall.
    pub(crate) on_cells: bool,
    /// Pointing at an edge of the picture shows the answer to it.
    pub(crate) answers: bool,
    pub(crate) counts_pieces: bool,
    pub(crate) trees_must_span: bool,
}

impl ShownProof {
    /// The solver's proof, in this view if it can be seen there. Green's trees bring up the wall.
    pub(crate) fn of_solver(proof: Option<Picture>, aspect: Aspect, answers: bool) -> Self {
        let reason = proof.as_ref().and_then(|it| it.reason.as_ref());
        let is_islands = reason.is_some_and(|it| it.idea == Idea::Islands);
        let is_greens = |it: &Picture| it.verdict == Some(Side::Green) && it.has_trees();
        let on_cells = proof.as_ref().is_some_and(is_greens) && !is_islands;
        Self {
            aspect: match aspect {
                _ if on_cells => Aspect::Wall,
                Aspect::Wall if is_islands => Aspect::Drawn,
                other => other,
            },
            picture: proof,
            on_cells,
            answers,
            ..default()
        }
    }

    pub(crate) fn has_trees(&self) -> bool {
        self.picture.as_ref().is_some_and(Picture::has_trees)
    }
}
