//! What each grade asks of a board, and how far a board is from that.

use std::ops::Range;

use crate::ai::Opponent;
use crate::level::difficulty::{GRADE_STARTS, KNOTTED, Model};
use crate::rules::Side;
use crate::rules::switching::Position;
use crate::work::Control;

/// Below this a board all but plays itself.
const LEAST_DIFFICULTY: f64 = 0.05;

/// In bits: zero for a board of the grade, negative for an easier one and positive for a harder.
pub(super) fn miss(position: &Position, side: Side, grade: u8, control: &Control) -> Option<f64> {
    let mut demands = vec![(Model::Novice, band(grade))];
    if grade == 5 {
        demands.push((Model::Adept, KNOTTED..f64::INFINITY));
    }
    let miss_by = |measure: &dyn Fn(Model) -> Option<f64>| {
        let misses = demands
            .iter()
            .map(|(model, band)| Some(distance(measure(*model)?, band)));
        misses.sum()
    };
    // The full measure is slow, so it only confirms a glance.
    match miss_by(&|model| model.glance(position, side, control)) {
        Some(0.0) => miss_by(&|model| model.quick(position, side, Opponent::Perfect, control)),
        off => off,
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
