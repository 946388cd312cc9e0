//! What one file or code can hold beyond a single game.

use crate::homework::{Set, Submission};
use crate::level::SavedGame;
use crate::link_play::LinkGame;

#[derive(Clone, Debug, PartialEq)]
pub enum SharePayload {
    Set(Set),
    Submission(Submission),
    LinkGame(Box<LinkGame>),
}

impl SharePayload {
    /// One or more, for whatever takes plain levels.
    pub fn games(&self) -> Vec<SavedGame> {
        match self {
            Self::Set(set) => set.levels().iter().cloned().map(SavedGame::from).collect(),
            Self::LinkGame(game) => vec![game.game()],
            Self::Submission(submission) => {
                let boards = 0..submission.set().levels().len();
                boards.map(|board| submission.game(board)).collect()
            }
        }
    }
}
