//! What a player has done in the puzzles: the rated stream, the dailies, and their own mistakes.

mod dailies;
mod mistakes;
mod stream;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::merge::{Latest, Merge};
use crate::session::{PuzzleId, Ruling};

pub use dailies::{BoardResult, Dailies, DayResult, Today};
pub(super) use mistakes::Mistake;
pub use mistakes::Mistakes;
pub use stream::{Recipe, Stream};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Puzzles {
    pub stream: Stream,
    pub dailies: Dailies,
    pub mistakes: Mistakes,
    pub(super) tries: BTreeMap<PuzzleId, Try>,
}

/// A puzzle that is begun and has yet to count.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Try {
    /// Its name on the shelf.
    pub(super) game: Latest<Option<String>>,
    /// It stays with the puzzle, in whichever game or tab that is then answered.
    pub(super) is_helped: Latest<bool>,
}

impl Merge for Try {
    fn merge(&mut self, other: &Self) {
        self.game.merge(&other.game);
        self.is_helped.merge(&other.is_helped);
    }
}

impl Merge for Puzzles {
    fn merge(&mut self, other: &Self) {
        self.stream.merge(&other.stream);
        self.dailies.merge(&other.dailies);
        self.mistakes.merge(&other.mistakes);
        Merge::merge(&mut self.tries, &other.tries);
        self.drop_closed_tries();
    }
}

impl Puzzles {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether a result would still count.
    pub fn is_open(&self, puzzle_id: PuzzleId, today: Today) -> bool {
        match puzzle_id {
            PuzzleId::Rated(number) => number == self.stream.played(),
            PuzzleId::Daily(day, board) => !self.dailies.of(day).board(board).is_solved(),
            PuzzleId::Mistake(id) => self.mistakes.due(today.day).any(|due| due == id),
        }
    }

    pub fn game_of(&self, puzzle_id: PuzzleId) -> Option<&str> {
        self.tries.get(&puzzle_id)?.game.as_deref()
    }

    pub(crate) fn puzzle_in(&self, game: &str) -> Option<PuzzleId> {
        let mut begun = self.tries.keys().copied();
        begun.find(|&id| self.game_of(id) == Some(game))
    }

    pub fn is_helped(&self, puzzle_id: PuzzleId) -> bool {
        self.tries.get(&puzzle_id).is_some_and(|it| *it.is_helped)
    }

    pub fn note_game(&mut self, puzzle_id: PuzzleId, game: &str, today: Today) {
        if self.is_open(puzzle_id, today) {
            let begun = self.tries.entry(puzzle_id).or_default();
            begun.game.set(Some(game.to_owned()));
        }
    }

    pub(super) fn forget_game(&mut self, game: &str) {
        if let Some(begun) = self.puzzle_in(game).and_then(|id| self.tries.get_mut(&id)) {
            begun.game.set(None);
        }
    }

    pub fn note_help(&mut self, puzzle_id: PuzzleId, today: Today) {
        if self.is_open(puzzle_id, today) {
            self.mark_helped(puzzle_id);
        }
    }

    pub(crate) fn mark_helped(&mut self, puzzle_id: PuzzleId) {
        self.tries.entry(puzzle_id).or_default().is_helped.set(true);
        if let PuzzleId::Daily(day, board) = puzzle_id {
            self.dailies.note_help(day, board);
        }
    }

    pub fn settle(&mut self, puzzle_id: PuzzleId, ruling: Ruling, today: Today) {
        let is_unaided = ruling == Ruling::Solved && !self.is_helped(puzzle_id);
        if let Some(begun) = self.tries.get_mut(&puzzle_id) {
            begun.game.set(None);
            begun.is_helped.set(false);
        }
        if !self.is_open(puzzle_id, today) {
            return;
        }
        match puzzle_id {
            PuzzleId::Rated(_) => self.stream.count(is_unaided),
            PuzzleId::Daily(day, board) => self.dailies.note(day, board, ruling, today),
            PuzzleId::Mistake(id) => self.mistakes.reschedule(id, is_unaided, today.day),
        }
        self.drop_closed_tries();
    }

    /// These puzzles never open again, in any copy, so no trace of their tries is needed.
    pub(super) fn drop_closed_tries(&mut self) {
        self.tries.retain(|&puzzle_id, _| match puzzle_id {
            PuzzleId::Rated(number) => number >= self.stream.played(),
            PuzzleId::Daily(day, board) => !self.dailies.of(day).board(board).is_solved(),
            PuzzleId::Mistake(_) => true,
        });
    }
}
