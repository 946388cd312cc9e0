//! Where a network has two disjoint spanning trees, whatever its terminals.

use super::islands::Islands;
use super::packing::Packing;
use crate::graph::Network;

/// For each vertex, a number shared by exactly the largest set round it that has two such trees.
pub fn islands(network: &Network) -> Vec<u32> {
    Islands::of(&Packing::of(network)).labels().to_vec()
}

/// Two disjoint forests with as many edges between them as any two can have.
pub fn two_forests(network: &Network) -> [Vec<usize>; 2] {
    let packing = Packing::of(network);
    [0, 1].map(|home| {
        (0..network.edges.len())
            .filter(|&edge| packing.home(edge) == Some(home))
            .collect()
    })
}
