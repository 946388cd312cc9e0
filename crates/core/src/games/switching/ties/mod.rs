//! Ties: the parts of a board that one side can hold together whatever the other does.
//!
//! A tie counts as one vertex for Red, or as one cell for Green, and that may make new ties.

mod collapsed;
mod cover;
mod ground;
mod knot;
mod marks;
mod painting;
mod proof;
#[cfg(test)]
mod tests;
mod tool;

use serde::{Deserialize, Serialize};

use crate::games::Side;

pub use super::solver::simplest_proof;
pub use collapsed::Collapsed;
pub(super) use cover::Cover;
pub use ground::{Ground, RingFault, Shape};
pub use knot::Knot;
pub use marks::{Marks, Standing};
pub use painting::{Painting, Swap};
pub use proof::{Proof, Tie, Tree};
pub use tool::{TieAction, TieContext, TieResult, TieTool};

/// What a player may know, in the order in which the campaign teaches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Technique {
    Paths,
    Pairs,
    Wall,
    Knots,
}

impl Technique {
    /// The first that lets this side tie anything.
    pub fn first_for(side: Side) -> Self {
        match side {
            Side::Red => Self::Pairs,
            Side::Green => Self::Wall,
        }
    }
}
