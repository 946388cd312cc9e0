//! What each grade asks of a board, and how far a board is from that.

use std::ops::Range;

use crate::level::difficulty::{GRADE_STARTS, KNOTTED, Model, quick_width};
use crate::rules::Side;
use crate::rules::switching::Position;
use crate::work::Control;

/// Below this a board all but plays itself.
const LEAST_DIFFICULTY: f64 = 0.05;
/// The measure follows a game no further on a larger board than on one of so many edges.
const LONGEST_GAME: usize = 240;
/// With more edges, a second measure would take seconds and be hardly less rough.
pub(super) const MOST_CONFIRMED: usize = 150;

/// Measures boards against a request until its budget of work is spent.
pub(super) struct Grader<'a> {
    pub(super) side: Side,
    pub(super) grade: u8,
    /// Edges looked at, in each position of each game that is followed.
    pub(super) budget: usize,
    pub(super) control: &'a Control,
}

impl Grader<'_> {
    /// In bits: zero for a board of the grade, negative for an easier one and positive for a harder.
    /// `None` once cancelled or out of budget.
    pub(super) fn miss(&mut self, position: &Position) -> Option<f64> {
        let edges = position.board().edge_count();
        let off = self.miss_by(position, (90 / edges).clamp(1, 3))?;
        // Following more games is slow, so it only confirms what a few have shown.
        if off == 0.0 && edges <= MOST_CONFIRMED {
            return self.miss_by(position, quick_width(position));
        }
        Some(off)
    }

    fn miss_by(&mut self, position: &Position, width: usize) -> Option<f64> {
        let novice = self.measure(Model::Novice, position, width)?;
        let mut off = distance(novice, &band(self.grade));
        if self.grade == 5 {
            let adept = self.measure(Model::Adept, position, width)?;
            off += distance(adept, &(KNOTTED..f64::INFINITY));
        }
        Some(off)
    }

    fn measure(&mut self, model: Model, position: &Position, width: usize) -> Option<f64> {
        if self.budget == 0 {
            return None;
        }
        let edges = position.board().edge_count();
        self.budget = (self.budget).saturating_sub(width * edges * edges.min(LONGEST_GAME));
        model.glance(position, self.side, width, self.control)
    }
}

fn band(grade: u8) -> Range<f64> {
    let [second, third, fourth, fifth] = GRADE_STARTS;
    let starts = [
        LEAST_DIFFICULTY,
        second,
        third,
        fourth,
        fifth,
        f64::INFINITY,
    ];
    starts[usize::from(grade) - 1]..starts[usize::from(grade)]
}

/// Zero inside the band, negative below it and positive above.
fn distance(difficulty: f64, band: &Range<f64>) -> f64 {
    difficulty - difficulty.clamp(band.start, band.end.next_down())
}
