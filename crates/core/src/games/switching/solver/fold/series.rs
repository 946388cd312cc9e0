//! Green's steps. Two edges are in series when they lie on the same cycles, which their signatures
//! tell. A cut changes only the signatures on one cycle through it, and any such cycle will do.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::{Couple, Folder};
use crate::graph::Network;
use crate::graph::adjacency::Adjacency;
use crate::graph::cycles::{Pathfinder, signatures};

/// Fewer series than this are never worth signing the whole network anew.
const SMALLEST_BATCH: usize = 16;

pub(super) struct Series {
    /// The last is the link.
    edges: Vec<[u32; 2]>,
    adjacency: Adjacency,
    /// 0 for an edge that is cut, or on no cycle.
    signatures: Vec<u64>,
    /// An edge with each signature, but never the link.
    holders: FxHashMap<u64, u32>,
    found: VecDeque<Couple>,
    /// Since `keep`, each edge whose signature changed, with the one that it had.
    changes: Vec<(usize, u64)>,
    can_undo: bool,
    pathfinder: Pathfinder,
}

impl Series {
    pub(super) fn new(network: &Network) -> Self {
        let edges = network.linked_edges();
        let mut series = Self {
            adjacency: Adjacency::new(network.size, edges.iter().copied().enumerate()),
            signatures: vec![1; edges.len()],
            edges,
            holders: FxHashMap::default(),
            found: VecDeque::new(),
            changes: Vec::new(),
            can_undo: false,
            pathfinder: Pathfinder::new(network.size),
        };
        series.holders.reserve(network.edges.len());
        series.sign();
        series
    }

    fn link(&self) -> usize {
        self.edges.len() - 1
    }

    fn sign(&mut self) {
        self.signatures = signatures(&self.adjacency, &self.edges, |it| !self.is_settled(it));
        self.holders.clear();
        (0..self.link()).for_each(|edge| self.enter(edge));
    }

    /// Files an edge under its signature, or finds its partner there.
    fn enter(&mut self, edge: usize) {
        if edge == self.link() || self.is_settled(edge) {
            return;
        }
        let wins = self.would_win(edge);
        match self.holders.entry(self.signatures[edge]) {
            Entry::Occupied(other) if wins => self.found.push_front([*other.get() as usize, edge]),
            Entry::Occupied(other) => self.found.push_back([*other.get() as usize, edge]),
            Entry::Vacant(place) => _ = place.insert(edge as u32),
        }
    }

    fn would_win(&self, edge: usize) -> bool {
        self.signatures[edge] == self.signatures[self.link()]
    }

    /// Whether finding a cycle for each known series may cost more than one pass over the network.
    fn has_batch(&self) -> bool {
        let is_large = self.found.len() >= self.edges.len().isqrt().max(SMALLEST_BATCH);
        is_large && !self.can_undo && !self.would_win(self.found[0][0])
    }

    fn cut_batch(&mut self, steps: &mut Vec<Couple>) {
        while let Some([one, other]) = self.found.pop_front() {
            if !self.is_settled(one) && !self.is_settled(other) {
                (self.signatures[one], self.signatures[other]) = (0, 0);
                steps.push([one, other]);
            }
        }
        self.sign();
    }
}

impl Folder for Series {
    fn fold(&mut self) -> Vec<Couple> {
        let mut steps = Vec::new();
        while !self.has_won() && !self.found.is_empty() {
            if self.has_batch() {
                self.cut_batch(&mut steps);
            } else if let Some(series) = self.found.pop_front()
                && !self.is_settled(series[0])
            {
                self.take(series[0]);
                steps.push(series);
            }
        }
        steps
    }

    fn has_won(&self) -> bool {
        self.is_settled(self.link())
    }

    fn is_settled(&self, edge: usize) -> bool {
        self.signatures[edge] == 0
    }

    fn take(&mut self, edge: usize) {
        let is_open = |other: usize| other != edge && self.signatures[other] != 0;
        let mut cycle = (self.pathfinder).path(&self.adjacency, self.edges[edge], is_open);
        cycle.push(edge);
        let lost = self.signatures[edge];
        for &member in &cycle {
            self.holders.remove(&self.signatures[member]);
            if self.can_undo {
                self.changes.push((member, self.signatures[member]));
            }
            self.signatures[member] ^= lost;
        }
        cycle.into_iter().for_each(|member| self.enter(member));
    }

    fn keep(&mut self) {
        self.can_undo = true;
        self.changes.clear();
    }

    fn undo(&mut self) {
        let changes = std::mem::take(&mut self.changes);
        for &(edge, former) in changes.iter().rev() {
            let signature = std::mem::replace(&mut self.signatures[edge], former);
            if self.holders.get(&signature) == Some(&(edge as u32)) {
                self.holders.remove(&signature);
            }
        }
        changes.into_iter().for_each(|(edge, _)| self.enter(edge));
        self.found.clear();
    }

    fn work(&self) -> u64 {
        self.pathfinder.work
    }
}
