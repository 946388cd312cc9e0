//! Follows a Nim of many heaps through a whole game, so that no move has to go through them all.

use std::collections::{BTreeMap, BTreeSet};

use super::ranks::Ranks;
use super::strategy::Rule;
use super::{Heaps, Take};
use crate::games::{Game, GameState, Move};
use crate::text::{Message, msg};

/// Up to this many heaps, going through them all costs little.
pub const FEW_HEAPS: usize = 100;

pub struct ManyHeaps {
    heaps: Heaps,
    /// The heaps that can still be taken from. No set is empty.
    by_size: BTreeMap<u32, BTreeSet<u32>>,
    takes: Ranks,
}

impl ManyHeaps {
    /// `None` for a few heaps, and for the other games.
    pub fn of(state: &GameState) -> Option<Self> {
        match state {
            GameState::Nim(heaps) if heaps.sizes().len() > FEW_HEAPS => Some(Self::new(heaps)),
            GameState::Switching(_) | GameState::Nim(_) | GameState::Digraph(_) => None,
        }
    }

    fn new(heaps: &Heaps) -> Self {
        let mut by_size = BTreeMap::<_, BTreeSet<_>>::new();
        for (heap, size) in heaps.live() {
            by_size.entry(size).or_default().insert(heap);
        }
        let takes = |&size| u64::from(heaps.rules().counts_up_to(size));
        Self {
            heaps: heaps.clone(),
            by_size,
            takes: Ranks::new(heaps.sizes().iter().map(takes)),
        }
    }

    pub fn play(&mut self, choice: Move) -> Result<(), Message> {
        let take = choice.take().ok_or_else(|| msg!("move-of-another-game"))?;
        self.heaps.play(take)?;
        let left = self.heaps.sizes()[take.heap as usize];
        let (size, rules) = (left + take.count, self.heaps.rules());
        let gone = rules.counts_up_to(size) - rules.counts_up_to(left);
        self.takes.remove(take.heap as usize, gone.into());
        let equals = self.by_size.entry(size).or_default();
        equals.remove(&take.heap);
        if equals.is_empty() {
            self.by_size.remove(&size);
        }
        if rules.is_live(left) {
            self.by_size.entry(left).or_default().insert(take.heap);
        }
        Ok(())
    }

    pub fn move_count(&self) -> u64 {
        self.takes.total()
    }

    pub fn nth_move(&self, index: u64) -> Option<Move> {
        let (heap, rank) = self.takes.find(index)?;
        let (heap, count) = (heap as u32, self.heaps.rules().count(rank as u32));
        Some(Move::Take(Take { heap, count }))
    }

    pub fn by_rule(&self, rule: Rule, previous: Option<Move>) -> Option<Move> {
        let &largest = self.by_size.values().next_back()?.first()?;
        let take = rule.choose_given(largest, &self.heaps, previous.and_then(Move::take));
        Some(Move::Take(take))
    }

    /// What `choose` picks when it sees only the first two or three heaps of each size. The same
    /// takes win there: equal heaps cancel in pairs, and one that stays shows that they were there,
    /// which matters where the last match loses.
    pub fn by_sample(&self, choose: impl FnOnce(&GameState) -> Option<Move>) -> Option<Move> {
        let sets = self.by_size.values();
        let mut shown: Vec<u32> = (sets.flat_map(|it| it.iter().take(2 + it.len() % 2)))
            .copied()
            .collect();
        shown.sort_unstable();
        let sizes = shown.iter().map(|&it| self.heaps.sizes()[it as usize]);
        let sample = GameState::Nim(self.heaps.with_sizes(sizes.collect()));
        let Take { heap, count } = choose(&sample)?.take()?;
        let heap = shown[heap as usize];
        Some(Move::Take(Take { heap, count }))
    }
}
