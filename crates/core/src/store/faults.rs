//! Checks a text before it is put on a shelf.

use super::Shelf;
use super::reader::from_text;
use crate::homework::Assignment;
use crate::level::SavedGame;
use crate::link_play::StoredLinkGame;
use crate::text::{Message, msg};

impl Shelf {
    /// Why a file of this shelf would not load.
    pub(super) fn fault_in(self, text: &str) -> Option<Message> {
        let damaged = |_| msg!("disk-damaged");
        match self {
            Self::Games | Self::Levels => SavedGame::from_ron(text).err().map(|it| it.message),
            Self::Sets => from_text::<Assignment>(text).err().map(damaged),
            Self::Friends => from_text::<StoredLinkGame>(text).err().map(damaged),
        }
    }
}
