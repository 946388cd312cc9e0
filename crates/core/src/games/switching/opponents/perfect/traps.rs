//! Defends a lost position by steering to where no reply folds, and the natural-looking ones lose.

use super::{Foresight, by_current, cost};
use crate::cancel::Control;
use crate::games::Rules;
use crate::games::codec::after_all;
use crate::games::switching::opponents::novice::{self, Odds, normalised};
use crate::games::switching::solver::{can_fold, winning_moves};
use crate::games::switching::{EdgeId, Position};

/// For one move. Every level deeper gets less than half, which bounds the recursion.
const BUDGET: usize = 6_000;
/// The most moves that are looked at in one position.
const WIDTH: usize = 16;
/// What the strongest current is worth beside a sure trap. Where no trap is left it decides, so
/// that the defence goes down fighting.
const FIGHT: f64 = 0.03;
/// What catching the adept is worth beside catching the novice. It can only be caught in a knot,
/// and is safe for good once the board folds.
const ADEPT: f64 = 2.0;
/// What a knot is worth with no trap in sight: one may come up later.
const KNOT: f64 = 0.1;
/// It varies among this many of its best moves, as far as they are `NEARLY` as good as the best.
const VARIETY: usize = 3;
const NEARLY: f64 = 0.5;

struct Trap {
    edge: EdgeId,
    position: Position,
    /// Whether the other side has no reply that wins by pairs or series alone.
    is_knot: bool,
    /// The chance that the other side throws the win away, as far as we have looked.
    blunder: f64,
    /// The part of that chance that comes before the board folds.
    blunder_in_knot: f64,
    fight: f64,
    /// The replies that keep the win, with their chances.
    safe_replies: Odds,
}

impl Trap {
    fn worth(&self) -> f64 {
        let knot = KNOT * f64::from(self.is_knot);
        self.blunder + ADEPT * self.blunder_in_knot + knot + self.fight
    }
}

pub(super) fn odds(position: &Position, foresight: Foresight, control: &Control) -> Odds {
    let traps = match foresight {
        Foresight::Glance => best_traps(position, WIDTH / 2, 0, control),
        Foresight::Full => best_traps(position, WIDTH, BUDGET, control),
    };
    let Some(best) = traps.first() else {
        return Vec::new();
    };
    // A knot is never given up for the sake of variety.
    let is_good = |it: &&Trap| it.worth() >= NEARLY * best.worth() && it.is_knot >= best.is_knot;
    let good = traps.iter().filter(is_good);
    let weight = |trap: &Trap| (trap.edge, trap.worth() * trap.worth());
    normalised(good.take(VARIETY).map(weight).collect())
}

/// Best first. Looks one reply ahead after each move, then spends what is left on the best few.
fn best_traps(position: &Position, width: usize, budget: usize, control: &Control) -> Vec<Trap> {
    let mut moves = by_current(position, |_| true);
    // An edge without current would look like giving up.
    moves.retain(|&(_, share)| share > 1e-6);
    moves.truncate((4 * BUDGET / cost(position)).clamp(1, width));
    let mut traps: Vec<Trap> = (moves.into_iter())
        .take_while(|_| !control.is_cancelled())
        .map(|(edge, share)| set_trap(position, edge, share))
        .collect();
    let best_first = |left: &Trap, right: &Trap| right.worth().total_cmp(&left.worth());
    traps.sort_by(best_first);

    let one_level = (traps.len() * cost(position)).max(1);
    let left = budget.saturating_sub(one_level);
    let deepened = (left / one_level).min(traps.len()).min(5);
    if deepened >= 2 {
        for trap in &mut traps[..deepened] {
            add_later_blunders(trap, left / deepened, one_level, control);
        }
        traps.sort_by(best_first);
    }
    traps
}

fn set_trap(position: &Position, edge: EdgeId, share: f64) -> Trap {
    let position = after_all(position, [edge]);
    let winning = winning_moves(&position);
    let mut safe_replies = expected_replies(&position);
    safe_replies.retain(|(reply, _)| winning.binary_search(reply).is_ok());
    let safe: f64 = safe_replies.iter().map(|&(_, chance)| chance).sum();
    let blunder = (1.0 - safe).max(0.0);
    let is_knot = !winning.is_empty() && !can_fold(&position, &winning);
    Trap {
        edge,
        position,
        is_knot,
        blunder,
        blunder_in_knot: blunder * f64::from(is_knot),
        fight: FIGHT * share * share,
        safe_replies,
    }
}

/// The novice's, made twice as keen on the current: a trap should catch a careful player too.
fn expected_replies(position: &Position) -> Odds {
    let odds = novice::odds(position).into_iter();
    normalised(odds.map(|(edge, chance)| (edge, chance * chance)).collect())
}

/// Counts the games that escape the trap but not a later one. The likeliest escapes stand for all.
fn add_later_blunders(trap: &mut Trap, budget: usize, one_level: usize, control: &Control) {
    let replies = &mut trap.safe_replies;
    replies.sort_by(|left, right| right.1.total_cmp(&left.1));
    replies.truncate((budget / one_level).min(3));
    let likeliest = replies.first().map_or(0.0, |&(_, chance)| chance);
    replies.retain(|&(_, chance)| chance >= 0.2 * likeliest);
    let share = budget / replies.len().max(1);
    let escape = 1.0 - trap.blunder;
    for (reply, chance) in normalised(replies.clone()) {
        let next = after_all(&trap.position, [reply]);
        if next.outcome().is_none()
            && let Some(later) = best_traps(&next, WIDTH, share, control).first()
        {
            trap.blunder += escape * chance * later.blunder;
            if trap.is_knot {
                trap.blunder_in_knot += escape * chance * later.blunder_in_knot;
            }
        }
    }
}
