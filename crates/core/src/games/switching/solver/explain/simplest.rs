//! Looks for the simplest proof: the one whose largest tie is smallest, and then the shortest.

use super::small_ties::tie_all_up_to;
use super::{detours, green, red, spend};
use crate::games::switching::solver::fold::{
    Couple, Fold, Step, every_step, finishing_edges, folded, needed_pairs, needed_series,
};
use crate::games::switching::solver::{winner, winning_moves};
use crate::games::switching::ties::{Cover, Proof, Tie};
use crate::games::switching::{EdgeId, Position};
use crate::games::{Rules, Side};
use crate::graph::Network;
use crate::rng::Rng;

/// On a board with more edges, the first proof found will do, with all its knots as one tie.
const MOST_COMPARED: usize = 300;
/// Tries at each opening, where the work lasts.
const ROUNDS: usize = 12;
/// Edges packed, over all the tries.
const WORK: usize = 60_000;
/// Each size of knot that is looked for, with the edges that may be read in looking. Up to six,
/// only a board far larger than the campaign's runs out.
const SMALL_KNOTS: [(usize, usize); 4] = [
    (4, 10_000_000),
    (5, 10_000_000),
    (6, 10_000_000),
    (7, 1_000_000),
];

/// For the side that wins. It has an opening whenever that side is to move.
pub fn simplest_proof(position: &Position) -> Proof {
    let mut search = Search::new(position);
    if !search.folds && search.is_small() {
        for (size, work) in SMALL_KNOTS {
            if let Some(proof) = search.tie_knots(size, work) {
                return proof;
            }
        }
    }
    search.best_completion()
}

/// The simplest proof, if it needs no knot.
pub(super) fn proof_by_pairs(position: &Position) -> Option<Proof> {
    let search = Search::new(position);
    search.folds.then(|| search.best_completion())
}

/// A proof's own steps where it has no knot, and otherwise all that both sides have after its opening.
pub fn all_steps(position: &Position, proof: &Proof) -> Vec<Step> {
    if !proof.is_all_pairs() {
        return every_step(&position.after_any(proof.opening).reduced());
    }
    let step = |tie: &Tie| {
        let edges = tie.0.each_ref().map(|tree| tree[0]);
        match proof.side {
            Side::Red => Step::Pair(edges),
            Side::Green => Step::Series(edges),
        }
    };
    proof.ties.iter().map(step).collect()
}

struct Search<'a> {
    position: &'a Position,
    /// Each opening worth comparing, with the ties that have been found after it. Never empty.
    starts: Vec<Proof>,
    /// Whether pairs alone win after each of them.
    folds: bool,
}

impl<'a> Search<'a> {
    fn new(position: &'a Position) -> Self {
        let side = winner(position);
        let reduced = position.reduced();
        let fold = Fold::of(&reduced.network, side);
        let mut search = Self {
            position,
            starts: vec![Proof::empty(side)],
            folds: fold.has_won(),
        };
        if side != position.to_move() || position.outcome().is_some() {
            return search;
        }
        let most = if search.is_small() { MOST_COMPARED } else { 1 };
        let mut openings = finishing_edges(&reduced.network, side);
        openings.truncate(1);
        search.folds = !openings.is_empty();
        if !search.folds {
            // Those on short A–B paths come first, since the work may not last for all.
            let detours = detours(&reduced.network);
            openings = reduced.indices(&winning_moves(position));
            openings.sort_by_key(|&edge| detours[edge]);
            let folding = fold.openings(&openings, most);
            if !folding.is_empty() {
                (openings, search.folds) = (folding, true);
            }
        }
        let start = |&edge: &usize| Proof {
            opening: Some(reduced.edge_ids[edge]),
            ..Proof::empty(side)
        };
        search.starts = openings.iter().take(most).map(start).collect();
        search
    }

    fn is_small(&self) -> bool {
        self.position.board().edge_count() <= MOST_COMPARED
    }

    /// The shortest proof with knots of up to this size. Where there is none, the ties are kept.
    fn tie_knots(&mut self, size: usize, mut work: usize) -> Option<Proof> {
        let mut proofs = Vec::new();
        let mut is_gained = vec![false; self.position.board().edge_count()];
        self.starts.retain_mut(|start| {
            // What another opening gains for nothing would do no better as an opening itself.
            if start.opening.is_some_and(|edge| is_gained[edge.index()]) {
                return false;
            }
            let mut cover = Cover::of(&start.applied_to(self.position), start.side);
            start
                .ties
                .extend(tie_all_up_to(size, &mut cover, &mut work));
            if cover.has_won() {
                proofs.push(start.divided(self.position));
            } else {
                start
                    .edges()
                    .for_each(|edge| is_gained[edge.index()] = true);
            }
            true
        });
        proofs.into_iter().min_by_key(difficulty)
    }

    fn best_completion(&self) -> Proof {
        let (mut work, mut rng) = (WORK, Rng::new(0));
        let mut best = self.completed(&self.starts[0], &mut rng, &mut work);
        let rounds = if self.is_small() { ROUNDS } else { 1 };
        let tries = self.starts.iter().cycle().enumerate();
        for (count, start) in tries.take(rounds * self.starts.len()).skip(1) {
            // Any order finds a win by one pair, so after the first round two cannot be bettered.
            let is_settled = count >= self.starts.len() && self.folds && best.ties.len() < 3;
            if work == 0 || is_settled {
                break;
            }
            let other = self.completed(start, &mut rng, &mut work);
            best = std::cmp::min_by_key(best, other, difficulty);
        }
        best
    }

    /// By pairs as far as they go, and then by two trees on as little as possible.
    fn completed(&self, start: &Proof, rng: &mut Rng, work: &mut usize) -> Proof {
        let (side, reduced) = (start.side, start.applied_to(self.position).reduced());
        let network = &reduced.network;
        spend(work, network);
        let (pairs, has_won) = fold_in_any_order(network, side, rng);
        let trees = match side {
            _ if has_won => Default::default(),
            Side::Red => red::trim(&folded(network, side, &pairs), rng, work),
            Side::Green => green::trim(&folded(network, side, &pairs), rng, work),
        };
        let pairs = match side {
            Side::Red => needed_pairs(network, &pairs, &trees.concat()),
            Side::Green => needed_series(network, &pairs, &trees.concat()),
        };
        let id = |edge: usize| -> EdgeId { reduced.edge_ids[edge] };
        let mut proof = start.clone();
        proof
            .ties
            .extend(pairs.into_iter().map(|pair| Tie::pair(pair.map(id))));
        if has_won {
            return proof;
        }
        (proof.ties).push(Tie::new(
            trees.map(|tree| tree.into_iter().map(id).collect()),
        ));
        if !self.is_small() {
            return proof;
        }
        *work = work.saturating_sub(network.edges.len().pow(2) / 2);
        proof.divided(self.position)
    }
}

/// Less is simpler.
fn difficulty(proof: &Proof) -> (usize, usize, usize) {
    let in_knots = proof.sizes().into_iter().filter(|&it| it > 2).sum();
    (proof.largest(), in_knots, proof.ties.len())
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
