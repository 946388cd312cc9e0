//! What a player has done in the puzzles: the rated stream, the dailies, and their own mistakes.

mod dailies;
mod mistakes;
mod stream;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::merge::take_entries;
use crate::session::{PuzzleId, Ruling};

pub use dailies::{Dailies, DayResult, Today};
pub use mistakes::Mistakes;
pub use stream::{Recipe, Stream};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Puzzles {
    pub stream: Stream,
    pub dailies: Dailies,
    pub mistakes: Mistakes,
    /// The stored games of puzzles that are begun and have yet to count.
    pub(super) in_hand: BTreeMap<String, PuzzleId>,
}

impl Puzzles {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether a result would still count.
    pub fn is_open(&self, puzzle_id: PuzzleId, today: Today) -> bool {
        match puzzle_id {
            PuzzleId::Rated(number) => number == self.stream.played(),
            PuzzleId::Daily(day) => !self.dailies.of(day).is_solved(),
            PuzzleId::Mistake(id) => self.mistakes.due(today.day).any(|due| due == id),
        }
    }

    pub fn game_of(&self, puzzle_id: PuzzleId) -> Option<&str> {
        let (game, _) = self.in_hand.iter().find(|(_, it)| **it == puzzle_id)?;
        Some(game)
    }

    pub fn note_game(&mut self, puzzle_id: PuzzleId, game: &str, today: Today) {
        if self.is_open(puzzle_id, today) {
            self.in_hand.retain(|_, it| *it != puzzle_id);
            self.in_hand.insert(game.to_owned(), puzzle_id);
        }
    }

    pub fn settle(&mut self, puzzle_id: PuzzleId, ruling: Ruling, today: Today) {
        self.in_hand.retain(|_, it| *it != puzzle_id);
        if !self.is_open(puzzle_id, today) {
            return;
        }
        let is_unaided = ruling == Ruling::Solved;
        match puzzle_id {
            PuzzleId::Rated(_) => self.stream.count(is_unaided),
            PuzzleId::Daily(day) => self.dailies.note(day, ruling, today),
            PuzzleId::Mistake(id) => self.mistakes.reschedule(id, is_unaided, today.day),
        }
    }

    /// Makes the changes that lead from `before` to `ours`, in what can also shrink.
    pub(super) fn take_changes(&mut self, before: &Self, ours: &Self) {
        take_entries(&mut self.in_hand, &before.in_hand, &ours.in_hand);
        take_entries(&mut self.mistakes.0, &before.mistakes.0, &ours.mistakes.0);
        if ours.stream != before.stream {
            self.stream = ours.stream;
        }
    }

    /// Takes what only ever grows.
    pub(super) fn take_from(&mut self, other: &Self) {
        self.dailies.take_from(&other.dailies);
        if other.stream.played() > self.stream.played() {
            self.stream = other.stream;
        }
    }

    /// Our id for a puzzle of `other`, which may know the same mistake by another.
    pub(super) fn id_here(&self, other: &Self, puzzle_id: PuzzleId) -> PuzzleId {
        let PuzzleId::Mistake(id) = puzzle_id else {
            return puzzle_id;
        };
        PuzzleId::Mistake(self.mistakes.id_here(&other.mistakes, id).unwrap_or(id))
    }

    /// Takes a backup's mistakes and begun puzzles, beside our own.
    pub(super) fn fill_from(&mut self, other: &Self) {
        self.mistakes.fill_from(&other.mistakes);
        // A rated puzzle's number means another board in another stream.
        let is_ours =
            |puzzle_id| !matches!(puzzle_id, PuzzleId::Rated(_)) || self.stream == other.stream;
        let mut games = other.in_hand.clone();
        for puzzle_id in games.values_mut() {
            *puzzle_id = self.id_here(other, *puzzle_id);
        }
        games.retain(|_, puzzle_id| is_ours(*puzzle_id) && self.game_of(*puzzle_id).is_none());
        self.in_hand.extend(games);
    }
}
