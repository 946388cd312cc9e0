//! The text in a file of our own.

use std::borrow::Cow;

/// Reads UTF-8, or what a byte-order mark names, and drops the mark. `None` for any other bytes,
/// since a guess could alter them.
pub fn text_of(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    (!is_damaged).then_some(text)
}
