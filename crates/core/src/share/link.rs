//! Links to the game's site. What follows the `#` is a share code, or names a shipped level.

use super::{Content, contents};
use crate::campaign::{Entry, campaign};
use crate::level::SavedGame;

/// Characters after the `#`. A full game on the largest board that the window takes fits.
pub const LONGEST_FRAGMENT: usize = 200_000;

/// Characters that a chat sends as one message. Telegram cuts at 4,096.
pub const LONGEST_MESSAGE: usize = 4_000;

impl SavedGame {
    /// For a code that the game itself has stored.
    pub fn from_share_code(code: &str) -> Option<Self> {
        match contents(code).next()?.ok()? {
            Content::Game(game) => Some(*game),
            Content::Payload(_) => None,
        }
    }

    /// `None` for a game that is too large for an address.
    pub fn fragment(&self) -> Option<String> {
        Some(self.share_code()).filter(|code| code.len() <= LONGEST_FRAGMENT)
    }

    pub fn link(&self, site: &str) -> Option<String> {
        Some(format!("{site}#{}", self.fragment()?))
    }
}

/// The level that the text names, if it is one link and nothing else.
pub(super) fn shipped_level(text: &str) -> Option<&'static Entry> {
    let (site, fragment) = text.trim().split_once('#')?;
    let is_link = site.contains("://") && !site.contains(char::is_whitespace);
    campaign().find(fragment).filter(|_| is_link)
}
