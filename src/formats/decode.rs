//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::LoadError;
use crate::text::{Message, msg};

/// The detector is slow, so it sees only this many bytes from the first that is not ASCII.
const SAMPLE: usize = 1 << 16;
/// Of the old code pages, it then expects the Cyrillic one first and the Western one next.
const LOCALE: &[u8] = b"ru";

/// With a notice where the encoding is a guess.
pub(crate) fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<Message>), LoadError> {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let (text, encoding, is_damaged) = detector
        .guess(Some(LOCALE), Utf8Detection::Allow)
        .decode(bytes);

    if let Some(at) = text.find('\0') {
        return Err(LoadError::at(msg!("not-text"), &text, at..at + 1));
    }
    if is_damaged && let Some(at) = text.find('\u{fffd}') {
        let cause = msg!("bad-encoding", encoding = encoding.name());
        return Err(LoadError::at(cause, &text, at..at + 3));
    }
    let is_unicode = encoding.output_encoding() == UTF_8;
    let notice = msg!("guessed-encoding", encoding = encoding.name());
    Ok((text, (!is_unicode).then_some(notice)))
}
