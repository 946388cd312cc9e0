//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1251, WINDOWS_1252};
use serde::{Deserialize, Serialize};

use super::LoadError;
use crate::text::{Message, msg};

/// The detector is slow, so it sees only this many bytes from the first that is not ASCII.
const SAMPLE: usize = 1 << 16;
/// Of the old code pages, it then expects the Cyrillic one first and the Western one next.
const LOCALE: &[u8] = b"ru";

/// An old encoding that the player can name, since names of one letter are too short to tell it by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum CodePage {
    Cyrillic,
    Western,
}

/// With a notice where the encoding is a guess.
pub fn decode(
    bytes: &[u8],
    stated: Option<CodePage>,
) -> Result<(Cow<'_, str>, Option<Message>), LoadError> {
    let encoding = match stated {
        Some(CodePage::Cyrillic) => WINDOWS_1251,
        Some(CodePage::Western) => WINDOWS_1252,
        None => guess(bytes),
    };
    let (text, encoding, is_damaged) = encoding.decode(bytes);

    if let Some(at) = text.find('\0') {
        return Err(LoadError::at(msg!("not-text"), &text, at..at + 1));
    }
    if is_damaged && let Some(at) = text.find('\u{fffd}') {
        let cause = msg!("bad-encoding", encoding = encoding.name());
        return Err(LoadError::at(cause, &text, at..at + 3));
    }
    let is_guess = stated.is_none() && encoding.output_encoding() != UTF_8;
    let notice = msg!("guessed-encoding", encoding = encoding.name());
    Ok((text, is_guess.then_some(notice)))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(Some(LOCALE), Utf8Detection::Allow)
}
