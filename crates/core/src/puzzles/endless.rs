//! A run of Endless: ever harder boards, for as long as three lives last.

use serde::{Deserialize, Serialize};

use crate::merge::Merge;

const WINS_TO_A_GRADE: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Endless {
    /// Tells one run from another.
    pub seed: u64,
    /// Boards won in this run.
    pub won: u32,
    pub best: u32,
    /// Every other board so far: the lost ones, and those of earlier runs.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) passed: u32,
    /// The run is as hard as if this many boards had been won before it.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) head_start: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) halves_spent: u8,
    /// The serial number of the last board on which help was paid for.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) helped_board: Option<u32>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Of two records of one run. Each field only ever rises.
impl Merge for Endless {
    fn merge(&mut self, other: &Self) {
        *self = Self {
            seed: self.seed.max(other.seed),
            won: self.won.max(other.won),
            best: self.best.max(other.best),
            passed: self.passed.max(other.passed),
            head_start: self.head_start.max(other.head_start),
            halves_spent: self.halves_spent.max(other.halves_spent),
            helped_board: self.helped_board.max(other.helped_board),
        };
    }
}

impl Endless {
    /// Lives are counted in halves, since that is what help costs.
    pub const HALVES: u8 = 6;

    /// Of the board in hand. No two boards share one, so no game counts twice.
    pub fn serial(self) -> u32 {
        self.won.wrapping_add(self.passed)
    }

    pub fn halves_left(self) -> u8 {
        Self::HALVES.saturating_sub(self.halves_spent)
    }

    /// A board on which the last half was spent may still be won.
    pub fn is_over(self) -> bool {
        self.halves_left() == 0 && !self.is_helped()
    }

    pub fn is_helped(self) -> bool {
        self.helped_board == Some(self.serial())
    }

    pub fn is_untouched(self) -> bool {
        self.won == 0 && self.halves_spent == 0
    }

    /// The best run stays.
    pub fn anew(self, seed: u64, first_grade: u8) -> Self {
        Self {
            seed,
            best: self.best,
            passed: self.serial().wrapping_add(1),
            head_start: WINS_TO_A_GRADE * u32::from(first_grade.saturating_sub(1)),
            ..Self::default()
        }
    }

    /// It rises with every third win.
    pub fn grade(self) -> u8 {
        let step = self.won.saturating_add(self.head_start);
        1 + (step / WINS_TO_A_GRADE).min(4) as u8
    }

    /// Of the board in hand.
    pub fn board_seed(self) -> u64 {
        self.seed.wrapping_add(self.serial().into())
    }

    pub fn advance(&mut self) {
        self.won = self.won.saturating_add(1);
        self.best = self.best.max(self.won);
    }

    /// Another board as hard takes its place.
    pub fn lose(&mut self) {
        self.passed = self.passed.wrapping_add(1);
        self.halves_spent = self.halves_spent.saturating_add(2);
    }

    /// Once for each board.
    pub fn pay_for_help(&mut self) {
        if !self.is_helped() {
            self.helped_board = Some(self.serial());
            self.halves_spent = self.halves_spent.saturating_add(1);
        }
    }
}
