//! Nim's three strategies that need no solver. A `rule` is `TakeOne`, `Copy` or `Complement`.

use std::cmp::Reverse;

use super::{Heaps, Take};
use crate::games::Opponent;

/// The rules were made for one heap and takes of 1 to 3. Elsewhere they answer in the heap that
/// the opponent took from, or else the largest, with the nearest allowed count.
pub(super) fn choose(rule: Opponent, heaps: &Heaps, previous: Option<Take>) -> Option<Take> {
    let (largest, _) = heaps.live().min_by_key(|&(_, size)| Reverse(size))?;
    Some(choose_given(rule, largest, heaps, previous))
}

/// `largest` is the first of the largest heaps, and the game is not over.
pub(super) fn choose_given(
    rule: Opponent,
    largest: u32,
    heaps: &Heaps,
    previous: Option<Take>,
) -> Take {
    let (rules, sizes) = (heaps.rules(), heaps.sizes());
    let is_live = |&heap: &u32| (sizes.get(heap as usize)).is_some_and(|&it| rules.is_live(it));
    let answered = previous.map(|take| take.heap).filter(is_live);
    let heap = answered.unwrap_or(largest);
    let asked = asks(rule, heaps, previous.map(|take| take.count));
    let most = asked.min(sizes[heap as usize]);
    let count = rules.count(rules.counts_up_to(most).saturating_sub(1));
    Take { heap, count }
}

fn asks(rule: Opponent, heaps: &Heaps, previous: Option<u32>) -> u32 {
    match (rule, previous) {
        (Opponent::Copy, _) if heaps.is_opening() => 2,
        (Opponent::Copy, Some(count)) if heaps.total() > 5 => count,
        (Opponent::Complement, Some(count)) => 4u32.saturating_sub(count).max(1),
        (Opponent::Complement, None) => ((heaps.total() - 1) % 4).max(1) as u32,
        _ => 1,
    }
}
