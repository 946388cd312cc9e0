//! The names of the people at a game.

use super::Session;
use crate::games::Side;
use crate::level::Seat;

/// In characters. It fits a seat's card.
pub const LONGEST_PLAYER_NAME: usize = 20;

impl Session {
    /// Red's and Green's. A computer keeps its own.
    pub fn with_names(mut self, names: &[String; 2]) -> Self {
        self.record.names = Side::BOTH.map(|side| match self.seat(side) {
            Seat::Human => names[side as usize].trim().to_owned(),
            Seat::Computer(_) => String::new(),
        });
        self
    }

    /// For players who have changed sides.
    pub fn swap_names(&mut self) {
        self.record.names.reverse();
    }

    /// `None` for a computer, and for a person who gave none.
    pub fn player_name(&self, side: Side) -> Option<&str> {
        let name = self.record.names[side as usize].as_str();
        (self.seat(side) == Seat::Human && !name.is_empty()).then_some(name)
    }
}
