//! Looks for the simplest reason: an opening that folds where there is one, and few steps after it.

use super::cells::cells;
use super::reason::{Idea, Reason};
use super::{Opened, ROUNDS, WORK, green, red, spend};
use crate::games::switching::solver::fold::{
    Couple, Fold, Step, every_step, finishing_edges, folded,
};
use crate::games::switching::solver::winner;
use crate::games::switching::{EdgeId, Position};
use crate::games::{Rules, Side};
use crate::graph::Network;
use crate::rng::Rng;

/// On a board with more edges, the first reason of the simplest sort is as good as any.
const MOST_COMPARED: usize = 300;

/// How far pairs and series go, which is much quicker to find than a small proof of a large knot.
pub struct Outline {
    pub winner: Side,
    /// The same as the reason's.
    pub opening: Option<EdgeId>,
    /// The reason's steps where they decide the game, and otherwise all that both sides have.
    pub steps: Vec<Step>,
    pub is_complete: bool,
}

pub fn reason(position: &Position) -> Reason {
    with_cells(Search::new(position).simplest(), position)
}

/// Green's knot is told as trees of cells wherever the drawing has shores.
pub(super) fn with_cells(mut reason: Reason, position: &Position) -> Reason {
    if reason.idea == Idea::Islands
        && let Some(cells) = cells(position, &reason)
    {
        (reason.idea, reason.cells) = (Idea::Cells, cells);
    }
    reason
}

/// The simplest reason, if it needs no knot.
pub(super) fn folding_reason(position: &Position) -> Option<Reason> {
    let search = Search::new(position);
    search.folds.then(|| search.simplest())
}

pub fn outline(position: &Position) -> Outline {
    let search = Search::new(position);
    let (opening, steps) = if search.folds || search.openings.len() > 1 {
        let reason = search.simplest();
        (reason.proof.opening, reason.folds().then_some(reason.steps))
    } else {
        (search.openings[0], None)
    };
    let opened = || Opened::new(position, search.winner, opening);
    Outline {
        winner: search.winner,
        opening,
        is_complete: steps.is_some(),
        steps: steps.unwrap_or_else(|| every_step(&opened().reduced)),
    }
}

struct Search<'a> {
    position: &'a Position,
    winner: Side,
    /// Those worth comparing. Never empty.
    openings: Vec<Option<EdgeId>>,
    /// Whether steps alone win after each of them.
    folds: bool,
    rounds: usize,
}

impl<'a> Search<'a> {
    fn new(position: &'a Position) -> Self {
        let winner = winner(position);
        let (most, rounds) = match position.board().edge_count() {
            ..=MOST_COMPARED => (MOST_COMPARED, ROUNDS),
            _ => (1, 1),
        };
        let mut openings = vec![None];
        let reduced = position.reduced();
        let fold = Fold::of(&reduced.network, winner);
        let mut folds = fold.has_won();
        if winner == position.to_move() && position.outcome().is_none() {
            let mut folding = finishing_edges(&reduced.network, winner);
            folding.truncate(1);
            if folding.is_empty() {
                openings = super::openings(position, None);
                let index = |edge: &EdgeId| reduced.edge_ids.binary_search(edge).ok();
                let candidates: Vec<usize> = openings.iter().flatten().filter_map(index).collect();
                folding = fold.openings(&candidates, most);
            }
            folds = !folding.is_empty();
            if folds {
                openings = (folding.iter().map(|&it| Some(reduced.edge_ids[it]))).collect();
            }
            openings.truncate(most);
        }
        Self {
            position,
            winner,
            openings,
            folds,
            rounds,
        }
    }

    fn simplest(&self) -> Reason {
        let (mut work, mut rng) = (WORK, Rng::new(0));
        let mut best = self.attempt(self.openings[0], &mut rng, &mut work);
        let tries = self.rounds * self.openings.len();
        for (count, &opening) in self.openings.iter().cycle().enumerate().take(tries).skip(1) {
            // Any order finds a win in one step, so after the first round two cannot be bettered.
            let is_settled = count >= self.openings.len() && best.folds() && best.steps.len() < 3;
            if work == 0 || is_settled {
                break;
            }
            let other = self.attempt(opening, &mut rng, &mut work);
            best = std::cmp::min_by_key(best, other, Reason::difficulty);
        }
        best
    }

    fn attempt(&self, opening: Option<EdgeId>, rng: &mut Rng, work: &mut usize) -> Reason {
        let opened = Opened::new(self.position, self.winner, opening);
        let network = &opened.reduced.network;
        spend(work, network);
        let (steps, has_won) = fold_in_any_order(network, self.winner, rng);
        if has_won {
            return Reason::new(&opened, &steps, Default::default());
        }
        let rest = folded(network, self.winner, &steps);
        let knot = match self.winner {
            Side::Red => red::trim(&rest, rng, work),
            Side::Green => green::trim(&rest, rng, work),
        };
        Reason::new(&opened, &steps, knot.sets)
    }
}

/// The steps, and whether they win. Their order decides how many of them the win rests on.
fn fold_in_any_order(network: &Network, side: Side, rng: &mut Rng) -> (Vec<Couple>, bool) {
    let mut order: Vec<usize> = (0..network.edges.len()).collect();
    rng.shuffle(&mut order);
    let shuffled = Network {
        edges: order.iter().map(|&edge| network.edges[edge]).collect(),
        ..*network
    };
    let fold = Fold::of(&shuffled, side);
    let steps = fold.steps.iter().map(|step| step.map(|edge| order[edge]));
    (steps.collect(), fold.has_won())
}
