//! Multigraphs with two terminals, and what can be computed on them without knowing the game.

pub mod adjacency;
pub mod bridges;
pub mod crossings;
pub mod currents;
pub mod cycles;
pub mod faces;
pub mod geometry;
pub mod layered;
pub mod layout;
pub mod paths;
#[cfg(test)]
pub(crate) mod testing;
pub mod wall;

use petgraph::algo::toposort;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::unionfind::UnionFind;
use serde::{Deserialize, Serialize};

/// A multigraph on the vertices `0..size`. Parallel edges and loops are allowed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Network {
    pub size: usize,
    pub edges: Vec<[u32; 2]>,
    /// A and B. They are one vertex once Red has joined them.
    pub terminals: [u32; 2],
}

impl Network {
    /// A loop counts twice.
    pub fn degrees(&self) -> Vec<u32> {
        let mut degrees = vec![0; self.size];
        for &end in self.edges.as_flattened() {
            degrees[end as usize] += 1;
        }
        degrees
    }

    /// Its edges and, after them, the *link*: an imagined edge that makes every A–B path a cycle.
    pub fn linked_edges(&self) -> Vec<[u32; 2]> {
        [&self.edges[..], &[self.terminals]].concat()
    }
}

/// A place on the board, with y pointing up.
pub type Point = [f64; 2];

/// The groups into which `edges` join the vertices `0..size`.
pub fn groups(size: usize, edges: impl IntoIterator<Item = [u32; 2]>) -> UnionFind<u32> {
    let mut groups = UnionFind::new(size);
    for [from, to] in edges {
        groups.union(from, to);
    }
    groups
}

/// For each of `0..size`, whether it is among `members`.
pub fn membership(size: usize, members: impl IntoIterator<Item = usize>) -> Vec<bool> {
    let mut is_member = vec![false; size];
    for member in members {
        is_member[member] = true;
    }
    is_member
}

/// Whether two edges join the same two groups, which are not one.
pub fn are_parallel(groups: &UnionFind<u32>, edges: [[u32; 2]; 2]) -> bool {
    let [[from, to], other] = edges.map(|ends| ends.map(|end| groups.find(end)));
    from != to && (other == [from, to] || other == [to, from])
}

/// For petgraph's traversals: the vertices `0..size`, with each arc from its tail to its head.
pub fn directed(size: usize, arcs: impl IntoIterator<Item = [usize; 2]>) -> DiGraph<(), ()> {
    let mut graph = DiGraph::default();
    for _ in 0..size {
        graph.add_node(());
    }
    for [tail, head] in arcs {
        graph.add_edge(NodeIndex::new(tail), NodeIndex::new(head), ());
    }
    graph
}

/// How many arcs each vertex is from a source by its longest way. `None` where there is a cycle.
pub fn longest_ways(graph: &DiGraph<(), ()>) -> Option<Vec<usize>> {
    let mut lengths = vec![0_usize; graph.node_count()];
    for tail in toposort(graph, None).ok()? {
        for head in graph.neighbors(tail) {
            lengths[head.index()] = lengths[head.index()].max(lengths[tail.index()] + 1);
        }
    }
    Some(lengths)
}
