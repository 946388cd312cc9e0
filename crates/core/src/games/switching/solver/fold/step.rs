//! One step of a fold.

use serde::{Deserialize, Serialize};

use crate::games::Side;
use crate::games::switching::{EdgeId, Reduced};

/// Two black edges, of which one side can always get one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// They join the same two red groups, which therefore count as one.
    Pair([EdgeId; 2]),
    /// Every A–B path through one runs through the other, so both count as cut.
    Series([EdgeId; 2]),
}

/// The edges of a step, as a network numbers them.
pub type Couple = [usize; 2];

impl Step {
    pub fn new(side: Side, reduced: &Reduced, [one, other]: Couple) -> Self {
        let edges = [one.min(other), one.max(other)].map(|edge| reduced.edge_ids[edge]);
        match side {
            Side::Red => Self::Pair(edges),
            Side::Green => Self::Series(edges),
        }
    }

    /// The side that it serves.
    pub fn side(self) -> Side {
        match self {
            Self::Pair(_) => Side::Red,
            Self::Series(_) => Side::Green,
        }
    }

    pub fn edges(self) -> [EdgeId; 2] {
        match self {
            Self::Pair(edges) | Self::Series(edges) => edges,
        }
    }

    /// The other edge, where this is one of the two.
    pub fn partner(self, edge: EdgeId) -> Option<EdgeId> {
        let edges = self.edges();
        Some(edges[1 - edges.iter().position(|&it| it == edge)?])
    }
}
