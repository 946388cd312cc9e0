//! What one file or code can hold beyond a single game.

use crate::homework::{Return, Set};
use crate::level::SavedGame;
use crate::link_play::Friendly;

#[derive(Clone, Debug, PartialEq)]
pub enum Parcel {
    Set(Set),
    Return(Return),
    Friendly(Box<Friendly>),
}

impl Parcel {
    /// One or more, for whatever takes plain levels.
    pub fn games(&self) -> Vec<SavedGame> {
        match self {
            Self::Set(set) => set.levels().iter().cloned().map(SavedGame::from).collect(),
            Self::Friendly(game) => vec![game.game()],
            Self::Return(returned) => {
                let boards = 0..returned.set().levels().len();
                boards.map(|board| returned.game(board)).collect()
            }
        }
    }
}
