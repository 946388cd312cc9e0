//! What each grade asks of a board, and how far a board is from that.

use std::ops::Range;

use crate::cancel::Control;
use crate::difficulty::{GRADE_STARTS, LEAST_FOR_THE_ADEPT, Model, quick_width};
use crate::games::Side;
use crate::games::switching::Position;

/// Below this a board all but plays itself.
const LEAST_DIFFICULTY: f64 = 0.05;
/// The measure follows a game no further on a larger board than on one of so many edges.
const LONGEST_GAME: usize = 240;
/// With more edges, following several games would take seconds and be hardly less rough.
const MOST_FOLLOWED_WIDELY: usize = 150;
/// Up to this many edges, `NARROW_WIDTH` games tell which boards deserve the whole measure. On
/// larger boards they turn down too many good ones.
const MOST_TRIED_NARROWLY: usize = 30;
const NARROW_WIDTH: usize = 3;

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
        if self.budget == 0 {
            return None;
        }
        if position.board().edge_count() <= MOST_TRIED_NARROWLY {
            let off = self.miss_by(position, NARROW_WIDTH)?;
            if off != 0.0 {
                return Some(off);
            }
        }
        self.miss_by(position, width(position))
    }

    pub(super) fn spend(&mut self, work: usize) {
        self.budget = self.budget.saturating_sub(work);
    }

    fn miss_by(&mut self, position: &Position, width: usize) -> Option<f64> {
        // The adept goes first: its games are shorter, and it turns more boards down.
        if self.grade == 5 {
            let off = self.miss_of(
                Model::Adept,
                LEAST_FOR_THE_ADEPT..f64::INFINITY,
                position,
                width,
            )?;
            if off != 0.0 {
                return Some(off);
            }
        }
        self.miss_of(Model::Novice, band(self.grade), position, width)
    }

    fn miss_of(
        &mut self,
        model: Model,
        band: Range<f64>,
        position: &Position,
        width: usize,
    ) -> Option<f64> {
        let edges = position.board().edge_count();
        self.spend(width * edges * edges.min(LONGEST_GAME));
        let figure = model.rough(position, self.side, width, around(&band), self.control)?;
        Some(figure - figure.clamp(band.start, band.end.next_down()))
    }
}

/// How many games at a time decide a board's grade. The search keeps the first board that measures
/// right, which favours lucky figures, so it follows more than the editor does.
pub(super) fn width(position: &Position) -> usize {
    match position.board().edge_count() {
        ..=MOST_FOLLOWED_WIDELY => quick_width(position) + 2,
        _ => 1,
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

/// The figures that are worth knowing exactly: a near miss guides the search, and a band without an
/// end only has to be reached.
fn around(band: &Range<f64>) -> Range<f64> {
    if band.end.is_finite() {
        band.start / 2.0..1.5 * band.end
    } else {
        band.start..band.start
    }
}
