//! Climbs towards a wanted board by adding and removing a scaffold's edges, never losing the win.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::scaffold::{Scaffold, start_for};
use crate::rules::Side;
use crate::rules::switching::Position;
use crate::work::{Control, Rng};

/// After this many refusals in a row, a board is taken to be as tight as it gets.
const PATIENCE: usize = 40;

pub(crate) struct Search<'a> {
    pub(crate) scaffold: &'a Scaffold,
    /// Wins every board that is tried.
    pub(crate) side: Side,
    /// The number of edges to start from, and the numbers allowed.
    pub(crate) size: usize,
    pub(crate) sizes: RangeInclusive<usize>,
    /// The most boards that are tried.
    pub(crate) steps: usize,
    pub(crate) control: &'a Control,
}

impl Search<'_> {
    /// `miss` says how far a board is from the wanted one: below zero when it is too easy, above
    /// when too hard. The search stops at zero, and otherwise gives the nearest board that it met.
    pub(crate) fn run(
        &self,
        rng: &mut Rng,
        mut miss: impl FnMut(&Position) -> Option<f64>,
    ) -> Option<(Position, f64)> {
        let mut kept = self.first_draft(rng)?;
        let position = self.start(&kept)?;
        let mut nearest = miss(&position).map(|miss| (position, miss))?;
        let mut seen = FxHashSet::from_iter([kept.clone()]);
        let mut stride = (self.scaffold.options.len() / 12).max(1);
        for _ in 1..self.steps {
            if nearest.1 == 0.0 || self.control.is_cancelled() {
                break;
            }
            // More edges help Red. A few steps back first free a board that can go no further.
            let adding = (nearest.1 < 0.0) == (self.side == Side::Green);
            let back = rng.below(4);
            let mut draft = kept.clone();
            self.shift(&mut draft, !adding, back, rng);
            self.shift(&mut draft, adding, back + rng.below(stride + 1), rng);
            if !seen.insert(draft.clone()) {
                continue;
            }
            let position = self.start(&draft)?;
            let off = miss(&position)?;
            if (off < 0.0) != (nearest.1 < 0.0) {
                stride = stride.div_ceil(2);
            }
            if off.abs() <= nearest.1.abs() {
                (kept, nearest) = (draft, (position, off));
            }
        }
        Some(nearest)
    }

    fn start(&self, kept: &[bool]) -> Option<Position> {
        start_for(self.side, self.scaffold.board(kept)?)
    }

    /// Thins the whole scaffold evenly to the asked size, and for Green until Green wins.
    fn first_draft(&self, rng: &mut Rng) -> Option<Vec<bool>> {
        let mut kept = vec![true; self.scaffold.network.edges.len()];
        let admit = |kept: &[bool]| {
            size(kept) >= *self.sizes.start()
                && match self.side {
                    Side::Red => self.start(kept).is_some(),
                    Side::Green => self.scaffold.board(kept).is_some(),
                }
        };
        let mut refused = vec![false; self.scaffold.options.len()];
        while size(&kept) > self.size || self.start(&kept).is_none() {
            if !self.change_one(&mut kept, false, &mut refused, rng, admit) {
                break;
            }
        }
        self.sizes.contains(&size(&kept)).then_some(kept)
    }

    fn shift(&self, kept: &mut [bool], adding: bool, count: usize, rng: &mut Rng) {
        let admit = |kept: &[bool]| self.sizes.contains(&size(kept)) && self.start(kept).is_some();
        let mut refused = vec![false; self.scaffold.options.len()];
        for _ in 0..count {
            if !self.change_one(kept, adding, &mut refused, rng, admit) {
                break;
            }
        }
    }

    /// Adds where the board is thin and removes where it is thick. That keeps the drawing even, and
    /// the fight spread over the whole board.
    fn change_one(
        &self,
        kept: &mut [bool],
        adding: bool,
        refused: &mut [bool],
        rng: &mut Rng,
        admit: impl Fn(&[bool]) -> bool,
    ) -> bool {
        let Scaffold {
            network, options, ..
        } = self.scaffold;
        let degrees = self.scaffold.part(kept).degrees();
        let crowding = |end: u32| {
            // A terminal is drawn larger, and a game is dull where one is soon cut off.
            f64::from(degrees[end as usize]) - f64::from(network.terminals.contains(&end))
        };
        let mut order: Vec<(f64, usize)> = (0..options.len())
            .filter(|&option| !refused[option] && kept[options[option][0]] != adding)
            .map(|option| {
                let [from, to] = network.edges[options[option][0]].map(crowding);
                let thickness = from + to + 3.5 * rng.fraction();
                (if adding { thickness } else { -thickness }, option)
            })
            .collect();
        order.sort_by(|left, right| left.0.total_cmp(&right.0));
        for &(_, option) in order.iter().take(PATIENCE) {
            if self.control.is_cancelled() {
                break;
            }
            options[option].iter().for_each(|&edge| kept[edge] = adding);
            if admit(kept) {
                return true;
            }
            options[option]
                .iter()
                .for_each(|&edge| kept[edge] = !adding);
            refused[option] = true;
        }
        false
    }
}

fn size(kept: &[bool]) -> usize {
    kept.iter().filter(|&&it| it).count()
}
