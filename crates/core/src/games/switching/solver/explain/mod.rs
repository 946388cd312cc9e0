//! Reasons for players: the simplest proof of a win, a check of their own steps, and what a
//! mistake gave away.

mod flaw;
mod folding;
mod green;
mod lapse;
mod red;
mod simplest;
mod small_ties;
#[cfg(test)]
mod tests;

pub use flaw::{Flaw, way_round};
pub use folding::Folding;
pub use lapse::{Cause, Lapse, Threat, lapse};
pub use simplest::{all_steps, simplest_proof};

use crate::graph::Network;
use crate::graph::adjacency::Adjacency;

/// For each edge, the length of a shortest A–B walk through it.
fn detours(network: &Network) -> Vec<u64> {
    let adjacency = Adjacency::of(network);
    let [from_a, from_b] = network
        .terminals
        .map(|it| adjacency.distances(it, |_| true));
    let via =
        |from: u32, to: u32| u64::from(from_a[from as usize]) + 1 + u64::from(from_b[to as usize]);
    let shortest = |&[from, to]: &[u32; 2]| via(from, to).min(via(to, from));
    network.edges.iter().map(shortest).collect()
}

/// Charges for one pass over a network.
fn spend(work: &mut usize, network: &Network) {
    *work = work.saturating_sub(network.edges.len() + network.size);
}
