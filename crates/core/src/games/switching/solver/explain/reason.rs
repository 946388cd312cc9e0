//! The simplest reason why the winner wins, as one value.

use serde::{Deserialize, Serialize};

use super::{Explanation, Opened, Trimmed};
use crate::games::Side;
use crate::games::switching::solver::fold::{Couple, Step, conceded, needed_pairs, needed_series};
use crate::games::switching::{EdgeId, Position};
use crate::graph::adjacency::Adjacency;
use crate::graph::bridges::relevant_edges;
use crate::graph::{groups, membership};

/// The winner's opening, then its steps, then a proof for the knot that they leave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    pub idea: Idea,
    /// Red's pairs or Green's series, in order. None can be left out.
    pub steps: Vec<Step>,
    /// Two sorted sets, for the part that does not fold. Both are empty where all of it does.
    pub knot: [Vec<EdgeId>; 2],
    /// For `Idea::Cells`, the edges of the knot round each cell, the two shores first.
    pub cells: Vec<Vec<EdgeId>>,
    /// All of it in two colours, which names the winner and the opening and answers every attack.
    /// Each step has an edge in each set. There are islands only with a knot.
    pub proof: Explanation,
}

/// The hardest idea that a reason needs, from the simplest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Idea {
    /// The opening ends the game, or it is over already.
    Ended,
    /// A single path is left, and Red cannot take all of it in one move.
    OnePath,
    /// The winner lacks a single edge, and either of two will do.
    OneEdge,
    /// Pairs or series decide it.
    Steps,
    /// Red has two trees on the knot.
    Trees,
    /// Green has two trees of cells on the knot.
    Cells,
    /// The drawing has no shores, and the knot falls into islands with too few edges between them.
    Islands,
}

impl Reason {
    /// `steps` and `knot` prove the win together. Steps that it does not rest on are dropped.
    pub(super) fn new(opened: &Opened, steps: &[Couple], knot: [Vec<usize>; 2]) -> Self {
        let (winner, reduced) = (opened.winner, &opened.reduced);
        let (network, knotted) = (&reduced.network, knot.concat());
        let (steps, points) = match winner {
            Side::Red => {
                let points = (0..network.size as u32).collect();
                (needed_pairs(network, steps, &knotted), points)
            }
            Side::Green => {
                let steps = needed_series(network, steps, &knotted);
                let islands = groups(network.size, conceded(network, &steps, &knotted));
                (steps, islands.into_labeling())
            }
        };
        let mut sets = knot.clone();
        for &[one, other] in &steps {
            sets[0].push(one.min(other));
            sets[1].push(one.max(other));
        }
        sets.iter_mut().for_each(|set| set.sort_unstable());
        let mut proof = Explanation::new(opened, &Trimmed { sets, points });
        if knotted.is_empty() {
            proof.islands.clear();
        }
        let idea = match (winner, knotted.len(), steps.len()) {
            (_, 0, 0) => Idea::Ended,
            (Side::Green, 0, 1) if has_one_path(&opened.position) => Idea::OnePath,
            (_, 0, 1) => Idea::OneEdge,
            (_, 0, _) => Idea::Steps,
            (Side::Red, _, _) => Idea::Trees,
            (Side::Green, _, _) => Idea::Islands,
        };
        let step = |&couple: &Couple| Step::new(winner, reduced, couple);
        proof.steps = steps.iter().map(step).collect();
        Self {
            idea,
            steps: proof.steps.clone(),
            cells: Vec::new(),
            knot: knot.map(|set| set.iter().map(|&it| reduced.edge_ids[it]).collect()),
            proof,
        }
    }

    /// The same from steps of both sides, and with edges as the board numbers them.
    pub(super) fn of(opened: &Opened, steps: &[Step], knot: &[Vec<EdgeId>; 2]) -> Self {
        let reduced = &opened.reduced;
        let own = steps.iter().filter(|step| step.side() == opened.winner);
        let edges = reduced.indices(&Vec::from_iter(own.flat_map(|step| step.edges())));
        let knot = knot.each_ref().map(|set| reduced.indices(set));
        Self::new(opened, edges.as_chunks().0, knot)
    }

    /// Whether the opening and the steps alone decide the game.
    pub fn folds(&self) -> bool {
        self.idea <= Idea::Steps
    }

    /// Less is simpler.
    pub(super) fn difficulty(&self) -> (Idea, usize, usize) {
        (self.idea, self.knot[0].len(), self.steps.len())
    }

    /// The islands that the knot's edges run between, A's and B's first.
    pub fn knot_islands(&self, position: &Position) -> Vec<&[u32]> {
        let board = position.board();
        let ends = self.knot.iter().flatten().flat_map(|&it| board.ends(it));
        let is_end = membership(board.vertex_count(), ends.map(|end| end as usize));
        let islands = self.proof.islands.iter().map(Vec::as_slice);
        islands
            .filter(|island| island.iter().any(|&it| is_end[it as usize]))
            .collect()
    }
}

fn has_one_path(position: &Position) -> bool {
    let (open, _) = position.open_network();
    let on_paths = relevant_edges(&open).into_iter().filter(|&it| it).count();
    Adjacency::of(&open).shortest_path(open.terminals).len() == on_paths
}
