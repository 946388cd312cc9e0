//! Trims Green's proof to few islands, by conceding to Red every edge that Green can do without.

use super::spend;
use crate::games::switching::solver::analysis::Analysis;
use crate::games::switching::solver::islands::Islands;
use crate::graph::Network;
use crate::graph::adjacency::Adjacency;
use crate::rng::Rng;

/// Offers in no helpful order cost about this many ordinary passes.
const PASSES: usize = 4;

/// Green wins `network` moving second. No two neighbouring islands of the result can be merged.
pub(super) fn trim(network: &Network, rng: &mut Rng, work: &mut usize) -> [Vec<usize>; 2] {
    (0..PASSES).for_each(|_| spend(work, network));
    let Analysis {
        mut packing, extra, ..
    } = Analysis::of(network);
    // A doubled edge is as good as red. The packing holds both extra A–B edges, so it accepts a
    // double only if Green still wins.
    packing.offer_roughly_in_order(concessions(network, rng));
    let mut islands = Islands::of(&packing);
    islands.remove([extra, extra + 1]);
    let labels = islands.labels();
    let is_inner = |&[from, to]: &[u32; 2]| labels[from as usize] == labels[to as usize];
    let between = || (0..extra).filter(|&edge| !is_inner(&network.edges[edge]));
    [0, 1].map(|home| {
        between()
            .filter(|&it| packing.home(it) == Some(home))
            .collect()
    })
}

/// The edges outwards from a terminal or two, so that large islands grow round them.
fn concessions(network: &Network, rng: &mut Rng) -> Vec<[u32; 2]> {
    let adjacency = Adjacency::of(network);
    let centres = &network.terminals[[0..1, 1..2, 0..2, 0..0][rng.below(4)].clone()];
    let distances: Vec<_> = centres
        .iter()
        .map(|&it| adjacency.distances(it, |_| true))
        .collect();
    let mut edges = network.edges.clone();
    rng.shuffle(&mut edges);
    edges.sort_by_cached_key(|ends| {
        let from = |centre: &Vec<u32>| {
            ends.iter()
                .map(|&it| u64::from(centre[it as usize]))
                .sum::<u64>()
        };
        distances.iter().map(from).min()
    });
    edges
}
