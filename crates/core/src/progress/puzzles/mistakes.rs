//! The turning points of lost games, and when each comes back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::switching::Colour;
use crate::games::{GameState, Rules};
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

/// By id. An id never changes, since open games refer to it. Older files made theirs in another
/// way, so only the position tells whether two mistakes are the same.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Mistakes(pub(super) BTreeMap<u32, Mistake>);

impl Mistake {
    fn level(&self) -> Option<Level> {
        SavedGame::from_share_code(&self.code).map(|game| game.level)
    }
}

/// It comes from the position, so that two copies of the game give one mistake the same id.
fn new_id(start: &GameState) -> u32 {
    let mut facts = vec![start.to_move() as u32];
    if let Some(position) = start.switching() {
        let board = position.board();
        facts.extend(board.terminals());
        for edge in board.edge_ids() {
            facts.extend(board.ends(edge));
            facts.extend(
                [Colour::Red, Colour::Green].map(|it| u32::from(position.colour(edge) == it)),
            );
        }
    }
    crc32fast::hash(&Vec::from_iter(
        facts.into_iter().flat_map(u32::to_le_bytes),
    ))
}

impl Mistakes {
    fn id_of(&self, start: &GameState) -> Option<u32> {
        let is_it = |it: &Mistake| it.level().is_some_and(|it| it.start.is_same_game(start));
        self.0.iter().find(|(_, it)| is_it(it)).map(|(&id, _)| id)
    }

    /// Our id for the mistake that `other` has under `id`.
    pub(super) fn id_here(&self, other: &Self, id: u32) -> Option<u32> {
        if self.0.contains_key(&id) {
            return Some(id);
        }
        self.id_of(&other.0.get(&id)?.level()?.start)
    }

    /// Takes those of a backup that are not here.
    pub(super) fn fill_from(&mut self, other: &Self) {
        let mut missing = other.0.clone();
        missing.retain(|&id, _| self.id_here(other, id).is_none());
        self.0.extend(missing);
    }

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
        let id = self.id_of(&puzzle.start).unwrap_or(new_id(&puzzle.start));
        let times_shown = self.0.remove(&id).map_or(0, |it| it.times_shown);
        let best_known = self.0.iter().max_by_key(|(_, it)| it.rights);
        if let Some((&spare, _)) = best_known.filter(|_| self.count() >= MOST_KEPT) {
            self.0.remove(&spare);
        }
        let mistake = Mistake {
            code: SavedGame::from(puzzle).share_code(),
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
        Some(turned(&mistake.level()?, turn as u8))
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
