//! Defends a lost position by steering to where the natural-looking replies lose.

use super::{Foresight, after, by_current, cost};
use crate::ai::novice::{self, Odds, normalised};
use crate::rules::Game;
use crate::rules::switching::{EdgeId, Position};
use crate::solver::switching::winning_moves;
use crate::work::Control;

/// For one move. Every level deeper gets less than half, which bounds the recursion.
const BUDGET: usize = 6_000;
/// The most moves that are looked at in one position.
const WIDTH: usize = 16;
/// What the strongest current is worth beside a sure trap. Where no trap is left it decides, so
/// that the defence goes down fighting.
const FIGHT: f64 = 0.03;
/// It varies among this many of its best moves, as far as they are `NEARLY` as good as the best.
const VARIETY: usize = 3;
const NEARLY: f64 = 0.5;

struct Trap {
    edge: EdgeId,
    position: Position,
    /// The chance that the other side throws the win away, as far as we have looked.
    blunder: f64,
    fight: f64,
    /// The replies that keep the win, with their chances.
    safe_replies: Odds,
}

impl Trap {
    fn worth(&self) -> f64 {
        self.blunder + self.fight
    }
}

pub(super) fn odds(position: &Position, foresight: Foresight, control: &Control) -> Odds {
    let traps = match foresight {
        Foresight::Glance => best_traps(position, WIDTH / 2, 0, control),
        Foresight::Full => best_traps(position, WIDTH, BUDGET, control),
    };
    let best = traps.first().map_or(0.0, Trap::worth);
    let good = traps.iter().filter(|trap| trap.worth() >= NEARLY * best);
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
            trap.blunder += later_blunder(trap, left / deepened, one_level, control);
        }
        traps.sort_by(best_first);
    }
    traps
}

fn set_trap(position: &Position, edge: EdgeId, share: f64) -> Trap {
    let position = after(position, edge);
    let winning = winning_moves(&position);
    let mut safe_replies = expected_replies(&position);
    safe_replies.retain(|(reply, _)| winning.binary_search(reply).is_ok());
    let safe: f64 = safe_replies.iter().map(|&(_, chance)| chance).sum();
    Trap {
        edge,
        position,
        blunder: (1.0 - safe).max(0.0),
        fight: FIGHT * share * share,
        safe_replies,
    }
}

/// The novice's, made twice as keen on the current: a trap should catch a careful player too.
fn expected_replies(position: &Position) -> Odds {
    let odds = novice::odds(position).into_iter();
    normalised(odds.map(|(edge, chance)| (edge, chance * chance)).collect())
}

/// The chance that the trap is escaped and a later one is not. The likeliest escapes stand for all.
fn later_blunder(trap: &mut Trap, budget: usize, one_level: usize, control: &Control) -> f64 {
    let replies = &mut trap.safe_replies;
    replies.sort_by(|left, right| right.1.total_cmp(&left.1));
    replies.truncate((budget / one_level).min(3));
    let likeliest = replies.first().map_or(0.0, |&(_, chance)| chance);
    replies.retain(|&(_, chance)| chance >= 0.2 * likeliest);
    let share = budget / replies.len().max(1);
    let follow = |(reply, chance): (EdgeId, f64)| {
        let next = after(&trap.position, reply);
        if next.outcome().is_some() {
            return 0.0;
        }
        let traps = best_traps(&next, WIDTH, share, control);
        chance * traps.first().map_or(0.0, |best| best.blunder)
    };
    let later: f64 = normalised(replies.clone()).into_iter().map(follow).sum();
    (1.0 - trap.blunder) * later
}
