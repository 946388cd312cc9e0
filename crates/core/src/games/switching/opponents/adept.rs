//! A model of a player who sees every pair and series, and is a novice where they run out.

use super::novice::{self, Odds, normalised};
use crate::games::switching::Position;
use crate::games::switching::solver::folding_moves;

/// Any move that folds in its favour, or else the novice's. The game must not be over.
pub fn odds(position: &Position) -> Odds {
    let folding = folding_moves(position);
    if folding.is_empty() {
        return novice::odds(position);
    }
    normalised(folding.into_iter().map(|edge| (edge, 1.0)).collect())
}
