//! A puzzle in the making: edges in the slots of a shape, and small changes that keep their numbers.

use crate::games::switching::{Board, EdgeId};
use crate::generator::scaffold::{Order, Slots, is_sound};
use crate::graph::Network;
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
    slots: &'a Slots,
    /// For each slot, how many edges it holds: none, one, or a pair.
    held: Vec<u8>,
    /// The slots of the earlier play, in order.
    played: Vec<usize>,
}

impl<'a> Draft<'a> {
    /// The rim, then edges at random, short ones first. `None` if they do not make a sound board.
    pub(super) fn new(slots: &'a Slots, counts: Counts, rng: &mut Rng) -> Option<Self> {
        let mut used = slots.fill(Order::ShortFirst, None, rng).concat();
        used.truncate(counts.edges - counts.pairs);
        let mut draft = Self {
            slots,
            held: vec![0; slots.all.len()],
            played: Vec::new(),
        };
        used.iter().for_each(|&slot| draft.held[slot] = 1);
        rng.shuffle(&mut used);
        draft.played = used.get(..counts.moves)?.to_vec();
        let edges = used.clone();
        used.retain(|&slot| slots.fits_pair(slot, &edges, &[]));
        for &slot in used.get(..counts.pairs)? {
            draft.held[slot] = 2;
        }
        (draft.network().edges.len() == counts.edges && draft.is_sound()).then_some(draft)
    }

    /// With one edge moved, or one earlier move changed. `None` where that spoils the board.
    pub(super) fn changed(&self, rng: &mut Rng) -> Option<Self> {
        let mut next = self.clone();
        let (slots, slot) = (&self.slots.all, rng.below(self.held.len()));
        match self.held[slot] {
            0 => {
                let in_the_way = self.in_the_way(slot);
                let is_movable = |&it: &usize| self.held[it] == 1 && !slots[it].is_rim;
                let any = rng.pick(&Vec::from_iter(self.holding(1).filter(is_movable)));
                let old = in_the_way.or(any)?;
                next.held.swap(slot, old);
                if slots[old].is_rim || next.in_the_way(slot).is_some() {
                    return None;
                }
                next.swap_moves(slot, old);
            }
            1 if self.played.is_empty() => {
                let pair = rng.pick(&Vec::from_iter(self.holding(2)))?;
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

    /// The slots that hold at least so many edges.
    fn holding(&self, least: u8) -> impl Iterator<Item = usize> {
        (0..self.held.len()).filter(move |&it| self.held[it] >= least)
    }

    fn in_the_way(&self, slot: usize) -> Option<usize> {
        self.holding(1).find(|&it| self.slots.clash(slot, it))
    }

    /// Clearly drawn and evenly filled, with every edge on some path from A to B.
    fn is_sound(&self) -> bool {
        let [edges, pairs] = [1, 2].map(|least| Vec::from_iter(self.holding(least)));
        let used = edges.iter().map(|&it| &self.slots.all[it]);
        let long = used.filter(|slot| slot.is_long() && !slot.is_rim);
        let fits = |&pair: &usize| self.slots.fits_pair(pair, &edges, &pairs);
        if long.count() > self.slots.points.len() / 3 || !pairs.iter().all(fits) {
            return false;
        }
        let network = self.network();
        network.degrees().iter().all(|&it| it <= MOST_AT_A_VERTEX) && is_sound(&network)
    }

    /// Whether a new edge between these vertices would be straight and clear of all the others.
    pub(super) fn has_room_for(&self, (low, high): (u32, u32)) -> bool {
        self.slots.find([low, high]).is_some_and(|slot| {
            self.held[slot] == 0
                && self.in_the_way(slot).is_none()
                && (self.holding(2)).all(|pair| self.slots.fits_pair(pair, &[slot], &[]))
        })
    }

    fn network(&self) -> Network {
        let copies = |(slot, &held): (usize, &u8)| std::iter::repeat_n(slot, held.into());
        (self.slots).network(self.held.iter().enumerate().flat_map(copies))
    }

    pub(super) fn board(&self) -> Board {
        Board::lettered(&self.network(), Some(self.slots.points.clone()))
    }

    pub(super) fn moves(&self) -> Vec<EdgeId> {
        let edges_before = |slot: usize| self.held[..slot].iter().copied().map(usize::from).sum();
        (self.played.iter())
            .map(|&slot| EdgeId::from_index(edges_before(slot)))
            .collect()
    }
}
