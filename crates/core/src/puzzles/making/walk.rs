//! Changes a draft, an edge at a time, until it misses by nothing.

use super::draft::Draft;
use super::plan::Plan;
use crate::rng::Rng;

/// A frame that gives no finished draft in so many is seldom worth more.
pub(super) const STEPS: usize = 2_500;
/// A change that misses by one more is taken once in so many times, to get out of a dead end.
const ODDS_AGAINST_WORSE: usize = 8;

/// The next finished draft after `start`, for as long as the `steps` last. `off` is
/// the miss of `start`.
pub(super) fn walk(
    plan: Plan,
    start: &Draft,
    mut off: usize,
    steps: &mut usize,
    rng: &mut Rng,
) -> Option<Draft> {
    let mut draft = start.clone();
    while *steps > 0 {
        *steps -= 1;
        let Some(next) = draft.changed(rng) else {
            continue;
        };
        let limit = off.saturating_add(leeway(rng));
        match plan.miss(&next, limit) {
            0 => return Some(next),
            near if near <= limit => (draft, off) = (next, near),
            _ => {}
        }
    }
    None
}

/// By how much the next change may be worse.
pub(super) fn leeway(rng: &mut Rng) -> usize {
    (0..)
        .take_while(|_| rng.below(ODDS_AGAINST_WORSE) == 0)
        .count()
}
