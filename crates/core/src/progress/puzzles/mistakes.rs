//! The turning points of lost games, and when each comes back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::level::{Level, SavedGame};
use crate::puzzles::{Day, turned};

/// The days until it comes back, after each right answer in a row. One more, and it is learnt.
const INTERVALS: [i32; 2] = [3, 9];
const MOST_KEPT: usize = 100;
/// The ways to mirror or turn a drawing.
const TURNS: u32 = 7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Mistake {
    /// The puzzle's share code.
    code: String,
    due: Day,
    rights: usize,
    times_shown: u32,
}

/// By the checksum of the code, so that a mistake that is made again is the same one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Mistakes(pub(super) BTreeMap<u32, Mistake>);

impl Mistakes {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn due(&self, today: Day) -> impl Iterator<Item = u32> {
        // One that is further off than any interval was set by a clock that ran ahead.
        let waiting = 1..=INTERVALS[INTERVALS.len() - 1] + 2;
        let is_due = move |it: &Mistake| !waiting.contains(&it.due.days_since(today));
        let due = self.0.iter().filter(move |(_, mistake)| is_due(mistake));
        due.map(|(&id, _)| id)
    }

    pub fn day_of(&self, id: u32) -> Option<Day> {
        self.0.get(&id).map(|mistake| mistake.due)
    }

    pub fn next_day(&self) -> Option<Day> {
        self.0.values().map(|mistake| mistake.due).min()
    }

    /// It is due at once. Past the limit, the one that is nearest to being learnt makes room.
    pub fn add(&mut self, puzzle: Level, today: Day) {
        let code = SavedGame::from(puzzle).share_code();
        let id = crc32fast::hash(code.as_bytes());
        let times_shown = self.0.remove(&id).map_or(0, |it| it.times_shown);
        let best_known = self.0.iter().max_by_key(|(_, it)| it.rights);
        if let Some((&spare, _)) = best_known.filter(|_| self.count() >= MOST_KEPT) {
            self.0.remove(&spare);
        }
        let mistake = Mistake {
            code,
            due: today,
            rights: 0,
            times_shown,
        };
        self.0.insert(id, mistake);
    }

    /// Never as it was played, and in another way each time.
    pub fn puzzle(&self, id: u32) -> Option<Level> {
        let mistake = self.0.get(&id)?;
        let turn = id.wrapping_add(mistake.times_shown) % TURNS;
        let game = SavedGame::from_share_code(&mistake.code)?;
        Some(turned(&game.level, turn as u8))
    }

    pub fn forget(&mut self, id: u32) {
        self.0.remove(&id);
    }

    pub(super) fn reschedule(&mut self, id: u32, is_right: bool, today: Day) {
        let Some(mut mistake) = self.0.remove(&id) else {
            return;
        };
        let (rights, days) = match (is_right, INTERVALS.get(mistake.rights)) {
            (false, _) => (0, 1),
            (true, Some(&days)) => (mistake.rights + 1, days),
            (true, None) => return,
        };
        (mistake.rights, mistake.due) = (rights, today.plus(days));
        mistake.times_shown = mistake.times_shown.wrapping_add(1);
        self.0.insert(id, mistake);
    }
}
