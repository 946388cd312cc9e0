//! The share code: `shannon1-`, then a length, the packed level and a CRC-32 in letters and digits.

mod pack;
#[cfg(test)]
mod tests;
mod unpack;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::LoadError;
use crate::ai::Opponent;
use crate::level::{FileError, SavedGame};
use crate::text::{Message, msg};

const PREFIX: &str = "shannon";
const VERSION: u64 = 1;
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
    /// Carries the title, the game, the side to play, the opponent and the moves.
    pub(crate) fn share_code(&self) -> String {
        seal(&pack::pack(self))
    }
}

fn seal(payload: &[u8]) -> String {
    let mut bytes = pack::length(payload);
    bytes.extend(payload);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let mut code = format!("{PREFIX}{VERSION}-");
    for symbol in STANDARD_NO_PAD.encode(bytes).chars() {
        match ESCAPED.iter().position(|&it| it == symbol) {
            Some(index) => code.extend(['Z', char::from(b'0' + index as u8)]),
            None => code.push(symbol),
        }
    }
    code
}

/// Whether the text holds a share code, whole or damaged, perhaps with a few words before it.
pub(crate) fn is_code(text: &str) -> bool {
    find(text).is_some()
}

/// The code's version, and the text from its body on.
fn find(text: &str) -> Option<(u64, &str)> {
    const SEARCHED: usize = 1000;
    const SHORTEST_RUN: usize = 8;
    let marks = text.char_indices().take(SEARCHED);
    let marks = marks.filter(|(_, c)| c.is_ascii_alphanumeric() || *c == '-');
    let (places, squeezed): (Vec<usize>, String) = marks.unzip();
    let squeezed = squeezed.to_ascii_lowercase();
    squeezed.match_indices(PREFIX).find_map(|(at, _)| {
        let (digits, _) = squeezed[at + PREFIX.len()..].split_once('-')?;
        let body = &text[places[at + PREFIX.len() + digits.len()] + 1..];
        // `shannon1-final.ron` is a file's name, and so is `levels/shannon1-something`.
        let run = body.bytes().take_while(u8::is_ascii_alphanumeric);
        let is_plausible = (at == 0 || run.count() >= SHORTEST_RUN)
            && body.chars().take(40).any(|c| c.is_ascii_uppercase());
        Some((digits.parse().ok()?, body)).filter(|_| is_plausible)
    })
}

/// A code on each line, or one code over as many lines as it takes.
pub(super) fn read(
    text: &str,
    mut add: impl FnMut(SavedGame) -> Result<(), LoadError>,
) -> Result<(), LoadError> {
    let opening = format!("\n{PREFIX}{VERSION}-");
    let later = text.match_indices(&opening).map(|(at, _)| at);
    let mut start = 0;
    for end in later.chain([text.len()]) {
        let part = &text[std::mem::replace(&mut start, end)..end];
        if end == text.len() || is_code(part) {
            add(one(part)?)?;
        }
    }
    Ok(())
}

fn one(text: &str) -> Result<SavedGame, LoadError> {
    match find(text) {
        Some((VERSION, body)) => Ok(unpack::unpack(&unseal(body).ok_or_else(damaged)?)?),
        Some((version @ 2.., _)) => Err(FileError::newer_version(version, VERSION).into()),
        _ => Err(damaged().into()),
    }
}

fn damaged() -> Message {
    msg!("code-damaged")
}

/// The length says where the code ends, so any words after it do no harm.
fn unseal(body: &str) -> Option<Vec<u8>> {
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
    let (sealed, checksum) = bytes.split_last_chunk()?;
    (crc32fast::hash(sealed) == u32::from_le_bytes(*checksum)).then(|| sealed[start..].to_vec())
}
