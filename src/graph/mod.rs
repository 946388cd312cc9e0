//! Multigraphs with two terminals, and what can be computed on them without knowing the game.

pub(crate) mod adjacency;
pub(crate) mod bridges;
pub(crate) mod crossings;
pub(crate) mod currents;
pub(crate) mod cycles;
pub(crate) mod faces;
pub(crate) mod geometry;
pub(crate) mod layered;
pub(crate) mod layout;
pub(crate) mod paths;
pub(crate) mod wall;

use petgraph::unionfind::UnionFind;
use serde::{Deserialize, Serialize};

/// A multigraph on the vertices `0..size`. Parallel edges and loops are allowed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Network {
    pub(crate) size: usize,
    pub(crate) edges: Vec<[u32; 2]>,
    /// A and B. They are one vertex once Red has joined them.
    pub(crate) terminals: [u32; 2],
}

impl Network {
    /// A loop counts twice.
    pub(crate) fn degrees(&self) -> Vec<u32> {
        let mut degrees = vec![0; self.size];
        for &end in self.edges.as_flattened() {
            degrees[end as usize] += 1;
        }
        degrees
    }

    /// Its edges and, after them, the *link*: an imagined edge that makes every A–B path a cycle.
    pub(crate) fn linked_edges(&self) -> Vec<[u32; 2]> {
        [&self.edges[..], &[self.terminals]].concat()
    }
}

/// A place on the board, with y pointing up.
pub(crate) type Point = [f64; 2];

/// The groups into which `edges` join the vertices `0..size`.
pub(crate) fn groups(size: usize, edges: impl IntoIterator<Item = [u32; 2]>) -> UnionFind<u32> {
    let mut groups = UnionFind::new(size);
    for [from, to] in edges {
        groups.union(from, to);
    }
    groups
}

/// Whether two edges join the same two groups, which are not one.
pub(crate) fn are_parallel(groups: &UnionFind<u32>, edges: [[u32; 2]; 2]) -> bool {
    let [[from, to], other] = edges.map(|ends| ends.map(|end| groups.find(end)));
    from != to && (other == [from, to] || other == [to, from])
}
