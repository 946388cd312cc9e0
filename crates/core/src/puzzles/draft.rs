//! A puzzle in the making: edges in a lattice's slots, and small changes that keep their numbers.

use crate::games::switching::{Board, EdgeId};
use crate::generator::lattice::Lattice;
use crate::graph::Network;
use crate::graph::bridges::relevant_edges;
use crate::rng::Rng;

const MOST_AT_A_VERTEX: u32 = 6;

/// What no change to a draft alters.
#[derive(Clone, Copy)]
pub(super) struct Counts {
    pub(super) vertices: usize,
    pub(super) edges: usize,
    /// Of parallel edges. A draft has these or moves, never both.
    pub(super) pairs: usize,
    pub(super) moves: usize,
}

#[derive(Clone)]
pub(super) struct Draft<'a> {
    lattice: &'a Lattice,
    /// For each slot, how many edges it holds: none, one, or a pair.
    held: Vec<u8>,
    /// The slots of the earlier play, in order.
    played: Vec<usize>,
}

impl<'a> Draft<'a> {
    /// The rim, then edges at random, short ones first. `None` if they do not make a sound board.
    pub(super) fn new(lattice: &'a Lattice, counts: Counts, rng: &mut Rng) -> Option<Self> {
        let mut used = lattice.filling(|slot| slot.is_long, rng);
        used.truncate(counts.edges - counts.pairs);
        let mut draft = Self {
            lattice,
            held: vec![0; lattice.slots.len()],
            played: Vec::new(),
        };
        used.iter().for_each(|&slot| draft.held[slot] = 1);
        rng.shuffle(&mut used);
        draft.played = used.get(..counts.moves)?.to_vec();
        used.retain(|&slot| draft.has_room_for_pair(slot));
        for &slot in used.get(..counts.pairs)? {
            draft.held[slot] = 2;
        }
        (draft.network().edges.len() == counts.edges && draft.is_sound()).then_some(draft)
    }

    /// With one edge moved, or one earlier move changed. `None` where that spoils the board.
    pub(super) fn changed(&self, rng: &mut Rng) -> Option<Self> {
        let mut next = self.clone();
        let (slots, slot) = (&self.lattice.slots, rng.below(self.held.len()));
        let holding = |count| (0..slots.len()).filter(move |&it| self.held[it] == count);
        match self.held[slot] {
            0 => {
                let in_the_way = slots[slot].clashes.iter().find(|&&it| self.held[it] > 0);
                let any = rng.pick(&Vec::from_iter(holding(1).filter(|&it| !slots[it].is_rim)));
                let old = in_the_way.copied().or(any)?;
                next.held.swap(slot, old);
                if slots[old].is_rim || !next.is_free(slot) {
                    return None;
                }
                next.swap_moves(slot, old);
            }
            1 if self.played.is_empty() => {
                let pair = rng.pick(&Vec::from_iter(holding(2)))?;
                next.held.swap(slot, pair);
            }
            1 => next.swap_moves(slot, rng.pick(&self.played)?),
            _ => return None,
        }
        next.is_sound().then_some(next)
    }

    /// A move in either slot goes to the other.
    fn swap_moves(&mut self, one: usize, other: usize) {
        for slot in &mut self.played {
            if *slot == one {
                *slot = other;
            } else if *slot == other {
                *slot = one;
            }
        }
    }

    fn is_free(&self, slot: usize) -> bool {
        let clashes = &self.lattice.slots[slot].clashes;
        clashes.iter().all(|&it| self.held[it] == 0)
    }

    fn has_room_for_pair(&self, slot: usize) -> bool {
        let slot = &self.lattice.slots[slot];
        !slot.is_long
            && slot.crowds.iter().all(|&it| self.held[it] == 0)
            && slot.rivals.iter().all(|&it| self.held[it] < 2)
    }

    /// Clearly drawn and evenly filled, with every edge on some path from A to B.
    fn is_sound(&self) -> bool {
        let slots = self.lattice.slots.iter().zip(&self.held);
        let long = slots.filter(|&(slot, &held)| held > 0 && slot.is_long && !slot.is_rim);
        let is_cramped = |slot| self.held[slot] == 2 && !self.has_room_for_pair(slot);
        if long.count() > self.lattice.points.len() / 3 || (0..self.held.len()).any(is_cramped) {
            return false;
        }
        let network = self.network();
        (network.degrees().iter()).all(|it| (2..=MOST_AT_A_VERTEX).contains(it))
            && !relevant_edges(&network).contains(&false)
    }

    /// Whether a new edge between these vertices would be straight and clear of all the others.
    pub(super) fn has_room_for(&self, (low, high): (u32, u32)) -> bool {
        let slots = &self.lattice.slots;
        let found = slots.binary_search_by_key(&[low, high], |slot| slot.ends);
        let crowds_a_pair = |slot: usize| slots[slot].crowds.iter().any(|&it| self.held[it] == 2);
        found.is_ok_and(|slot| self.held[slot] == 0 && self.is_free(slot) && !crowds_a_pair(slot))
    }

    fn network(&self) -> Network {
        let copies = |(slot, &held): (usize, &u8)| std::iter::repeat_n(slot, held.into());
        (self.lattice).network(self.held.iter().enumerate().flat_map(copies))
    }

    pub(super) fn board(&self) -> Board {
        Board::lettered(&self.network(), Some(self.lattice.points.clone()))
    }

    pub(super) fn moves(&self) -> Vec<EdgeId> {
        let edges_before = |slot: usize| self.held[..slot].iter().copied().map(usize::from).sum();
        (self.played.iter())
            .map(|&slot| EdgeId::from_index(edges_before(slot)))
            .collect()
    }
}
