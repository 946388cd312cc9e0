//! What a link or a share code can hold: a game, a set, a submission or a link game.

mod link;
mod payload;
mod payload_code;
mod stored;
#[cfg(test)]
mod tests;

pub use link::{LONGEST_FRAGMENT, LONGEST_MESSAGE};
pub use payload::SharePayload;

use crate::campaign::words::own_task;
use crate::level::code::find::{self, FoundCode};
use crate::level::code::{VERSION, damaged, pack, payload, seal, unpack};
use crate::level::{FileError, SavedGame};

/// Each fault that is given its place costs a pass over the text.
const MOST_PLACED: usize = 100;

impl SavedGame {
    /// Carries the title, the game, the side to play, the opponent, the moves, a puzzle's goal, and
    /// a task that someone has written for the board.
    pub fn share_code(&self) -> String {
        seal(&pack::pack(self, own_task(&self.level)))
    }
}

/// Whether the text holds a share code, whole or damaged, whatever surrounds it, or is a link.
pub fn is_code(text: &str) -> bool {
    link::shipped_level(text).is_some()
        || find::found_codes(text).any(|it| it.is_unmistakable || payload(&it).is_some())
}

pub(crate) enum Content {
    Game(Box<SavedGame>),
    Payload(SharePayload),
}

/// Every code in the text: what it holds, or why it is refused.
pub(crate) fn contents(text: &str) -> impl Iterator<Item = Result<Content, FileError>> {
    let linked = link::shipped_level(text).map(|it| Box::new(it.level.clone().into()));
    // In a chat, the line of a bad code says whose it is.
    let mut to_place = if text.trim().contains('\n') {
        MOST_PLACED
    } else {
        0
    };
    let coded = find::found_codes(text).filter_map(move |found_code| match content(&found_code)? {
        Err(fault) if to_place > 0 => {
            to_place -= 1;
            Some(Err(fault.placed(text, found_code.opening)))
        }
        found => Some(found),
    });
    linked.map(Content::Game).map(Ok).into_iter().chain(coded)
}

/// `None` where it was not meant as a code.
fn content(found_code: &FoundCode) -> Option<Result<Content, FileError>> {
    let version = found_code.version;
    Some(match payload(found_code) {
        Some(payload) => match payload_code::unpack(version, &payload) {
            Some(unpacked) => unpacked.map(Content::Payload),
            None => unpack::unpack(version, &payload).map(|it| Content::Game(Box::new(it))),
        },
        None if !found_code.is_unmistakable => return None,
        None if version > VERSION => Err(FileError::newer_version(version, VERSION)),
        None => Err(damaged().into()),
    })
}
