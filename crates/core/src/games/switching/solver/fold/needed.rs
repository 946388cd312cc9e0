//! Drops the steps that a win does not rest on, by going through them from the last to the first.
//!
//! `knot` holds the edges of a proof for what the steps leave, and is empty where they win alone.

use super::Couple;
use crate::graph::{Network, are_parallel, groups, membership};

/// A pair is needed if each group that it merged holds a vertex that something later relies on.
pub fn needed_pairs(network: &Network, steps: &[Couple], knot: &[usize]) -> Vec<Couple> {
    let mut merges = Merges::new(network.size);
    let merged: Vec<[usize; 2]> = (steps.iter())
        .map(|pair| merges.merge(network.edges[pair[0]]))
        .collect();
    merges.rely_on(network.terminals);
    knot.iter()
        .for_each(|&it| merges.rely_on(network.edges[it]));
    let mut needed = Vec::new();
    for (&pair, groups) in steps.iter().zip(merged).rev() {
        if merges.split(groups) {
            pair.iter()
                .for_each(|&it| merges.rely_on(network.edges[it]));
            needed.push(pair);
        }
    }
    needed.reverse();
    needed
}

/// Red is given every edge that nothing later relies on. A series is needed unless its edges are
/// then a pair, or were bridges all along.
pub fn needed_series(network: &Network, steps: &[Couple], knot: &[usize]) -> Vec<Couple> {
    let mut islands = groups(network.size, conceded(network, steps, knot));
    let mut pieces = groups(network.size, conceded(network, steps, &[]));
    pieces.union(network.terminals[0], network.terminals[1]);
    let mut needed = Vec::new();
    for &series in steps.iter().rev() {
        let edges = series.map(|edge| network.edges[edge]);
        let is_needed = are_parallel(&pieces, edges) && !are_parallel(&islands, edges);
        for [from, to] in edges {
            pieces.union(from, to);
            if !is_needed {
                islands.union(from, to);
            }
        }
        if is_needed {
            needed.push(series);
        }
    }
    needed.reverse();
    needed
}

/// The edges that Green leaves to Red.
fn conceded(network: &Network, steps: &[Couple], knot: &[usize]) -> Vec<[u32; 2]> {
    let held = steps.as_flattened().iter().chain(knot);
    let is_held = membership(network.edges.len(), held.copied());
    let edges = network.edges.iter().zip(is_held);
    edges.filter(|it| !it.1).map(|it| *it.0).collect()
}

/// A union-find that keeps its paths, so that the latest merge can be split again.
struct Merges {
    parents: Vec<usize>,
    sizes: Vec<u32>,
    /// How often a vertex under each one is relied on.
    uses: Vec<u32>,
}

impl Merges {
    fn new(size: usize) -> Self {
        Self {
            parents: (0..size).collect(),
            sizes: vec![1; size],
            uses: vec![0; size],
        }
    }

    /// Returns the two roots, the one that stays a root last.
    fn merge(&mut self, ends: [u32; 2]) -> [usize; 2] {
        let mut roots = ends.map(|end| ancestry(&self.parents, end).last().unwrap_or_default());
        roots.sort_by_key(|&root| self.sizes[root]);
        let [child, parent] = roots;
        self.parents[child] = parent;
        self.sizes[parent] += self.sizes[child];
        roots
    }

    fn rely_on(&mut self, ends: [u32; 2]) {
        for vertex in ends.iter().flat_map(|&end| ancestry(&self.parents, end)) {
            self.uses[vertex] += 1;
        }
    }

    /// Whether both halves are relied on.
    fn split(&mut self, [child, parent]: [usize; 2]) -> bool {
        self.parents[child] = child;
        self.uses[parent] -= self.uses[child];
        self.uses[child] > 0 && self.uses[parent] > 0
    }
}

/// The vertex and all above it.
fn ancestry(parents: &[usize], vertex: u32) -> impl Iterator<Item = usize> {
    let parent = |&at: &usize| Some(parents[at]).filter(|&parent| parent != at);
    std::iter::successors(Some(vertex as usize), parent)
}
