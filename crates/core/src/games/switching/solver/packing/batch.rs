//! Takes many edges into a packing at once, for boards whose trees grow too deep to search.

use super::Packing;
use super::owners::Owners;
use crate::games::switching::solver::forest::Forest;
use crate::graph::adjacency::Exit;

impl Packing {
    /// Shares these edges out among the clumps, and grows the forests anew from the shares.
    /// Returns the edges that are still to be offered, a few of which had a home before.
    pub(super) fn repack(&mut self, crowded: &[u32]) -> Vec<u32> {
        let clumps = self.clumps();
        let mut owners = Owners::new(self.edges_to_parents(&clumps));
        let mut waiting = Vec::new();
        for &edge in crowded {
            let [from, to] = self.ends[edge as usize].map(|end| clumps[end as usize]);
            if from != to {
                waiting.push((edge, [from, to]));
            }
        }
        owners.share_out(&mut waiting);
        let mut left = self.regrow(&owners);
        left.extend(waiting.iter().map(|&(edge, _)| edge));
        left
    }

    /// For each vertex, its edge in each forest. Only a clump's representative has any.
    fn edges_to_parents(&self, clumps: &[u32]) -> impl Iterator<Item = [Exit; 2]> {
        (0..self.size as u32).map(move |vertex| {
            self.forests.each_ref().map(|forest| {
                let up = forest.up(vertex);
                if up == Exit::NONE || clumps[vertex as usize] != vertex {
                    return Exit::NONE;
                }
                Exit {
                    edge: up.edge,
                    to: clumps[up.to as usize],
                }
            })
        })
    }

    /// Hangs each vertex by the edges that it owns, and returns those that would close a cycle.
    fn regrow(&mut self, owners: &Owners) -> Vec<u32> {
        self.forests = [(); 2].map(|()| Forest::new(&self.clumps));
        let mut homeless = Vec::new();
        for vertex in 0..self.size as u32 {
            let mut slots = owners.slots(vertex);
            let mut tries = self.forests.iter_mut().zip(slots);
            if tries.any(|(forest, up)| up != Exit::NONE && forest.joins([vertex, up.to])) {
                slots.reverse();
            }
            for (home, up) in slots.into_iter().enumerate() {
                if up == Exit::NONE {
                    continue;
                }
                if self.forests[home].hang(vertex, up) {
                    self.homes[up.edge as usize] = Some(home as u8);
                } else {
                    self.homes[up.edge as usize] = None;
                    homeless.push(up.edge);
                }
            }
        }
        homeless
    }
}
