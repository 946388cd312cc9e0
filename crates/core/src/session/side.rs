//! "Who wins?": the person takes a side, and must then win with it.

use super::Session;
use crate::games::{Opponent, Rules, Side};
use crate::level::goal::Goal;

impl Session {
    /// While the puzzle waits for a side. The first move of either side makes the choice final.
    pub fn take_side(&mut self, side: Side) {
        if self.question() == Some(Goal::WhoWins) {
            self.tie_for(None);
            self.seat_person(side);
        }
    }

    pub(super) fn seat_person(&mut self, side: Side) {
        self.record.seats = Self::against(side, Opponent::Perfect);
        self.has_taken_side = true;
    }

    /// The person has taken the side that starts, and has yet to move.
    pub fn can_leave_side(&self) -> bool {
        self.has_taken_side
            && self.moves().is_empty()
            && !self.is_finished()
            && self.lone_human() == Some(self.state.to_move())
    }

    pub fn leave_side(&mut self) {
        if self.can_leave_side() {
            self.tie_for(None);
            self.has_taken_side = false;
        }
    }
}
