//! Estimates a model player's chance of winning.
//!
//! Playing whole games would need thousands of them to see a chance of one in a thousand. Instead
//! all games advance together, as a set of positions with their chances. Games that meet in one
//! position merge, and when the set grows too wide it is thinned without bias.

use std::ops::Range;

use indexmap::IndexMap;

use super::Model;
use crate::cancel::Control;
use crate::games::switching::opponents::machine;
use crate::games::switching::opponents::novice::Odds;
use crate::games::switching::opponents::perfect::{self, Foresight};
use crate::games::switching::solver::{can_fold, winner, winning_moves};
use crate::games::switching::{EdgeId, Position};
use crate::games::{Opponent, Outcome, Rules, Side};
use crate::rng::Rng;

pub(super) struct Estimate<'a> {
    pub(super) model: Model,
    pub(super) human: Side,
    pub(super) opponent: Opponent,
    pub(super) foresight: Foresight,
    /// In how many positions the opponent is asked for each of its moves.
    pub(super) width: usize,
    /// In bits. The games are left unfinished once the figure is sure to lie outside.
    pub(super) of_interest: Range<f64>,
    pub(super) control: &'a Control,
}

/// Things with the chance that a game comes to them.
type Weighted<T> = Vec<(T, f64)>;

impl Estimate<'_> {
    /// In bits.
    pub(super) fn of(&self, start: &Position) -> Option<f64> {
        if winner(start) != self.human {
            return None;
        }
        let rng = &mut Rng::new(0);
        // A game that is still won after so many moves counts as won, which bounds the work on any board.
        let most_moves = (200_000 / start.board().edge_count().max(1)).min(120);
        let mut won = 0.0;
        // By who wins with best play. They are thinned apart, so the chance is never zero.
        let (mut winning, mut losing) = (vec![(start.clone(), 1.0)], Vec::new());
        let mut mover = start.to_move();
        for _ in 0..most_moves {
            let (mut keep_winning, mut leave_losing) = (Vec::new(), Vec::new());
            for (position, reach) in winning.iter().chain(&losing) {
                if self.control.is_cancelled() {
                    return None;
                }
                if let Some(outcome) = position.outcome() {
                    won += reach * f64::from(outcome == Outcome::Win(self.human));
                    continue;
                }
                let good = winning_moves(position);
                // Once the adept can fold it cannot lose, so the rest need not be played.
                if self.model == Model::Adept && mover == self.human && can_fold(position, &good) {
                    won += reach;
                    continue;
                }
                for (edge, chance) in self.odds(position, rng) {
                    let step = ((position, edge), reach * chance);
                    if good.binary_search(&edge).is_ok() == (mover == self.human) {
                        keep_winning.push(step);
                    } else if self.opponent != Opponent::Perfect {
                        leave_losing.push(step);
                    }
                }
            }
            // Asking a model player costs little, so its turns can be followed more widely.
            let width = self.width * if mover == self.human { 1 } else { 3 };
            (winning, losing) = (
                advance(keep_winning, width, rng),
                advance(leave_losing, width, rng),
            );
            mover = mover.other();
            let at_best = won + total(&winning) + total(&losing);
            if bits(won) < self.of_interest.start || bits(at_best) > self.of_interest.end {
                break;
            }
        }
        (!self.control.is_cancelled()).then(|| bits(won + total(&winning)))
    }

    fn odds(&self, position: &Position, rng: &mut Rng) -> Odds {
        let equally_likely = match self.opponent {
            _ if position.to_move() == self.human => return self.model.odds(position),
            Opponent::Perfect => return perfect::odds(position, self.foresight, self.control),
            Opponent::Machine => machine::favourites(position),
            other => Vec::from_iter(other.choose_edge(position, rng.seed(), self.control)),
        };
        let chance = 1.0 / equally_likely.len() as f64;
        equally_likely.into_iter().map(|it| (it, chance)).collect()
    }
}

fn bits(chance: f64) -> f64 {
    libm::log2(1.0 / chance.min(1.0))
}

fn total<T>(things: &[(T, f64)]) -> f64 {
    things.iter().map(|(_, chance)| chance).sum()
}

fn advance(
    steps: Weighted<(&Position, EdgeId)>,
    width: usize,
    rng: &mut Rng,
) -> Weighted<Position> {
    let mut merged = IndexMap::new();
    for ((position, edge), chance) in thin(steps, 6 * width, rng) {
        if let Ok(next) = position.after(edge) {
            merged
                .entry(next.colours().to_vec())
                .or_insert((next, 0.0))
                .1 += chance;
        }
    }
    thin(merged.into_values().collect(), width, rng)
}

/// Keeps `width` things with the same total chance. The likely ones stay as they are; the rest are
/// drawn at even steps through their chances, and each stands for one step.
fn thin<T>(mut things: Weighted<T>, width: usize, rng: &mut Rng) -> Weighted<T> {
    if things.len() <= width {
        return things;
    }
    things.sort_by(|left, right| right.1.total_cmp(&left.1));
    let mut rest = total(&things[width..]);
    let mut kept = width;
    while kept > 0 && (kept == width || things[kept - 1].1 < rest / (width - kept) as f64) {
        kept -= 1;
        rest += things[kept].1;
    }
    let step = rest / (width - kept) as f64;
    let mut until_next = step * rng.fraction();
    for (thing, chance) in things.split_off(kept) {
        until_next -= chance;
        if until_next < 0.0 {
            until_next += step;
            things.push((thing, step));
        }
    }
    things
}
