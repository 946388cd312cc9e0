//! Pairs and series: the two local rules by which people reason.
//!
//! Merging a pair never makes a new series, nor cutting a series a new pair, and the order of the
//! steps changes nothing. So Red's win folds by pairs alone or not at all, and Green's by series.

mod moves;
mod needed;
mod pairs;
mod series;
mod step;
#[cfg(test)]
pub mod tests;

pub use moves::{can_fold, finishing_moves, folding_moves};
pub(super) use needed::{needed_pairs, needed_series};
pub(super) use step::Couple;
pub use step::Step;

use crate::games::Side;
use crate::games::switching::Reduced;
use crate::graph::adjacency::Adjacency;
use crate::graph::cycles::signatures;
use crate::graph::{Network, groups};
use pairs::Pairs;
use series::Series;

/// Exits that the search for an opening may look at, and how many more for each edge.
const SEARCH: u64 = 1_000_000;
const SEARCH_PER_EDGE: u64 = 100;

/// One side's steps on a network, kept up to date as that side takes edges.
trait Folder {
    /// Makes steps until the side has won or none is left, and returns them.
    fn fold(&mut self) -> Vec<Couple>;
    fn has_won(&self) -> bool;
    fn is_settled(&self, edge: usize) -> bool;
    fn take(&mut self, edge: usize);
    /// Makes this the state that `undo` returns to. No step may be left.
    fn keep(&mut self);
    fn undo(&mut self);
    /// Exits looked at so far.
    fn work(&self) -> u64;
}

/// A network with all the steps of one side made.
pub(super) struct Fold {
    folder: Box<dyn Folder>,
    /// In order. Where they win, they stop there.
    pub(super) steps: Vec<Couple>,
}

impl Fold {
    pub(super) fn of(network: &Network, side: Side) -> Self {
        let mut folder: Box<dyn Folder> = match side {
            Side::Red => Box::new(Pairs::new(network)),
            Side::Green => Box::new(Series::new(network)),
        };
        let steps = folder.fold();
        Self { folder, steps }
    }

    pub(super) fn has_won(&self) -> bool {
        self.folder.has_won()
    }

    /// Whether the steps leave the side nothing to gain by this edge.
    pub(super) fn is_settled(&self, edge: usize) -> bool {
        self.folder.is_settled(edge)
    }

    /// The first `most` of the `candidates` after which the side's steps win. The search has a
    /// limit on its work, which only a board of thousands of edges reaches.
    pub(super) fn openings(mut self, candidates: &[usize], most: usize) -> Vec<usize> {
        if self.has_won() {
            return candidates.iter().copied().take(most).collect();
        }
        let folder = &mut self.folder;
        let limit = folder.work() + SEARCH + SEARCH_PER_EDGE * candidates.len() as u64;
        let mut is_hopeless = vec![false; candidates.iter().max().map_or(0, |last| last + 1)];
        let mut openings = Vec::new();
        folder.keep();
        for &edge in candidates {
            if openings.len() == most || folder.work() > limit {
                break;
            }
            if is_hopeless[edge] || folder.is_settled(edge) {
                continue;
            }
            folder.take(edge);
            let steps = folder.fold();
            if folder.has_won() {
                openings.push(edge);
            } else {
                // Whatever this opening gains for nothing would do no better as an opening itself.
                for &gained in steps.as_flattened() {
                    if let Some(is_hopeless) = is_hopeless.get_mut(gained) {
                        *is_hopeless = true;
                    }
                }
            }
            folder.undo();
        }
        openings
    }
}

/// What is left after one side's steps. Their edges become loops, so that all keep their numbers.
pub(super) fn folded(network: &Network, side: Side, steps: &[Couple]) -> Network {
    let mut rest = network.clone();
    match side {
        Side::Red => {
            let merged = groups(network.size, steps.iter().map(|it| network.edges[it[0]]));
            let ends = rest.edges.as_flattened_mut().iter_mut();
            ends.chain(&mut rest.terminals)
                .for_each(|end| *end = merged.find(*end));
        }
        Side::Green => {
            for &edge in steps.as_flattened() {
                rest.edges[edge][1] = rest.edges[edge][0];
            }
        }
    }
    rest
}

/// Both sides' steps, until none is left, on a position that they do not decide.
pub(super) fn every_step(reduced: &Reduced) -> Vec<Step> {
    let pairs = Fold::of(&reduced.network, Side::Red).steps;
    let rest = folded(&reduced.network, Side::Red, &pairs);
    let Fold { folder, mut steps } = Fold::of(&rest, Side::Green);
    // No path runs through a bridge, so any two of them are a series too.
    let mut is_bridge: Vec<bool> = (0..rest.edges.len())
        .map(|edge| folder.is_settled(edge))
        .collect();
    for &edge in steps.as_flattened() {
        is_bridge[edge] = false;
    }
    let bridges: Vec<usize> = (0..is_bridge.len()).filter(|&it| is_bridge[it]).collect();
    steps.extend(bridges.as_chunks().0);
    let pairs = pairs.iter().map(|&it| Step::new(Side::Red, reduced, it));
    let series = steps.iter().map(|&it| Step::new(Side::Green, reduced, it));
    pairs.chain(series).collect()
}

/// The edges by which `side` would end an undecided game at once, in order.
pub(super) fn finishing_edges(network: &Network, side: Side) -> Vec<usize> {
    let edges = 0..network.edges.len();
    let [a, b] = network.terminals;
    match side {
        Side::Red => edges
            .filter(|&edge| a != b && [[a, b], [b, a]].contains(&network.edges[edge]))
            .collect(),
        // An edge of every A–B path lies on just the cycles that the link does.
        Side::Green => {
            let linked = network.linked_edges();
            let adjacency = Adjacency::new(network.size, linked.iter().copied().enumerate());
            let cycles = signatures(&adjacency, &linked, |_| true);
            let paths = cycles[network.edges.len()];
            edges
                .filter(|&edge| paths != 0 && cycles[edge] == paths)
                .collect()
        }
    }
}
