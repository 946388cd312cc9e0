//! Shares edges out among the vertices, at most two to each, many edges in one pass.
//!
//! A rooted forest gives each vertex one edge, the one to its parent. One edge for each vertex is
//! in turn a forest but for one cycle in each component. So a sharing is nearly two forests, and
//! making room in it is a plain walk, with no cycles to trace.

use crate::graph::adjacency::Exit;

/// Each costs O(m). Whatever they leave goes to the exact search.
const MOST_PASSES: u8 = 100;

#[derive(Clone, Copy)]
struct Owner {
    /// One for each forest, or [`Exit::NONE`].
    slots: [Exit; 2],
    /// The last pass that walked through this vertex.
    walked_in: u8,
}

/// A vertex on a walk, and how many of its two edges the walk has tried.
#[derive(Clone, Copy)]
struct Step {
    vertex: u32,
    tried: u8,
}

pub(super) struct Owners {
    owners: Vec<Owner>,
    pass: u8,
    walk: Vec<Step>,
}

impl Owners {
    /// Takes the slots of each vertex in turn.
    pub(super) fn new(slots: impl Iterator<Item = [Exit; 2]>) -> Self {
        let owner = |slots| Owner {
            slots,
            walked_in: 0,
        };
        Self {
            owners: slots.map(owner).collect(),
            pass: 0,
            walk: Vec::new(),
        }
    }

    pub(super) fn slots(&self, vertex: u32) -> [Exit; 2] {
        self.owners[vertex as usize].slots
    }

    /// Finds owners for these edges, given with their ends, and leaves those that found none.
    /// The walks of one pass share no vertex, as in Pothen and Fan's search for a matching.
    pub(super) fn share_out(&mut self, waiting: &mut Vec<(u32, [u32; 2])>) {
        while self.pass < MOST_PASSES {
            self.pass += 1;
            let before = waiting.len();
            waiting.retain(|&(edge, ends)| !self.find_owner(edge, ends));
            if waiting.len() == before {
                return;
            }
        }
    }

    fn find_owner(&mut self, edge: u32, [one, other]: [u32; 2]) -> bool {
        for (from, to) in [(one, other), (other, one)] {
            if let Some(free) = self.walk_to_room(from) {
                self.hand_along(Exit { edge, to }, free);
                return true;
            }
        }
        false
    }

    fn free_slot(&self, vertex: u32) -> Option<usize> {
        self.slots(vertex).iter().position(|&it| it == Exit::NONE)
    }

    /// The slot that a step tried last. Passes take turns at which comes first, so that the same
    /// walks do not always block one another.
    fn slot(&self, step: Step) -> usize {
        usize::from((step.tried + self.pass) % 2)
    }

    /// Follows owned edges depth first to a vertex with a free slot, and leaves the way in `walk`.
    fn walk_to_room(&mut self, mut vertex: u32) -> Option<(u32, usize)> {
        self.walk.clear();
        loop {
            if let Some(slot) = self.free_slot(vertex) {
                return Some((vertex, slot));
            }
            let owner = &mut self.owners[vertex as usize];
            if owner.walked_in != self.pass {
                owner.walked_in = self.pass;
                // Room one edge away is better than a long walk through the other edge.
                let second = Step { vertex, tried: 2 };
                let skips_first = self.free_slot(self.exit(second).to).is_some();
                self.walk.push(Step {
                    vertex,
                    tried: u8::from(skips_first),
                });
            }
            while self.walk.pop_if(|step| step.tried == 2).is_some() {}
            let step = self.walk.last_mut()?;
            step.tried += 1;
            let step = *step;
            vertex = self.exit(step).to;
        }
    }

    fn exit(&self, step: Step) -> Exit {
        self.slots(step.vertex)[self.slot(step)]
    }

    /// Each vertex of the walk takes the edge that led to it, and gives up the one that leads on.
    fn hand_along(&mut self, mut taken: Exit, (last, free_slot): (u32, usize)) {
        for &step in &self.walk {
            let slot = self.slot(step);
            let slots = &mut self.owners[step.vertex as usize].slots;
            let given_up = std::mem::replace(&mut slots[slot], taken);
            taken = Exit {
                edge: given_up.edge,
                to: step.vertex,
            };
        }
        self.owners[last as usize].slots[free_slot] = taken;
    }
}
