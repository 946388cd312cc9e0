//! Red's steps. The lighter group always moves into the heavier, so all of them take O(m log m).

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::{Couple, Folder};
use crate::graph::Network;
use crate::graph::adjacency::Adjacency;

pub(super) struct Pairs {
    network: Network,
    adjacency: Adjacency,
    /// For each vertex, the one that leads its group.
    leaders: Vec<u32>,
    /// The members of each group form a ring.
    next_members: Vec<u32>,
    /// For each leader, the vertices and exits of its group.
    weights: Vec<u32>,
    /// An edge between each two groups that have one, by their leaders in order.
    between: FxHashMap<[u32; 2], u32>,
    found: VecDeque<Couple>,
    /// Since `keep`: the lighter and heavier leader of each merge, and what `between` gained.
    merges: Vec<[u32; 2]>,
    entered: Vec<[u32; 2]>,
    work: u64,
}

impl Pairs {
    pub(super) fn new(network: &Network) -> Self {
        let vertices = || (0..network.size as u32).collect();
        let mut pairs = Self {
            network: network.clone(),
            adjacency: Adjacency::of(network),
            leaders: vertices(),
            next_members: vertices(),
            weights: network.degrees().iter().map(|it| it + 1).collect(),
            between: FxHashMap::default(),
            found: VecDeque::new(),
            merges: Vec::new(),
            entered: Vec::new(),
            work: 0,
        };
        pairs.between.reserve(network.edges.len());
        (0..network.edges.len()).for_each(|edge| pairs.enter(edge));
        pairs
    }

    fn groups_of(&self, ends: [u32; 2]) -> [u32; 2] {
        let [from, to] = ends.map(|end| self.leaders[end as usize]);
        [from.min(to), from.max(to)]
    }

    /// Files an edge under the groups that it joins, or finds its partner there.
    fn enter(&mut self, edge: usize) {
        let groups = self.groups_of(self.network.edges[edge]);
        if groups[0] == groups[1] {
            return;
        }
        let wins = groups == self.groups_of(self.network.terminals);
        match self.between.entry(groups) {
            Entry::Occupied(other) if wins => self.found.push_front([*other.get() as usize, edge]),
            Entry::Occupied(other) => self.found.push_back([*other.get() as usize, edge]),
            Entry::Vacant(place) => {
                place.insert(edge as u32);
                self.entered.push(groups);
            }
        }
    }

    /// Gives a leader to the ring of `member`, and returns that ring.
    fn lead(&mut self, member: u32, leader: u32) -> Vec<u32> {
        let next = |&at: &u32| Some(self.next_members[at as usize]).filter(|&it| it != member);
        let ring: Vec<u32> = std::iter::successors(Some(member), next).collect();
        for &vertex in &ring {
            self.leaders[vertex as usize] = leader;
        }
        ring
    }
}

impl Folder for Pairs {
    fn fold(&mut self) -> Vec<Couple> {
        let mut steps = Vec::new();
        while !self.has_won()
            && let Some(pair) = self.found.pop_front()
        {
            if !self.is_settled(pair[0]) {
                self.take(pair[0]);
                steps.push(pair);
            }
        }
        steps
    }

    fn has_won(&self) -> bool {
        let [a, b] = self.groups_of(self.network.terminals);
        a == b
    }

    fn is_settled(&self, edge: usize) -> bool {
        let [from, to] = self.groups_of(self.network.edges[edge]);
        from == to
    }

    fn take(&mut self, edge: usize) {
        let mut groups = self.groups_of(self.network.edges[edge]);
        groups.sort_by_key(|&leader| self.weights[leader as usize]);
        let [light, heavy] = groups.map(|leader| leader as usize);
        for vertex in self.lead(groups[0], groups[1]) {
            for index in 0..self.adjacency.exits(vertex).len() {
                self.enter(self.adjacency.exits(vertex)[index].edge as usize);
            }
        }
        self.next_members.swap(light, heavy);
        self.weights[heavy] += self.weights[light];
        self.work += u64::from(self.weights[light]);
        self.merges.push(groups);
    }

    fn keep(&mut self) {
        self.merges.clear();
        self.entered.clear();
    }

    fn undo(&mut self) {
        while let Some([light, heavy]) = self.merges.pop() {
            self.next_members.swap(light as usize, heavy as usize);
            self.weights[heavy as usize] -= self.weights[light as usize];
            self.lead(light, light);
        }
        for groups in self.entered.drain(..) {
            self.between.remove(&groups);
        }
        self.found.clear();
    }

    fn work(&self) -> u64 {
        self.work
    }
}
