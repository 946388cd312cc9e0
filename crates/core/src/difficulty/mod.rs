//! How hard a board is: −log2 of the chance that a model player wins it.

mod estimate;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::cancel::Control;
use crate::games::switching::opponents::adept;
use crate::games::switching::opponents::novice::{self, Odds};
use crate::games::switching::opponents::perfect::Foresight;
use crate::games::switching::{Colour, Position};
use crate::games::{Opponent, Side};
use estimate::Estimate;

/// Where grades 2 to 5 begin.
pub(super) const GRADE_STARTS: [f64; 4] = [1.0, 2.5, 4.5, 7.0];

/// The least that grade 5 asks of the adept, in bits.
pub(super) const LEAST_FOR_THE_ADEPT: f64 = 4.0;

/// The player whose chance is measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    Novice,
    Adept,
}

/// From 1 to 5, by the novice's figure. A fresh board of grade 5 also has `LEAST_FOR_THE_ADEPT`.
pub fn grade(difficulty: f64) -> u8 {
    1 + GRADE_STARTS.iter().filter(|&&it| difficulty >= it).count() as u8
}

/// In bits: each one halves the novice's chance. `None` when `human` cannot win with best play, or
/// the work was cancelled. The same position always gives the same figure.
pub fn difficulty(
    position: &Position,
    human: Side,
    opponent: Opponent,
    control: &Control,
) -> Option<f64> {
    Model::Novice.quick(position, human, opponent, control)
}

/// How many games at a time can be followed while somebody waits.
pub(super) fn quick_width(position: &Position) -> usize {
    let edges = position.edges_of(Colour::Black).count().max(1);
    let least = if edges > 1_500 { 1 } else { 3 };
    (16_000 / edges / edges).clamp(least, 20)
}

impl Model {
    pub(super) fn odds(self, position: &Position) -> Odds {
        match self {
            Self::Novice => novice::odds(position),
            Self::Adept => adept::odds(position),
        }
    }

    /// For the editor, which must answer soon.
    pub fn quick(
        self,
        position: &Position,
        human: Side,
        opponent: Opponent,
        control: &Control,
    ) -> Option<f64> {
        let width = quick_width(position);
        self.estimate(human, opponent, width, control).of(position)
    }

    /// The same measure, slower and closer.
    #[cfg(test)]
    pub(super) fn close(
        self,
        position: &Position,
        human: Side,
        opponent: Opponent,
        control: &Control,
    ) -> Option<f64> {
        self.estimate(human, opponent, 200, control).of(position)
    }

    /// For the generator: against a `perfect` that looks only one reply ahead for its traps, which
    /// costs a tenth as much for each of the `width` games followed. Outside `of_interest`, the figure
    /// tells only on which side it lies.
    pub(super) fn rough(
        self,
        position: &Position,
        human: Side,
        width: usize,
        of_interest: Range<f64>,
        control: &Control,
    ) -> Option<f64> {
        let estimate = Estimate {
            of_interest,
            foresight: Foresight::Glance,
            ..self.estimate(human, Opponent::Perfect, width, control)
        };
        estimate.of(position)
    }

    fn estimate(
        self,
        human: Side,
        opponent: Opponent,
        width: usize,
        control: &Control,
    ) -> Estimate<'_> {
        // The quicker the opponent, the more games can be followed.
        let width = match opponent {
            Opponent::Perfect => width,
            Opponent::Paths | Opponent::Mcts => 1,
            _ => 16 * width,
        };
        Estimate {
            model: self,
            human,
            opponent,
            foresight: Foresight::Full,
            width,
            of_interest: 0.0..f64::INFINITY,
            control,
        }
    }
}
