//! How hard a board is: −log2 of the chance that the novice wins it.

mod estimate;
#[cfg(test)]
mod tests;

use crate::ai::Opponent;
use crate::ai::perfect::Foresight;
use crate::rules::Side;
use crate::rules::switching::{Colour, Position};
use crate::work::Control;
use estimate::Estimate;

/// Where grades 2 to 5 begin.
pub(super) const GRADE_STARTS: [f64; 4] = [1.0, 2.5, 4.5, 7.0];

/// From 1 to 5.
pub(crate) fn grade(difficulty: f64) -> u8 {
    1 + GRADE_STARTS.iter().filter(|&&it| difficulty >= it).count() as u8
}

/// In bits: each one halves the novice's chance. `None` when `human` cannot win with best play, or
/// the work was cancelled. The same position always gives the same figure.
pub(crate) fn difficulty(
    position: &Position,
    human: Side,
    opponent: Opponent,
    control: &Control,
) -> Option<f64> {
    let edges = position.edges_of(Colour::Black).count().max(1);
    let least = if edges > 1_500 { 1 } else { 3 };
    let width = (16_000 / edges / edges).clamp(least, 20);
    with_width(position, human, opponent, width, control)
}

/// The same measure, slower and closer: for the figures that are stored.
pub(super) fn close_difficulty(
    position: &Position,
    human: Side,
    opponent: Opponent,
    control: &Control,
) -> Option<f64> {
    with_width(position, human, opponent, 200, control)
}

/// A rough figure against `perfect`, at a small part of the cost.
pub(super) fn glance(position: &Position, human: Side, control: &Control) -> Option<f64> {
    let estimate = Estimate {
        human,
        opponent: Opponent::Perfect,
        foresight: Foresight::Glance,
        width: (90 / position.board().edge_count().max(1)).clamp(1, 3),
        control,
    };
    estimate.of(position)
}

fn with_width(
    position: &Position,
    human: Side,
    opponent: Opponent,
    width: usize,
    control: &Control,
) -> Option<f64> {
    // The quicker the opponent, the more games can be followed.
    let width = match opponent {
        Opponent::Perfect => width,
        Opponent::Paths | Opponent::Mcts => 1,
        _ => 16 * width,
    };
    let foresight = Foresight::Full;
    Estimate {
        human,
        opponent,
        foresight,
        width,
        control,
    }
    .of(position)
}
