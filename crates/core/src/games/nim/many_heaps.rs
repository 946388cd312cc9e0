//! Follows a Nim of many heaps through a whole game, so that no move has to go through them all.

use std::collections::{BTreeMap, BTreeSet};

use super::rule_of_thumb::choose_given;
use super::{Heaps, Take};
use crate::games::interface::{Tracker, Turn};
use crate::games::list::own;
use crate::games::ranks::Ranks;
use crate::games::{GameState, Move, Opponent, Rules, Values};
use crate::rng::Rng;
use crate::text::Message;

/// Up to this many heaps, going through them all costs little.
pub const FEW_HEAPS: usize = 100;

pub struct ManyHeaps {
    heaps: Heaps,
    /// The heaps that can still be taken from. No set is empty.
    by_size: BTreeMap<u32, BTreeSet<u32>>,
    takes: Ranks,
}

impl ManyHeaps {
    pub(super) fn new(heaps: &Heaps) -> Self {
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

    fn nth_move(&self, index: u64) -> Option<Move> {
        let (heap, rank) = self.takes.find(index)?;
        let (heap, count) = (heap as u32, self.heaps.rules().count(rank as u32));
        Some(Move::Take(Take { heap, count }))
    }

    fn by_rule(&self, rule: Opponent, previous: Option<Move>) -> Option<Move> {
        let &largest = self.by_size.values().next_back()?.first()?;
        let take = choose_given(rule, largest, &self.heaps, previous.and_then(Move::take));
        Some(Move::Take(take))
    }

    /// What `choose` picks when it sees only the first two or three heaps of each size. The same
    /// takes win there: equal heaps cancel in pairs, and one that stays shows that they were there,
    /// which matters where the last match loses.
    fn by_sample(&self, choose: impl FnOnce(&GameState) -> Option<Move>) -> Option<Move> {
        let sets = self.by_size.values();
        let mut shown: Vec<u32> = (sets.flat_map(|it| it.iter().take(2 + it.len() % 2)))
            .copied()
            .collect();
        shown.sort_unstable();
        let sizes = shown.iter().map(|&it| self.heaps.sizes()[it as usize]);
        let sample = self.heaps.with_sizes(sizes.collect()).into();
        let Take { heap, count } = choose(&sample)?.take()?;
        let heap = shown[heap as usize];
        Some(Move::Take(Take { heap, count }))
    }
}

impl Tracker for ManyHeaps {
    fn play(&mut self, choice: Move) -> Result<(), Message> {
        let take = own(choice.take())?;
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

    fn choose(&self, opponent: Opponent, turn: Turn) -> Option<Move> {
        match opponent {
            Opponent::TakeOne | Opponent::Copy | Opponent::Complement => {
                self.by_rule(opponent, turn.previous)
            }
            Opponent::Random => self.nth_move(Rng::new(turn.seed).below_u64(self.takes.total())),
            _ => self.by_sample(|state| state.choose(opponent, Turn { state, ..turn })),
        }
    }

    fn best_move(&self, values: &Values) -> Option<Move> {
        self.by_sample(|sample| values.best_move(sample))
    }
}
