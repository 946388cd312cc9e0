//! What a text for a shelf holds.

use super::Shelf;
use super::drafts::StoredDraft;
use super::reader::from_text;
use super::records::Shelved;
use crate::homework::Assignment;
use crate::level::SavedGame;
use crate::link_play::StoredLinkGame;
use crate::text::{Message, msg};

impl Shelf {
    /// An error says why the text would not load. A set or a game with a friend tells its identity.
    pub(super) fn check(self, text: &str) -> Result<Option<String>, Message> {
        let damaged = |_| msg!("disk-damaged");
        match self {
            Self::Games | Self::Levels => _ = SavedGame::from_ron(text).map_err(|it| it.message)?,
            Self::Drafts => _ = from_text::<StoredDraft>(text).map_err(damaged)?,
            Self::Sets => {
                let assignment: Assignment = from_text(text).map_err(damaged)?;
                return Ok(Some(assignment.identity()));
            }
            Self::Friends => {
                let game: StoredLinkGame = from_text(text).map_err(damaged)?;
                return Ok(Some(game.identity()));
            }
        }
        Ok(None)
    }

    /// Whether a file's contents say which record it is of. On the other shelves its name does.
    pub(super) fn goes_by_contents(self) -> bool {
        matches!(self, Self::Sets | Self::Friends)
    }
}
