//! The opponent that never lets a win go: it finishes briskly, and sets traps when it is lost.

mod finish;
#[cfg(test)]
mod tests;
mod traps;

use super::novice::{Odds, draw};
use crate::cancel::Control;
use crate::games::switching::solver::winning_moves;
use crate::games::switching::{EdgeId, Position};
use crate::graph::currents::{currents, strongest};
use crate::rng::Rng;

/// How far it looks for traps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foresight {
    /// One reply ahead, after a few moves only: a quick likeness, for sifting many boards.
    Glance,
    Full,
}

pub(crate) fn choose(position: &Position, rng: &mut Rng, control: &Control) -> Option<EdgeId> {
    draw(&odds(position, Foresight::Full, control), rng)
}

/// The moves that it chooses among. Only that last choice depends on the seed, so the difficulty
/// measure can weigh them all. The game must not be over.
pub fn odds(position: &Position, foresight: Foresight, control: &Control) -> Odds {
    let winning = winning_moves(position);
    if winning.is_empty() {
        traps::odds(position, foresight, control)
    } else {
        finish::odds(position, &winning, control)
    }
}

/// The edges that `admit` lets through, strongest current first, each with its share of the
/// strongest. One edge stands for all that are parallel to it.
fn by_current(position: &Position, admit: impl Fn(EdgeId) -> bool) -> Vec<(EdgeId, f64)> {
    let reduced = position.reduced();
    let currents = currents(&reduced.network);
    let largest = strongest(&currents);
    let mut ranked: Vec<_> = (reduced.network.edges.iter().zip(currents))
        .zip(reduced.edge_ids)
        .filter(|&(_, edge)| admit(edge))
        .map(|((&[from, to], current), edge)| {
            (current.abs() / largest, [from.min(to), from.max(to)], edge)
        })
        .collect();
    ranked.sort_by(|left, right| right.0.total_cmp(&left.0).then(left.1.cmp(&right.1)));
    ranked.dedup_by_key(|&mut (_, ends, _)| ends);
    let ranked = ranked.into_iter();
    ranked.map(|(share, _, edge)| (edge, share)).collect()
}

/// What looking at one position costs, in the unit of the budgets: about its number of edges.
fn cost(position: &Position) -> usize {
    position.board().edge_count() + 10
}
