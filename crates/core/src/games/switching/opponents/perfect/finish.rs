//! Picks, among winning moves, those that end the game soonest.

use super::{by_current, cost};
use crate::cancel::Control;
use crate::games::Rules;
use crate::games::codec::after_all;
use crate::games::switching::opponents::novice::{Odds, normalised};
use crate::games::switching::solver::winning_moves;
use crate::games::switching::{EdgeId, Position};

/// For all the rehearsals of one move together.
const BUDGET: usize = 120_000;
const MOST_REHEARSALS: usize = 10;

/// Rehearses the rest of the game after each of the most natural winning moves.
pub(super) fn odds(position: &Position, winning: &[EdgeId], control: &Control) -> Odds {
    let mut ranked = by_current(position, |edge| winning.binary_search(&edge).is_ok());
    // A rehearsal lasts about half as many moves as there are edges.
    let affordable = 2 * BUDGET / cost(position) / cost(position);
    ranked.truncate(affordable.clamp(1, MOST_REHEARSALS));
    if let [(only, _)] = ranked[..] {
        return vec![(only, 1.0)];
    }
    let length = |&(edge, _): &(EdgeId, f64)| moves_left(after_all(position, [edge]), control);
    let lengths: Vec<usize> = ranked.iter().map(length).collect();
    let shortest = lengths.iter().copied().min().unwrap_or_default();
    let mut quickest: Odds = (ranked.into_iter().zip(lengths))
        .filter_map(|(choice, length)| (length == shortest).then_some(choice))
        .collect();
    let strongest = quickest.first().map_or(0.0, |&(_, share)| share);
    quickest.retain(|&(_, share)| share >= 0.8 * strongest);
    normalised(quickest.into_iter().map(|(edge, _)| (edge, 1.0)).collect())
}

/// With both sides following the current, and the winner keeping to winning moves.
fn moves_left(mut position: Position, control: &Control) -> usize {
    let mut count = 0;
    while position.outcome().is_none() && !control.is_cancelled() {
        let winning = winning_moves(&position);
        let admit = |edge| winning.is_empty() || winning.binary_search(&edge).is_ok();
        let Some(&(edge, _)) = by_current(&position, admit).first() else {
            break;
        };
        position = after_all(&position, [edge]);
        count += 1;
    }
    count
}
