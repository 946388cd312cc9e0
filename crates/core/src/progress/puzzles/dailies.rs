//! The results of each day's boards. A streak is read from them and never stored, so no clock can erase it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::merge::{Merge, keep_greater};
use crate::puzzles::{DAILY_BOARDS, Day};
use crate::session::{DailyBoard, Ruling};

/// The date where the player is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Today {
    pub day: Day,
    /// Minutes east of Greenwich.
    pub zone: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BoardResult {
    pub misses: u32,
    pub is_helped: bool,
    /// `Some` once it is solved: the time zone that the player was in.
    solved_in: Option<i32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredDay")]
pub struct DayResult {
    boards: [BoardResult; DAILY_BOARDS],
    /// Of a day that was solved when it had only one board. That still counts as the whole day.
    #[serde(skip_serializing_if = "Option::is_none")]
    single: Option<BoardResult>,
}

/// A day of one board was stored as that board's result.
#[derive(Default, Deserialize)]
#[serde(default, rename = "DayResult")]
struct StoredDay {
    boards: [BoardResult; DAILY_BOARDS],
    single: Option<BoardResult>,
    misses: u32,
    is_helped: bool,
    solved_in: Option<i32>,
}

impl From<StoredDay> for DayResult {
    fn from(stored: StoredDay) -> Self {
        let mut day = Self {
            boards: stored.boards,
            single: stored.single.filter(|it| it.is_solved()),
        };
        let earlier = BoardResult {
            misses: stored.misses,
            is_helped: stored.is_helped,
            solved_in: stored.solved_in,
        };
        match earlier.is_solved() {
            true => day.single = Some(earlier),
            // Its open game goes on as the first board.
            false => day.boards[0].merge(&earlier),
        }
        day
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dailies(BTreeMap<Day, DayResult>);

/// Solved days in a row.
#[derive(Clone, Copy)]
struct Run {
    length: u32,
    last: Today,
}

impl BoardResult {
    pub fn is_solved(self) -> bool {
        self.solved_in.is_some()
    }
}

impl DayResult {
    pub fn board(self, board: DailyBoard) -> BoardResult {
        self.single.unwrap_or(self.boards[board as usize])
    }

    pub fn single(self) -> Option<BoardResult> {
        self.single
    }

    /// From easy to hard.
    pub fn unsolved(self) -> impl Iterator<Item = DailyBoard> {
        (DailyBoard::ALL.into_iter()).filter(move |&it| !self.board(it).is_solved())
    }

    pub fn is_solved(self) -> bool {
        self.unsolved().next().is_none()
    }

    fn solved_in(self) -> Option<i32> {
        (self.board(DailyBoard::Hard).solved_in).filter(|_| self.is_solved())
    }
}

impl Run {
    /// A journey eastwards can skip a date, which is no day missed. An hour is only summer time.
    fn reaches(self, next: Today) -> bool {
        let has_flown_east = next.zone > self.last.zone.saturating_add(60);
        next.day.days_since(self.last.day) <= 1 + i32::from(has_flown_east)
    }
}

impl Dailies {
    pub fn of(&self, day: Day) -> DayResult {
        self.0.get(&day).copied().unwrap_or_default()
    }

    pub(super) fn note(&mut self, day: Day, board: DailyBoard, ruling: Ruling, today: Today) {
        let result = &mut self.0.entry(day).or_default().boards[board as usize];
        result.misses = result
            .misses
            .saturating_add((ruling == Ruling::Missed).into());
        result.is_helped |= matches!(ruling, Ruling::Helped | Ruling::GivenUp);
        result.solved_in = ruling.is_right().then_some(today.zone);
    }

    /// Help that is seen in a try which never ends still counts.
    pub(super) fn note_help(&mut self, day: Day, board: DailyBoard) {
        let result = &mut self.0.entry(day).or_default().boards[board as usize];
        result.is_helped |= !result.is_solved();
    }

    fn runs(&self) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for (&day, result) in &self.0 {
            let Some(zone) = result.solved_in() else {
                continue;
            };
            let last = Today { day, zone };
            let before = runs.pop_if(|run| run.reaches(last));
            let length = 1 + before.map_or(0, |run| run.length);
            runs.push(Run { length, last });
        }
        runs
    }

    /// It stands until a whole day has been missed, and solving that day later mends it. Under a
    /// clock that is set back, the days ahead count too.
    pub fn streak(&self, today: Today) -> u32 {
        let alive = self.runs().into_iter().filter(|run| run.reaches(today));
        alive.map(|run| run.length).max().unwrap_or(0)
    }

    pub fn best_streak(&self) -> u32 {
        self.runs().iter().map(|run| run.length).max().unwrap_or(0)
    }
}

/// The better of two solutions stays. Until there is one, no miss and no help is forgotten.
impl Merge for BoardResult {
    fn merge(&mut self, other: &Self) {
        if self.is_solved() || other.is_solved() {
            keep_greater(self, other, |it| {
                let cost = (it.is_helped, it.misses);
                (it.is_solved(), Reverse(cost), it.solved_in)
            });
        } else {
            self.misses = self.misses.max(other.misses);
            self.is_helped.merge(&other.is_helped);
        }
    }
}

impl Merge for DayResult {
    fn merge(&mut self, other: &Self) {
        for (ours, theirs) in self.boards.iter_mut().zip(&other.boards) {
            ours.merge(theirs);
        }
        if let Some(theirs) = other.single {
            self.single.get_or_insert(theirs).merge(&theirs);
        }
    }
}

impl Merge for Dailies {
    fn merge(&mut self, other: &Self) {
        Merge::merge(&mut self.0, &other.0);
    }
}
