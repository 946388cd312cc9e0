//! A player's runs of Endless. The one that was played last is the one in hand.

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::merge::{Latest, Merge, Stamp};
use crate::puzzles::Endless;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Run {
    pub(super) state: Endless,
    /// The open game, after the serial number of its board.
    pub(super) game: Latest<Option<(u32, String)>>,
    pub(super) played: Stamp,
}

impl Merge for Run {
    fn merge(&mut self, other: &Self) {
        self.state.merge(&other.state);
        self.game.merge(&other.game);
        self.played.merge(&other.played);
    }
}

impl Progress {
    fn run(&self) -> Option<&Run> {
        let runs = self.runs.values();
        runs.max_by_key(|it| (it.played, it.state.serial()))
    }

    fn change_run(&mut self, change: impl FnOnce(&mut Run)) {
        let before = self.run().cloned().unwrap_or_default();
        let mut run = before.clone();
        change(&mut run);
        if run != before {
            run.played = run.played.next();
            self.runs.insert(run.state.seed, run);
        }
    }

    /// The run in hand, with the best of all runs.
    pub fn endless(&self) -> Endless {
        let best = self.runs.values().map(|it| it.state.best).max();
        Endless {
            best: best.unwrap_or(0),
            ..self.run().map(|it| it.state).unwrap_or_default()
        }
    }

    pub fn change_endless(&mut self, change: impl FnOnce(&mut Endless)) {
        self.change_run(|run| change(&mut run.state));
    }

    /// The open game on the board that the run has reached.
    pub fn endless_game(&self) -> Option<&str> {
        let run = self.run()?;
        let (serial, game) = run.game.as_ref()?;
        (*serial == run.state.serial()).then_some(game)
    }

    pub(super) fn set_endless_game(&mut self, game: Option<String>) {
        self.change_run(|run| run.game.set(game.map(|it| (run.state.serial(), it))));
    }

    pub fn give_up_endless_board(&mut self) {
        if let Some(game) = self.endless_game().map(str::to_owned) {
            self.give_up(&game);
        }
        self.change_endless(Endless::lose);
    }

    /// Until a run is begun, its start follows the rating.
    pub fn is_endless_start_outdated(&self) -> bool {
        let run = self.endless();
        let is_suited = self.run().is_some() && run.grade() == self.first_grade();
        run.is_untouched() && self.endless_game().is_none() && !is_suited
    }

    pub fn restart_endless(&mut self, mut seed: u64) {
        while self.runs.contains_key(&seed) {
            seed = seed.wrapping_add(1);
        }
        let last = self.run().cloned().unwrap_or_default();
        let run = Run {
            state: last.state.anew(seed, self.first_grade()),
            game: Latest::default(),
            // Merely to look at Endless on a new device must not outrank the run in a backup.
            played: if last.state.is_untouched() {
                last.played
            } else {
                last.played.next()
            },
        };
        self.runs.insert(seed, run);
    }

    /// A whole game is harder than a puzzle of its grade, and a run needs room to get harder.
    fn first_grade(&self) -> u8 {
        (self.puzzles.stream.grade() - 1).max(1)
    }
}
