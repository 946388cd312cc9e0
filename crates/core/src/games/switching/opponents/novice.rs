//! A model of a beginner: sees one move ahead, and otherwise likes edges where the current is strong.

use crate::games::switching::{EdgeId, Position};
use crate::games::{Rules, Side};
use crate::graph::currents::{currents, strongest};
use crate::rng::Rng;

/// The pull of an edge without current, beside 1 for the strongest: nothing is out of the question.
const CURIOSITY: f64 = 1e-4;

/// Each move with the chance that it is made. The chances add up to 1.
pub type Odds = Vec<(EdgeId, f64)>;

/// The novice finishes when one edge wins, blocks when one edge would lose, and otherwise picks in
/// proportion to the fourth power of the current. The game must not be over.
pub fn odds(position: &Position) -> Odds {
    let reduced = position.reduced();
    let (edges, [a, b]) = (&reduced.network.edges, reduced.network.terminals);
    let currents = currents(&reduced.network);
    let largest = strongest(&currents);
    let at_a = edges
        .iter()
        .zip(&currents)
        .filter(|(ends, _)| ends.contains(&a));
    let total: f64 = at_a.map(|(_, current)| current.abs()).sum();
    let finishes = |side: Side, edge: usize| match side {
        Side::Red => edges[edge] == [a, b] || edges[edge] == [b, a],
        // Only an edge that lies on every path carries the whole current.
        Side::Green => currents[edge].abs() >= total * (1.0 - 1e-9),
    };
    let urgent = [position.to_move(), position.to_move().other()]
        .into_iter()
        .find(|&side| (0..edges.len()).any(|edge| finishes(side, edge)));
    let pull = |edge: usize| match urgent {
        Some(side) => f64::from(finishes(side, edge)),
        None => {
            let share = currents[edge] / largest;
            (share * share) * (share * share) + CURIOSITY
        }
    };
    let pulls = reduced.edge_ids.into_iter().zip((0..edges.len()).map(pull));
    normalised(pulls.filter(|&(_, pull)| pull > 0.0).collect())
}

pub(super) fn normalised(mut weights: Odds) -> Odds {
    let sum: f64 = weights.iter().map(|&(_, weight)| weight).sum();
    for (_, weight) in &mut weights {
        *weight /= sum;
    }
    weights
}

/// One of the moves, each with its chance.
pub fn draw(odds: &Odds, rng: &mut Rng) -> Option<EdgeId> {
    let mut left = rng.fraction();
    let drawn = odds.iter().find(|&&(_, chance)| {
        left -= chance;
        left < 0.0
    });
    drawn.or(odds.last()).map(|&(edge, _)| edge)
}
