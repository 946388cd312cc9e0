//! What somebody has written on a board, and what that proves in a given position.
//!
//! Moves never change the marks. Whatever a position makes untrue is passed over, so that an undo
//! brings it back.

use serde::{Deserialize, Serialize};

use super::cover::Cover;
use super::{Folding, Opened, Reason};
use crate::games::Rules;
use crate::games::switching::solver::{finishing_moves, winning_moves};
use crate::games::switching::{Colour, EdgeId, Position};

/// The moves that are compared for the quickest answer.
const MOST_TRIED: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    /// A move that the side to move supposes, and on which the rest may depend.
    pub opening: Option<EdgeId>,
    /// Pairs and series, in order.
    pub steps: Vec<[EdgeId; 2]>,
    /// Blue and gold, each sorted.
    pub trees: [Vec<EdgeId>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tree {
    Blue,
    Gold,
}

impl Tree {
    pub const BOTH: [Self; 2] = [Self::Blue, Self::Gold];

    pub fn name(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Gold => "gold",
        }
    }

    /// The one of two sorted sets that holds the edge.
    pub fn of(edge: EdgeId, trees: &[Vec<EdgeId>; 2]) -> Option<Self> {
        let holds = |tree: &Self| trees[*tree as usize].binary_search(&edge).is_ok();
        Self::BOTH.into_iter().find(holds)
    }
}

impl Marks {
    pub(super) fn of(reason: &Reason) -> Self {
        Self {
            opening: reason.proof.opening,
            steps: reason.steps.iter().map(|step| step.edges()).collect(),
            trees: reason.knot.clone(),
        }
    }

    /// Whether a board of this many edges has every edge that is marked.
    pub fn fit(&self, edges: usize) -> bool {
        let marked = self
            .steps
            .iter()
            .flatten()
            .chain(self.trees.iter().flatten());
        marked.chain(&self.opening).all(|edge| edge.index() < edges)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// `None` rubs the edge out.
    pub fn paint(&mut self, edge: EdgeId, tree: Option<Tree>) {
        for edges in &mut self.trees {
            edges.retain(|&it| it != edge);
        }
        if let Some(tree) = tree {
            let edges = &mut self.trees[tree as usize];
            edges.insert(edges.partition_point(|&it| it < edge), edge);
        }
    }

    pub fn folding(&self, position: &Position) -> Folding {
        let mut folding = Folding::new(position);
        for &edges in &self.steps {
            folding.add(edges).ok();
        }
        folding
    }

    /// Where they prove a win after `opening`, which must then be the winner's move.
    pub(super) fn reason(&self, position: &Position, opening: Option<EdgeId>) -> Option<Reason> {
        let folding = self.folding(&position.after_any(opening));
        let (winner, knot) = folding.verdict(&self.trees)?;
        if opening.is_some() && winner != position.to_move() {
            return None;
        }
        let opened = Opened::new(position, winner, opening);
        Some(Reason::of(&opened, folding.steps(), &knot))
    }

    /// The quickest move after which they prove a win for the side to move.
    pub(super) fn best_move(&self, position: &Position) -> Option<EdgeId> {
        let side = position.to_move();
        let mut candidates = [self.steps.as_flattened(), &self.trees[0], &self.trees[1]].concat();
        candidates.extend(self.opening);
        let (folding, at_once) = (self.folding(position), finishing_moves(position, side));
        // The lone link that the steps leave. One that needs no step is not theirs to point out.
        let links = finishing_moves(folding.folded(), side).into_iter();
        candidates.extend(links.filter(|edge| !at_once.contains(edge)));
        let winning = winning_moves(position);
        candidates.retain(|edge| {
            position.colour(*edge) == Colour::Black && winning.binary_search(edge).is_ok()
        });
        let measured = candidates.into_iter().take(MOST_TRIED).filter_map(|edge| {
            let reason = self.reason(position, Some(edge))?;
            Some((self.cost(position, &reason), edge))
        });
        let (cost, quickest) = measured.min()?;
        let finish = at_once.first().copied().filter(|_| cost.edges_left > 0);
        Some(finish.unwrap_or(quickest))
    }

    fn cost(&self, position: &Position, reason: &Reason) -> Cost {
        let proof = &reason.proof;
        let reduced = position.after_any(proof.opening).reduced();
        let cover = Cover::new(&reduced.network, proof.winner);
        let edges_left = cover.needed(&proof.sets.each_ref().map(|set| reduced.indices(set)));
        let is_idle = cover.covered(&[]);
        let is_dropped = |edge: &usize| {
            !is_idle[*edge] && Tree::of(reduced.edge_ids[*edge], &reason.knot).is_none()
        };
        let painted = reduced.indices(&self.trees.concat());
        let dropped = painted.into_iter().filter(is_dropped).count();
        Cost {
            dropped: Some(dropped).filter(|_| edges_left > 2),
            edges_left,
        }
    }
}

/// Of an answer; less is better. A true mend comes before a quicker move that would give part of
/// the trees up, unless that one wins within two moves.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    dropped: Option<usize>,
    edges_left: usize,
}
