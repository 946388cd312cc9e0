//! Nim's three strategies that need no solver.

use std::cmp::Reverse;

use super::{Heaps, Take};
use crate::games::Opponent;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    TakeOne,
    Copy,
    Complement,
}

impl Rule {
    pub fn of(opponent: Opponent) -> Option<Self> {
        match opponent {
            Opponent::TakeOne => Some(Self::TakeOne),
            Opponent::Copy => Some(Self::Copy),
            Opponent::Complement => Some(Self::Complement),
            _ => None,
        }
    }

    /// The rules were made for one heap and takes of 1 to 3. Elsewhere they answer in the heap that
    /// the opponent took from, or else the largest, with the nearest allowed count.
    pub fn choose(self, heaps: &Heaps, previous: Option<Take>) -> Option<Take> {
        let (largest, _) = heaps.live().min_by_key(|&(_, size)| Reverse(size))?;
        Some(self.choose_given(largest, heaps, previous))
    }

    /// `largest` is the first of the largest heaps, and the game is not over.
    pub(super) fn choose_given(self, largest: u32, heaps: &Heaps, previous: Option<Take>) -> Take {
        let (rules, sizes) = (heaps.rules(), heaps.sizes());
        let is_live = |&heap: &u32| (sizes.get(heap as usize)).is_some_and(|&it| rules.is_live(it));
        let answered = previous.map(|take| take.heap).filter(is_live);
        let heap = answered.unwrap_or(largest);
        let asked = self.asks(heaps, previous.map(|take| take.count));
        let most = asked.min(sizes[heap as usize]);
        let count = rules.count(rules.counts_up_to(most).saturating_sub(1));
        Take { heap, count }
    }

    fn asks(self, heaps: &Heaps, previous: Option<u32>) -> u32 {
        match (self, previous) {
            (Self::Copy, _) if heaps.is_opening() => 2,
            (Self::Copy, Some(count)) if heaps.total() > 5 => count,
            (Self::TakeOne | Self::Copy, _) => 1,
            (Self::Complement, Some(count)) => 4u32.saturating_sub(count).max(1),
            (Self::Complement, None) => ((heaps.total() - 1) % 4).max(1) as u32,
        }
    }
}
