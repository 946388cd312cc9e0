//! Climbs towards a wanted board by adding and removing a scaffold's edges, never losing the win.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::scaffold::{Scaffold, is_sound};
use crate::cancel::Control;
use crate::games::Side;
use crate::games::switching::Position;
use crate::games::switching::solver::Class;
use crate::rng::Rng;

/// After this many refusals in a row, a board is taken to be as tight as it gets.
const MOST_REFUSALS: usize = 40;

pub(super) struct Search<'a> {
    pub(super) scaffold: Scaffold,
    /// Wins every board that is tried.
    pub(super) side: Side,
    /// The number of edges to start from, and the numbers allowed.
    pub(super) size: usize,
    pub(super) sizes: RangeInclusive<usize>,
    pub(super) control: &'a Control,
}

/// The nearest board that a climb met.
pub(super) struct Nearest {
    /// For each edge of the scaffold.
    pub(super) kept: Vec<bool>,
    pub(super) miss: f64,
}

impl Search<'_> {
    /// Tries at most `steps` boards, `kept` first. `miss` says how far a board is from the wanted
    /// one: below zero when it is too easy, above when too hard. The climb stops at zero.
    pub(super) fn climb(
        &self,
        kept: Vec<bool>,
        steps: usize,
        rng: &mut Rng,
        mut miss: impl FnMut(&Position) -> Option<f64>,
    ) -> Option<Nearest> {
        let mut seen = FxHashSet::from_iter([kept.clone()]);
        let mut nearest = miss(&self.start(&kept)).map(|miss| Nearest { kept, miss })?;
        let mut stride = (self.scaffold.options.len() / 12).max(1);
        for _ in 1..steps {
            if nearest.miss == 0.0 || self.control.is_cancelled() {
                break;
            }
            // More edges help Red. A few steps back first free a board that can go no further.
            let adding = (nearest.miss < 0.0) == (self.side == Side::Green);
            let back = rng.below(4);
            let mut kept = nearest.kept.clone();
            self.shift(&mut kept, !adding, back, rng);
            self.shift(&mut kept, adding, back + rng.below(stride + 1), rng);
            if !seen.insert(kept.clone()) {
                continue;
            }
            let miss = miss(&self.start(&kept))?;
            if (miss < 0.0) != (nearest.miss < 0.0) {
                stride = stride.div_ceil(2);
            }
            if miss.abs() <= nearest.miss.abs() {
                nearest = Nearest { kept, miss };
            }
        }
        Some(nearest)
    }

    pub(super) fn start(&self, kept: &[bool]) -> Position {
        self.scaffold.start(kept, self.side)
    }

    fn is_won(&self, kept: &[bool]) -> bool {
        let network = self.scaffold.part(kept);
        is_sound(&network) && Class::of(&network).winner(self.side) == self.side
    }

    /// Thins the whole scaffold evenly to the asked size, and for Green until Green wins.
    pub(super) fn first_draft(&self, rng: &mut Rng) -> Option<Vec<bool>> {
        let mut kept = vec![true; self.scaffold.network.edges.len()];
        let admit = |kept: &[bool]| {
            size(kept) >= *self.sizes.start()
                && match self.side {
                    Side::Red => self.is_won(kept),
                    Side::Green => is_sound(&self.scaffold.part(kept)),
                }
        };
        let mut refused = vec![false; self.scaffold.options.len()];
        while size(&kept) > self.size || !self.is_won(&kept) {
            if !self.change_one(&mut kept, false, &mut refused, rng, admit) {
                break;
            }
        }
        (self.sizes.contains(&size(&kept)) && self.is_won(&kept)).then_some(kept)
    }

    fn shift(&self, kept: &mut [bool], adding: bool, count: usize, rng: &mut Rng) {
        let admit = |kept: &[bool]| self.sizes.contains(&size(kept)) && self.is_won(kept);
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
        } = &self.scaffold;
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
        for &(_, option) in order.iter().take(MOST_REFUSALS) {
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
