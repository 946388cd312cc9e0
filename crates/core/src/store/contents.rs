//! What a text for a shelf holds, to check it and to compare it with another.

use super::Shelf;
use super::reader::from_text;
use crate::homework::Assignment;
use crate::level::SavedGame;
use crate::link_play::StoredLinkGame;
use crate::text::{Message, msg};

/// Equal for two texts that say the same, whichever releases wrote them.
#[derive(PartialEq)]
pub(super) enum Contents {
    Game(Box<SavedGame>),
    Set(Box<Assignment>),
    LinkGame(Box<StoredLinkGame>),
}

impl Shelf {
    /// An error says why a file of this shelf would not load.
    pub(super) fn contents_of(self, text: &str) -> Result<Contents, Message> {
        let damaged = |_| msg!("disk-damaged");
        Ok(match self {
            Self::Games | Self::Levels => {
                Contents::Game(SavedGame::from_ron(text).map_err(|it| it.message)?.into())
            }
            Self::Sets => Contents::Set(Box::new(from_text(text).map_err(damaged)?)),
            Self::Friends => Contents::LinkGame(Box::new(from_text(text).map_err(damaged)?)),
        })
    }
}
