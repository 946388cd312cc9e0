//! Bouton's rules, applied to the Grundy values of the heaps.
//!
//! Where the last match wins that is the Sprague–Grundy theorem. Where it loses it holds for every
//! set of takes too (Ferguson, 1974), so combinations of heaps are never enumerated.

use super::grundy::Grundy;
use super::{Heaps, Last, Take};
use crate::games::{Rules, Side};

/// All that Bouton's rules ask about some heaps.
#[derive(Clone, Copy, Default)]
struct Sum {
    xor: u32,
    above_one: usize,
}

impl Sum {
    fn of(heaps: &Heaps, grundy: &Grundy) -> Self {
        let values = heaps.sizes().iter().map(|&size| grundy.of(size));
        values.fold(Self::default(), |sum, value| sum.replacing(0, value))
    }

    fn replacing(self, old: u32, new: u32) -> Self {
        Self {
            xor: self.xor ^ old ^ new,
            above_one: self.above_one + usize::from(new > 1) - usize::from(old > 1),
        }
    }

    /// The value that one more heap must have for the mover to lose.
    fn missing(self, last: Last) -> u32 {
        self.xor ^ u32::from(last == Last::Loses && self.above_one == 0)
    }
}

pub fn mover_loses(heaps: &Heaps, grundy: &Grundy) -> bool {
    Sum::of(heaps, grundy).missing(heaps.rules().last) == 0
}

/// Who wins with best play, at the start and after each of these legal takes.
pub fn winners_along(start: &Heaps, takes: &[Take], grundy: &Grundy) -> Vec<Side> {
    let winner = |sum: Sum, mover: Side| match sum.missing(start.rules().last) {
        0 => mover.other(),
        _ => mover,
    };
    let mut sizes = start.sizes().to_vec();
    let (mut sum, mut mover) = (Sum::of(start, grundy), start.to_move());
    let mut winners = vec![winner(sum, mover)];
    for take in takes {
        let size = &mut sizes[take.heap as usize];
        sum = sum.replacing(grundy.of(*size), grundy.of(*size - take.count));
        *size -= take.count;
        mover = mover.other();
        winners.push(winner(sum, mover));
    }
    winners
}

/// Sorted.
pub fn winning_takes(heaps: &Heaps, grundy: &Grundy) -> Vec<Take> {
    let sum = Sum::of(heaps, grundy);
    let mut takes = Vec::new();
    for (heap, size) in heaps.live() {
        let value = grundy.of(size);
        let wanted = sum.replacing(value, 0).missing(heaps.rules().last);
        let take = |count| Take { heap, count };
        match grundy {
            Grundy::Size => takes.extend((wanted < size).then(|| take(size - wanted))),
            Grundy::Remainder(_) | Grundy::Table { .. } => {
                let wins = |count: &u32| grundy.of(size - count) == wanted;
                takes.extend(heaps.counts(size).filter(wins).map(take));
            }
        }
    }
    takes
}
