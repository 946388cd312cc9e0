//! The share code: `shannon1-`, then a length, the packed level and a CRC-32 in letters and digits.
//! A `shannon2-` code has extras before the level, or holds a parcel.

mod extras;
mod find;
mod friendly;
mod homework;
mod link;
mod pack;
mod parcels;
mod stored;
#[cfg(test)]
mod tests;
mod unpack;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::Parcel;
use crate::ai::Opponent;
use crate::level::words::own_task;
use crate::level::{FileError, SavedGame};
use crate::text::{Message, msg};
use extras::Extras;
use find::Sighting;

#[cfg(any(target_family = "wasm", test))]
pub(crate) use link::LONGEST_FRAGMENT;

const PREFIX: &str = "shannon";
/// Of a code without extras, so that the first release still opens it.
const FIRST_VERSION: u64 = 1;
const VERSION: u64 = 2;
/// Each fault that is given its place costs a pass over the text.
const MOST_PLACED: usize = 100;
/// Base64, but with these symbols spelt `Z0`, `Z1` and `Z2`: chat programs take punctuation for
/// markup, and with none in a code a reader can pass over all that they add.
const ESCAPED: [char; 3] = ['Z', '+', '/'];
/// A code names an opponent by its place here, so the order is part of the format.
const OPPONENTS: [Opponent; 8] = [
    Opponent::Random,
    Opponent::Paths,
    Opponent::Machine,
    Opponent::Mcts,
    Opponent::Perfect,
    Opponent::TakeOne,
    Opponent::Copy,
    Opponent::Complement,
];

impl SavedGame {
    /// Carries the title, the game, the side to play, the opponent, the moves and a puzzle's goal.
    pub(crate) fn share_code(&self) -> String {
        self.code_with(&Extras::of(self))
    }

    /// The same with the task, where someone has written one for the board.
    pub(crate) fn code_with_task(&self) -> String {
        self.code_with(&Extras {
            task: own_task(&self.level).to_owned(),
            ..Extras::of(self)
        })
    }

    fn code_with(&self, extras: &Extras) -> String {
        let (version, payload) = pack::pack(self, extras);
        seal(version, &payload)
    }
}

/// It starts from the version, so that a code under another version's prefix counts as damaged.
fn checksum(version: u64, bytes: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new_with_initial((version - FIRST_VERSION) as u32);
    hasher.update(bytes);
    hasher.finalize().to_le_bytes()
}

fn seal(version: u64, payload: &[u8]) -> String {
    let mut bytes = pack::length(payload);
    bytes.extend(payload);
    bytes.extend(checksum(version, &bytes));
    let mut code = format!("{PREFIX}{version}-");
    for symbol in STANDARD_NO_PAD.encode(bytes).chars() {
        match ESCAPED.iter().position(|&it| it == symbol) {
            Some(index) => code.extend(['Z', char::from(b'0' + index as u8)]),
            None => code.push(symbol),
        }
    }
    code
}

/// Whether the text holds a share code, whole or damaged, whatever surrounds it, or is a link.
pub(crate) fn is_code(text: &str) -> bool {
    link::shipped_level(text).is_some()
        || find::sightings(text).any(|it| it.is_unmistakable || payload(&it).is_some())
}

pub(super) enum Content {
    Game(Box<SavedGame>),
    Parcel(Parcel),
}

/// Every code in the text: what it holds, or why it is refused.
pub(super) fn contents(text: &str) -> impl Iterator<Item = Result<Content, FileError>> {
    let linked = link::shipped_level(text).map(|it| Box::new(it.level.clone().into()));
    // In a chat, the line of a bad code says whose it is.
    let mut to_place = if text.trim().contains('\n') {
        MOST_PLACED
    } else {
        0
    };
    let coded = find::sightings(text).filter_map(move |sighting| match content(&sighting)? {
        Err(fault) if to_place > 0 => {
            to_place -= 1;
            Some(Err(fault.placed(text, sighting.opening)))
        }
        found => Some(found),
    });
    linked.map(Content::Game).map(Ok).into_iter().chain(coded)
}

/// `None` where it was not meant as a code.
fn content(sighting: &Sighting) -> Option<Result<Content, FileError>> {
    let version = sighting.version;
    Some(match payload(sighting) {
        Some(payload) => match parcels::unpack(version, &payload) {
            Some(parcel) => parcel.map(Content::Parcel),
            None => unpack::unpack(version, &payload).map(|it| Content::Game(Box::new(it))),
        },
        None if !sighting.is_unmistakable => return None,
        None if version > VERSION => Err(FileError::newer_version(version, VERSION)),
        None => Err(damaged().into()),
    })
}

fn payload(sighting: &Sighting) -> Option<Vec<u8>> {
    if !(FIRST_VERSION..=VERSION).contains(&sighting.version) {
        return None;
    }
    unseal(sighting.version, sighting.body)
}

fn damaged() -> Message {
    msg!("code-damaged")
}

/// The length says where the code ends, so any words after it do no harm.
fn unseal(version: u64, body: &str) -> Option<Vec<u8>> {
    let mut characters = body.chars().filter(char::is_ascii_alphanumeric);
    let symbols = std::iter::from_fn(move || match characters.next()? {
        'Z' => ESCAPED
            .get(characters.next()?.to_digit(10)? as usize)
            .copied(),
        symbol => Some(symbol),
    });
    let first = |count: usize| {
        let wanted = count.checked_mul(4)?.div_ceil(3);
        let text: String = symbols.clone().take(wanted).collect();
        STANDARD_NO_PAD
            .decode(text)
            .ok()
            .filter(|it| it.len() == count)
    };
    let (length, start) = unpack::length(&first(6)?)?;
    let bytes = first(length.checked_add(start + 4)?)?;
    let (sealed, found) = bytes.split_last_chunk()?;
    (checksum(version, sealed) == *found).then(|| sealed[start..].to_vec())
}
