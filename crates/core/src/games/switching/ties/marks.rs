//! What somebody has marked on a board, and what that comes to in a given position.
//!
//! Moves never change the ties. Whatever a position makes untrue is passed over, so that an undo
//! brings it back.

use serde::{Deserialize, Serialize};

use super::{Cover, Ground, Painting, Proof, Tie};
use crate::games::switching::solver::finishing_moves;
use crate::games::switching::{Colour, EdgeId, Position};
use crate::games::{Rules, Side};
use crate::graph::Network;

/// Each try reads the whole board.
const MOST_TRIED: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredMarks")]
pub struct Marks {
    /// A move that the player supposes, and on which the ties may depend.
    pub opening: Option<EdgeId>,
    pub ties: Vec<Tie>,
    /// Paint that has not been made into a tie.
    pub trees: Tie,
    /// The edges of the shape that is open for painting. Sorted.
    pub ring: Vec<EdgeId>,
}

/// Before there were ties, a friend's game was stored with pairs and two plain lists of paint.
#[derive(Default, Deserialize)]
#[serde(default, rename = "Marks")]
struct StoredMarks {
    opening: Option<EdgeId>,
    steps: Vec<[EdgeId; 2]>,
    ties: Vec<Tie>,
    trees: [Vec<EdgeId>; 2],
    ring: Vec<EdgeId>,
}

impl From<StoredMarks> for Marks {
    fn from(stored: StoredMarks) -> Self {
        let pairs = stored.steps.into_iter().map(Tie::pair);
        Self {
            opening: stored.opening,
            ties: pairs.chain(stored.ties).collect(),
            trees: Tie(stored.trees),
            ring: stored.ring,
        }
    }
}

/// One side's marks in one position.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// Its opening is the supposed move, or else the one that mends what the last move broke.
    pub proof: Proof,
    pub is_complete: bool,
    pub is_mending: bool,
    pub ground: Ground,
    pub painting: Option<Painting>,
}

impl Marks {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether a board of this many edges has every edge that is marked.
    pub fn fit(&self, edges: usize) -> bool {
        let painted = self.ties.iter().chain([&self.trees]).flat_map(Tie::edges);
        let mut marked = painted.chain(self.opening).chain(self.ring.iter().copied());
        marked.all(|edge| edge.index() < edges)
    }

    /// `last` is the move that led to the position, and `wall` the board's dual if it has one.
    pub fn standing(
        &self,
        position: &Position,
        side: Side,
        last: Option<EdgeId>,
        wall: Option<&Network>,
    ) -> Standing {
        let is_black = |edge: &EdgeId| position.colour(*edge) == Colour::Black;
        let (supposed, mend) = match position.to_move() == side {
            true => (
                self.opening.filter(is_black),
                last.and_then(|last| self.mend(position, side, last)),
            ),
            false => (None, None),
        };
        let proof = self.holding(position, side, supposed.or(mend));
        let ground = Ground::of(position, &proof, wall);
        Standing {
            is_complete: proof.is_complete(position),
            is_mending: supposed.is_none() && mend.is_some(),
            painting: Painting::of(ground.shape_of_edges(&self.ring), &self.trees),
            proof,
            ground,
        }
    }

    /// The ties that hold after this opening. Paint counts too, unless it is being worked on.
    pub fn holding(&self, position: &Position, side: Side, opening: Option<EdgeId>) -> Proof {
        let mut cover = Cover::of(position, side);
        cover.hold(opening);
        let at_rest = (self.trees).filtered(|edge| self.ring.binary_search(&edge).is_err());
        let mut waiting = Vec::from_iter(self.ties.iter().chain([&at_rest]));
        let mut ties = Vec::new();
        loop {
            let count = ties.len();
            waiting.retain(|&tie| {
                let Some(part) = cover.holding_part(tie) else {
                    return true;
                };
                cover.hold(part.edges());
                let has_more = part != *tie;
                ties.push(part);
                has_more
            });
            if ties.len() == count {
                return Proof {
                    side,
                    opening,
                    ties,
                };
            }
        }
    }

    /// Before there were ties, the one move that made the marks a proof went without saying.
    pub fn suppose_the_missing_move(&mut self, position: &Position) {
        let side = position.to_move();
        let tied = self.holding(position, side, None);
        if self.opening.is_some() || self.is_empty() || tied.is_complete(position) {
            return;
        }
        let last_links = finishing_moves(&tied.applied_to(position), side);
        let candidates = last_links
            .into_iter()
            .chain(self.trees.edges())
            .take(MOST_TRIED);
        let mut candidates = candidates.filter(|&edge| position.colour(edge) == Colour::Black);
        let completes = |&edge: &EdgeId| {
            self.holding(position, side, Some(edge))
                .is_complete(position)
        };
        self.opening = candidates.find(completes);
    }

    fn mend(&self, position: &Position, side: Side, last: EdgeId) -> Option<EdgeId> {
        let mut colours = position.colours().to_vec();
        colours[last.index()] = Colour::Black;
        let before = Position::coloured(position.board().clone(), colours, side.other());
        self.holding(&before, side, None).mend(&before, last)
    }
}
