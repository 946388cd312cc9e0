//! Finds the *islands* of a packing: the largest vertex sets with two disjoint spanning trees.
//!
//! An edge of one forest whose ends the other does not join lies in no island, so it is dropped,
//! which may leave more such edges. When none is left, both forests have the islands as their trees.
//! Only the smaller half of a split tree is renumbered, so all of it takes O(m log m).

use super::packing::Packing;
use crate::graph::adjacency::{Adjacency, Exit};

pub(super) struct Islands<'a> {
    packing: &'a Packing,
    adjacency: [Adjacency; 2],
    /// For each forest, the tree of each vertex.
    trees: [Vec<u32>; 2],
    tree_count: u32,
    states: Vec<State>,
    /// The doomed edges, in order; those before `next` are dropped.
    doomed: Vec<usize>,
    next: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Standing,
    Doomed,
    Dropped,
}

/// A walk over a tree that can be taken one exit at a time.
#[derive(Default)]
struct Walk<'a> {
    /// Each vertex found, with the edge that led to it.
    found: Vec<Exit>,
    at: usize,
    exits: std::slice::Iter<'a, Exit>,
}

impl<'a> Islands<'a> {
    pub(super) fn of(packing: &'a Packing) -> Self {
        let edges = || packing.ends().iter().copied().enumerate();
        let forest = |home| edges().filter(move |&(edge, _)| packing.home(edge) == Some(home));
        let mut islands = Self {
            packing,
            adjacency: [0, 1].map(|home| Adjacency::new(packing.size(), forest(home))),
            trees: packing.trees(),
            tree_count: packing.size() as u32,
            states: vec![State::Standing; packing.ends().len()],
            doomed: Vec::with_capacity(packing.ends().len()),
            next: 0,
        };
        let apart =
            |trees: &Vec<u32>, [from, to]: [u32; 2]| trees[from as usize] != trees[to as usize];
        let unmatched = edges().filter(|&(_, ends)| islands.trees.iter().any(|it| apart(it, ends)));
        islands.remove(unmatched.map(|it| it.0).collect::<Vec<_>>());
        islands
    }

    /// For each vertex, a number that it shares with exactly the rest of its island.
    pub(super) fn labels(&self) -> &[u32] {
        &self.trees[0]
    }

    /// Takes edges of the forests away, and returns the others that this leaves between islands.
    pub(super) fn remove(&mut self, edges: impl IntoIterator<Item = usize>) -> &[usize] {
        for edge in edges {
            if self.states[edge] == State::Standing {
                self.states[edge] = State::Doomed;
                self.doomed.push(edge);
            }
        }
        let first_consequence = self.doomed.len();
        let mut walks = [Walk::default(), Walk::default()];
        while let Some(&edge) = self.doomed.get(self.next) {
            self.next += 1;
            self.states[edge] = State::Dropped;
            let Some(home) = self.packing.home(edge) else {
                continue;
            };
            let ends = self.packing.ends()[edge];
            let half = smaller_half(&mut walks, ends, &self.adjacency[home], &self.states);
            let trees = &mut self.trees[home];
            for found in half {
                trees[found.to as usize] = self.tree_count;
            }
            for exit in half
                .iter()
                .flat_map(|it| self.adjacency[1 - home].exits(it.to))
            {
                let state = &mut self.states[exit.edge as usize];
                if *state == State::Standing && trees[exit.to as usize] != self.tree_count {
                    *state = State::Doomed;
                    self.doomed.push(exit.edge as usize);
                }
            }
            self.tree_count += 1;
        }
        &self.doomed[first_consequence..]
    }
}

/// Walks from both ends of a dropped edge in step, until one walk has nowhere left to go.
fn smaller_half<'w, 'a>(
    walks: &'w mut [Walk<'a>; 2],
    ends: [u32; 2],
    forest: &'a Adjacency,
    states: &[State],
) -> &'w [Exit] {
    for (walk, to) in walks.iter_mut().zip(ends) {
        walk.found.clear();
        walk.found.push(Exit { edge: u32::MAX, to });
        (walk.at, walk.exits) = (0, forest.exits(to).iter());
    }
    let mut side = 0;
    while walks[side].step(forest, states) {
        side = 1 - side;
    }
    &walks[side].found
}

impl<'a> Walk<'a> {
    /// False once the whole tree is found.
    fn step(&mut self, forest: &'a Adjacency, states: &[State]) -> bool {
        if let Some(&exit) = self.exits.next() {
            if exit.edge != self.found[self.at].edge && states[exit.edge as usize] != State::Dropped
            {
                self.found.push(exit);
            }
            return true;
        }
        self.at += 1;
        let next = self.found.get(self.at);
        next.inspect(|it| self.exits = forest.exits(it.to).iter())
            .is_some()
    }
}
