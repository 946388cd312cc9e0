//! A puzzle in the making: edges in the slots of a frame, and small changes that keep their numbers.

use std::rc::Rc;

use super::frame::{Frame, SlotSet};
use crate::games::Side;
use crate::games::switching::{Board, Colour, Position};
use crate::generator::scaffold::{Order, is_sound};
use crate::graph::Network;
use crate::rng::Rng;

const MOST_AT_A_VERTEX: u32 = 6;

/// What no change to a draft alters.
#[derive(Clone, Copy)]
pub(super) struct Counts {
    pub(super) edges: usize,
    pub(super) red: usize,
    pub(super) green: usize,
    pub(super) most_pairs: usize,
    pub(super) most_long: usize,
}

#[derive(Clone)]
pub(super) struct Draft {
    frame: Rc<Frame>,
    counts: Counts,
    /// Sorted by their slots. The two of a pair share one.
    edges: Vec<(usize, Colour)>,
}

impl Draft {
    /// The rim, then edges at random, short ones first. `None` if they do not make a sound board.
    pub(super) fn new(frame: &Rc<Frame>, counts: Counts, rng: &mut Rng) -> Option<Self> {
        let mut slots = frame.slots.fill(Order::ShortFirst, None, rng).concat();
        slots.truncate(counts.edges - rng.below(counts.most_pairs.min(2) + 1));
        rng.shuffle(&mut slots);
        slots.extend_from_within(..counts.edges.checked_sub(slots.len())?.min(slots.len()));
        rng.shuffle(&mut slots);
        let colours = std::iter::repeat_n(Colour::Red, counts.red)
            .chain(std::iter::repeat_n(Colour::Green, counts.green))
            .chain(std::iter::repeat(Colour::Black));
        let edges = Vec::from_iter(slots.into_iter().zip(colours));
        let frame = Rc::clone(frame);
        let draft = Self {
            frame,
            counts,
            edges,
        };
        draft.checked().filter(|it| it.edges.len() == counts.edges)
    }

    /// With one edge moved, or two colours exchanged. `None` where that spoils the board.
    pub(super) fn changed(&self, rng: &mut Rng) -> Option<Self> {
        let mut next = self.clone();
        let mut edge = rng.below(self.edges.len());
        if self.edges[edge].1 != Colour::Black && rng.below(3) > 0 {
            let other = rng.below(self.edges.len());
            (next.edges[edge].1, next.edges[other].1) = (self.edges[other].1, self.edges[edge].1);
        } else {
            let slot = rng.below(self.frame.clashes.len());
            let is_in_the_way = |it: &(usize, Colour)| self.frame.clashes[slot] >> it.0 & 1 == 1;
            edge = self.edges.iter().position(is_in_the_way).unwrap_or(edge);
            next.edges[edge].0 = slot;
        }
        next.checked().filter(|it| it.edges != self.edges)
    }

    /// If it is clearly drawn and evenly filled, with every edge on some path from A to B.
    fn checked(mut self) -> Option<Self> {
        self.edges.sort_by_key(|it| it.0);
        let (frame, used) = (&self.frame, self.used());
        let mut pairs: SlotSet = 0;
        for in_a_slot in self.edges.chunk_by(|one, other| one.0 == other.0) {
            match *in_a_slot {
                [(slot, _)] | [(slot, _), _] if frame.clashes[slot] & used != 0 => return None,
                [_] => {}
                [(slot, Colour::Black), (_, Colour::Black)] => {
                    let [by_edges, by_pairs] = frame.crowding[slot];
                    if by_edges & used != 0 || by_pairs & pairs != 0 {
                        return None;
                    }
                    pairs |= 1 << slot;
                }
                _ => return None,
            }
        }
        let is_clear = frame.rim & !used == 0
            && pairs.count_ones() as usize <= self.counts.most_pairs
            && (frame.long & used).count_ones() as usize <= self.counts.most_long;
        let network = is_clear.then(|| self.network())?;
        let is_even = network.degrees().iter().all(|&it| it <= MOST_AT_A_VERTEX);
        (is_even && is_sound(&network)).then_some(self)
    }

    fn used(&self) -> SlotSet {
        self.edges.iter().fold(0, |set, it| set | 1 << it.0)
    }

    fn network(&self) -> Network {
        Network {
            terminals: self.frame.terminals,
            ..self.frame.slots.network(self.edges.iter().map(|it| it.0))
        }
    }

    /// The ends of every edge that could be added without a crossing.
    pub(super) fn clear_lines(&self) -> Vec<[u32; 2]> {
        let (used, lines) = (self.used(), self.frame.lines.iter());
        lines.filter(|it| it.1 & used == 0).map(|it| it.0).collect()
    }

    pub(super) fn position(&self, to_move: Side) -> Position {
        let board = Board::lettered(&self.network(), Some(self.frame.points.clone()));
        Position::coloured(board, self.edges.iter().map(|it| it.1).collect(), to_move)
    }
}
