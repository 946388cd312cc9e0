//! An answer to a puzzle, and the ruling on it.

use crate::games::Side;
use crate::games::switching::EdgeId;
use crate::games::switching::solver::Class;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Move(EdgeId),
    Class(Class),
    /// Between these two vertices.
    Edge([u32; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Solved,
    /// With a hint.
    Helped,
    Missed,
    GivenUp,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Answered {
    /// The player's, or a right one where they gave up. Two trees have none.
    pub(super) answer: Option<Answer>,
    pub(super) ruling: Ruling,
    /// Who moves first on the board that shows why.
    pub(super) starter: Side,
}

impl Ruling {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Solved | Self::Helped)
    }
}
