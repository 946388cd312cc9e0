//! Which cycles an edge lies on, and one short cycle through it.

use super::adjacency::{Adjacency, Exit};
use crate::rng::Rng;

/// For each edge, a number that stands for the cycles through it: 0 for a bridge or an absent
/// edge, and the same for two edges that lie on the same cycles. Other edges agree once in 2⁶⁴.
///
/// Each edge outside a spanning forest draws a number, which is xored round the cycle that it closes.
pub fn signatures(
    adjacency: &Adjacency,
    edges: &[[u32; 2]],
    is_present: impl Fn(usize) -> bool,
) -> Vec<u64> {
    let descents = spanning_forest(adjacency, &is_present);
    let mut closes_cycle: Vec<bool> = (0..edges.len()).map(is_present).collect();
    for (_, descent) in &descents {
        closes_cycle[descent.edge as usize] = false;
    }
    let mut rng = Rng::new(0);
    let mut signatures = vec![0; edges.len()];
    let mut leaving = vec![0; adjacency.size()];
    for edge in (0..edges.len()).filter(|&edge| closes_cycle[edge]) {
        signatures[edge] = rng.seed();
        for end in edges[edge] {
            leaving[end as usize] ^= signatures[edge];
        }
    }
    for &(parent, Exit { edge, to }) in descents.iter().rev() {
        signatures[edge as usize] = leaving[to as usize];
        leaving[parent as usize] ^= leaving[to as usize];
    }
    signatures
}

/// Each edge with the vertex that it descends from, parents before their children.
fn spanning_forest(adjacency: &Adjacency, is_present: impl Fn(usize) -> bool) -> Vec<(u32, Exit)> {
    let mut is_reached = vec![false; adjacency.size()];
    let mut descents = Vec::with_capacity(adjacency.size());
    let mut stack = Vec::new();
    for root in 0..adjacency.size() as u32 {
        if !std::mem::replace(&mut is_reached[root as usize], true) {
            stack.push(root);
        }
        while let Some(vertex) = stack.pop() {
            for &exit in adjacency.exits(vertex) {
                if !is_reached[exit.to as usize] && is_present(exit.edge as usize) {
                    is_reached[exit.to as usize] = true;
                    descents.push((vertex, exit));
                    stack.push(exit.to);
                }
            }
        }
    }
    descents
}

/// Searches from two vertices in step, so that a short way between them costs little on any board.
pub struct Pathfinder {
    /// Which of the two searches has each vertex, and the way back to its start.
    visits: Vec<Option<(u8, Exit)>>,
    found: [Vec<u32>; 2],
    /// Exits looked at, over all searches.
    pub work: u64,
}

impl Pathfinder {
    pub fn new(size: usize) -> Self {
        Self {
            visits: vec![None; size],
            found: Default::default(),
            work: 0,
        }
    }

    /// The edges of a path between the two vertices, in no order; empty where there is none.
    pub fn path(
        &mut self,
        adjacency: &Adjacency,
        ends: [u32; 2],
        is_open: impl Fn(usize) -> bool,
    ) -> Vec<usize> {
        let mut path = Vec::new();
        if ends[0] != ends[1]
            && let Some((vertex, meeting)) = self.meet(adjacency, ends, is_open)
        {
            path.push(meeting.edge as usize);
            for mut at in [vertex, meeting.to] {
                while let Some((_, back)) = self.visits[at as usize].filter(|it| it.1 != Exit::NONE)
                {
                    path.push(back.edge as usize);
                    at = back.to;
                }
            }
        }
        for vertex in self.found.iter_mut().flat_map(|found| found.drain(..)) {
            self.visits[vertex as usize] = None;
        }
        path
    }

    /// The exit by which one search runs into the other, and the vertex that it leaves.
    fn meet(
        &mut self,
        adjacency: &Adjacency,
        ends: [u32; 2],
        is_open: impl Fn(usize) -> bool,
    ) -> Option<(u32, Exit)> {
        for (side, end) in (0..).zip(ends) {
            self.visits[end as usize] = Some((side, Exit::NONE));
            self.found[usize::from(side)].push(end);
        }
        let mut exits = ends.map(|end| adjacency.exits(end).iter());
        let mut places = [0, 0];
        let mut side = 0;
        loop {
            side = 1 - side;
            self.work += 1;
            let Some(&exit) = exits[side].next() else {
                places[side] += 1;
                exits[side] = adjacency.exits(*self.found[side].get(places[side])?).iter();
                continue;
            };
            if !is_open(exit.edge as usize) {
                continue;
            }
            let to = self.found[side][places[side]];
            match self.visits[exit.to as usize] {
                Some((owner, _)) if usize::from(owner) == side => {}
                Some(_) => return Some((to, exit)),
                None => {
                    self.visits[exit.to as usize] = Some((side as u8, Exit { to, ..exit }));
                    self.found[side].push(exit.to);
                }
            }
        }
    }
}
