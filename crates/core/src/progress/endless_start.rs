//! The grade at which a run of Endless starts.

use super::Progress;
use crate::puzzles::Endless;

impl Progress {
    /// Until a run is begun, its start follows the rating.
    pub fn is_endless_start_outdated(&self) -> bool {
        let run = self.endless;
        let is_suited = run != Endless::default() && run.request().difficulty == self.first_grade();
        run.is_untouched() && self.endless_game.is_none() && !is_suited
    }

    pub fn restart_endless(&mut self, seed: u64) {
        self.endless = self.endless.anew(seed, self.first_grade());
        self.endless_game = None;
    }

    /// A whole game is harder than a puzzle of its grade, and a run needs room to get harder.
    fn first_grade(&self) -> u8 {
        (self.puzzles.stream.grade() - 1).max(1)
    }
}
