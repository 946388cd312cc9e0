//! Nim: players take matches from one heap at a time.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::games::{Outcome, Rules, Side};
use crate::text::{Message, msg};

/// What happens to whoever makes the last possible move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Last {
    #[default]
    #[serde(alias = "loses")]
    Loses,
    #[serde(alias = "wins")]
    Wins,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Nim {
    /// The counts that a move may take, sorted and positive; `None` allows any.
    pub take: Option<Vec<u32>>,
    pub last: Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Take {
    /// From 0; files and players number heaps from 1.
    pub heap: u32,
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heaps {
    rules: Arc<Nim>,
    sizes: Vec<u32>,
    to_move: Side,
    /// Counts down from 2 as each player makes a first move.
    openings_left: u8,
    /// These two are kept up to date, so that no move has to go through all the heaps.
    total: u64,
    live_count: usize,
}

impl Nim {
    /// Whether a heap of this size can be taken from.
    pub(super) fn is_live(&self, size: u32) -> bool {
        size >= self.count(0)
    }

    /// How many of the allowed counts are `most` or less.
    pub fn counts_up_to(&self, most: u32) -> u32 {
        let listed = |counts: &Vec<u32>| counts.partition_point(|&count| count <= most) as u32;
        self.take.as_ref().map_or(most, listed)
    }

    /// The allowed count of this rank, from 0 for the smallest.
    pub fn count(&self, rank: u32) -> u32 {
        let listed = |counts: &Vec<u32>| counts[rank as usize];
        self.take.as_ref().map_or(rank + 1, listed)
    }
}

impl Heaps {
    pub fn new(sizes: Vec<u32>, take: Option<Vec<u32>>, last: Last) -> Result<Self, Message> {
        if sizes.is_empty() {
            return Err(msg!("nim-no-heaps"));
        }
        let take = take.map(|mut counts| {
            counts.sort_unstable();
            counts.dedup();
            counts
        });
        if take
            .as_ref()
            .is_some_and(|counts| counts.first().is_none_or(|&least| least == 0))
        {
            return Err(msg!("nim-bad-takes"));
        }
        let none = Self {
            rules: Arc::new(Nim { take, last }),
            sizes: Vec::new(),
            to_move: Side::A,
            openings_left: 2,
            total: 0,
            live_count: 0,
        };
        Ok(none.with_sizes(sizes))
    }

    /// Other heaps, under the same rules and at the same turn.
    pub(super) fn with_sizes(&self, sizes: Vec<u32>) -> Self {
        Self {
            rules: self.rules.clone(),
            total: sizes.iter().copied().map(u64::from).sum(),
            live_count: sizes.iter().filter(|&&it| self.rules.is_live(it)).count(),
            sizes,
            ..*self
        }
    }

    pub fn rules(&self) -> &Nim {
        &self.rules
    }

    pub fn sizes(&self) -> &[u32] {
        &self.sizes
    }

    /// If so, a take need not name its heap.
    pub fn has_one_heap(&self) -> bool {
        self.sizes.len() == 1
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    /// The side to move has not moved yet.
    pub fn is_opening(&self) -> bool {
        self.openings_left > 0
    }

    /// The heaps that can still be taken from, each with its size.
    pub fn live(&self) -> impl Iterator<Item = (u32, u32)> {
        let heaps = (0..).zip(self.sizes.iter().copied());
        heaps.filter(|&(_, size)| self.rules.is_live(size))
    }

    /// The counts that may be taken from a heap of this size, rising.
    pub fn counts(&self, size: u32) -> impl Iterator<Item = u32> {
        let listed = self.rules.take.iter().flatten().copied();
        let any = 1..=if self.rules.take.is_none() { size } else { 0 };
        listed.take_while(move |&count| count <= size).chain(any)
    }
}

impl Rules for Heaps {
    type Move = Take;

    fn to_move(&self) -> Side {
        self.to_move
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.live_count == 0).then(|| match self.rules.last {
            Last::Loses => Outcome::Win(self.to_move),
            Last::Wins => Outcome::Win(self.to_move.other()),
        })
    }

    fn moves(&self) -> Vec<Take> {
        let from = |(heap, &size)| self.counts(size).map(move |count| Take { heap, count });
        (0..).zip(&self.sizes).flat_map(from).collect()
    }

    fn play(&mut self, Take { heap, count }: Take) -> Result<(), Message> {
        let number = u64::from(heap) + 1;
        let Some(&size) = self.sizes.get(heap as usize) else {
            return Err(msg!("no-such-heap", heap = number));
        };
        let listed = |counts: &Vec<u32>| counts.binary_search(&count).is_ok();
        if count == 0 || !self.rules.take.as_ref().is_none_or(listed) {
            return Err(msg!("take-not-allowed", count = count));
        }
        if count > size {
            return Err(msg!(
                "take-too-many",
                count = count,
                heap = number,
                size = size
            ));
        }
        self.sizes[heap as usize] -= count;
        self.total -= u64::from(count);
        self.live_count -= usize::from(!self.rules.is_live(size - count));
        self.to_move = self.to_move.other();
        self.openings_left = self.openings_left.saturating_sub(1);
        Ok(())
    }
}
