//! Other heaps that ask the same.

use super::Heaps;
use crate::games::interface::Variants;
use crate::games::{GameState, Rules, judge};
use crate::rng::Rng;

impl Variants for Heaps {
    fn disguised(&self, _: &mut Rng) -> GameState {
        self.clone().into()
    }

    /// Heaps of about the same sizes under the same rules, with the same winner and as many winning moves.
    fn similar(&self, rng: &mut Rng) -> Option<GameState> {
        let near = |&size: &u32| {
            let reach = (size / 3).max(2);
            let least = size.saturating_sub(reach).max(1);
            least.saturating_add(rng.below(2 * reach as usize + 1) as u32)
        };
        let (sizes, rules) = (self.sizes().iter().map(near).collect(), self.rules());
        let other = GameState::from(Heaps::new(sizes, rules.take.clone(), rules.last).ok()?);
        let (wanted, found) = (judge(&self.clone().into()).ok()?, judge(&other).ok()?);
        let is_alike = wanted.value == found.value
            && wanted.winning_moves.len() == found.winning_moves.len()
            && other.outcome().is_none();
        is_alike.then_some(other)
    }

    fn may_equal(&self, other: &GameState) -> bool {
        let sizes = |heaps: &Self| {
            let mut sizes = heaps.sizes().to_vec();
            sizes.sort_unstable();
            sizes
        };
        other.nim().is_some_and(|other| sizes(self) == sizes(other))
    }
}
