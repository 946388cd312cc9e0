//! A strategy that a player has written.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::games::{GameState, Move, Situation};

/// One chosen move for each situation of one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table(FxHashMap<Situation, Move>);

impl Table {
    pub fn set(&mut self, state: &GameState, choice: Move) {
        self.0.insert(state.situation(), choice);
    }

    /// `None` where the player has not chosen yet.
    pub fn chosen(&self, state: &GameState) -> Option<Move> {
        self.0.get(&state.situation()).copied()
    }

    /// The first legal move stands in until the player chooses, so a table is always a strategy.
    pub fn choose(&self, state: &GameState) -> Option<Move> {
        self.chosen(state).or_else(|| state.nth_move(0))
    }
}
