//! Finds the record that a link game belongs to, or makes one.

use super::Store;
use crate::link_play::{Arrival, LinkGame};

impl Store {
    pub fn arrival(&mut self, game: &LinkGame) -> Arrival {
        Arrival::of(game, self.records())
    }
}
