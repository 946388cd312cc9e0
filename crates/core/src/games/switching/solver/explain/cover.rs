//! The test of two trees, for either side and on any drawing.
//!
//! A set *covers* an edge if the side, given the whole set, would gain nothing by that edge. Two
//! sets prove a win when each covers the other, and the link between A and B.

use crate::games::Side;
use crate::graph::adjacency::Adjacency;
use crate::graph::cycles::signatures;
use crate::graph::{Network, groups, membership};

pub(super) struct Cover {
    side: Side,
    /// The network's edges, and then the link.
    edges: Vec<[u32; 2]>,
    adjacency: Adjacency,
}

impl Cover {
    pub(super) fn new(network: &Network, side: Side) -> Self {
        let edges = network.linked_edges();
        Self {
            side,
            adjacency: Adjacency::new(network.size, edges.iter().copied().enumerate()),
            edges,
        }
    }

    fn link(&self) -> usize {
        self.edges.len() - 1
    }

    /// For Red the set joins the edge's ends. For Green it leaves the edge on no cycle.
    pub(super) fn covered(&self, set: &[usize]) -> Vec<bool> {
        match self.side {
            Side::Red => {
                let joined = groups(self.adjacency.size(), set.iter().map(|&it| self.edges[it]));
                let ends = self.edges.iter();
                ends.map(|&[from, to]| joined.equiv(from, to)).collect()
            }
            Side::Green => {
                let is_cut = membership(self.edges.len(), set.iter().copied());
                let cycles = signatures(&self.adjacency, &self.edges, |edge| !is_cut[edge]);
                cycles.into_iter().map(|it| it == 0).collect()
            }
        }
    }

    /// The largest proof within these sets, so that a stray edge spoils nothing.
    pub(super) fn largest(&self, mut sets: [Vec<usize>; 2]) -> Option<[Vec<usize>; 2]> {
        let is_idle = self.covered(&[]);
        for set in &mut sets {
            set.retain(|&edge| !is_idle[edge]);
        }
        loop {
            let count = sets[0].len() + sets[1].len();
            for set in [0, 1] {
                let is_covered = self.covered(&sets[1 - set]);
                if !is_covered[self.link()] {
                    return None;
                }
                sets[set].retain(|&edge| is_covered[edge]);
            }
            if sets[0].len() + sets[1].len() == count {
                return Some(sets);
            }
        }
    }

    /// How many edges of a proof the link rests on, which bounds the moves that are left.
    pub(super) fn needed(&self, sets: &[Vec<usize>; 2]) -> usize {
        let mut is_needed = vec![false; self.edges.len()];
        let mut uncovered = vec![(self.link(), 0), (self.link(), 1)];
        while let Some((edge, set)) = uncovered.pop() {
            for support in self.supports(edge, &sets[set]) {
                if !std::mem::replace(&mut is_needed[support], true) {
                    uncovered.push((support, 1 - set));
                }
            }
        }
        is_needed.into_iter().filter(|&it| it).count()
    }

    /// The edges by which a set covers this one: a way round it, or the rest of a cut through it.
    fn supports(&self, edge: usize, set: &[usize]) -> Vec<usize> {
        let size = self.adjacency.size();
        match self.side {
            Side::Red => Adjacency::new(size, set.iter().map(|&it| (it, self.edges[it])))
                .shortest_path(self.edges[edge]),
            Side::Green => {
                let is_cut = membership(self.edges.len(), set.iter().copied());
                let standing = (0..self.edges.len()).filter(|&it| it != edge && !is_cut[it]);
                let parts = groups(size, standing.map(|it| self.edges[it]));
                let is_inside = |end: u32| parts.equiv(end, self.edges[edge][0]);
                let leaves = |it: &usize| {
                    let [from, to] = self.edges[*it];
                    is_inside(from) != is_inside(to)
                };
                set.iter().copied().filter(leaves).collect()
            }
        }
    }
}
