//! Bytes to text, in the encodings that people's programs really write.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

use crate::formats::LoadError;
use crate::text::{Message, msg};

pub(super) fn decode<'a>(
    bytes: &'a [u8],
    notices: &mut Vec<Message>,
) -> Result<Cow<'a, str>, LoadError> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (mut text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    // DOS ends a text with Ctrl-Z, and a program that adds a mark may find one there already.
    let is_stray = |c| matches!(c, '\u{1a}' | '\u{feff}');
    if text.starts_with(is_stray) || text.ends_with(is_stray) {
        text = text.trim_matches(is_stray).to_owned().into();
    }
    if text.contains('\r') && !text.trim_end().contains('\n') {
        text = text.replace('\r', "\n").into();
    }
    if text.trim_start().starts_with("```") {
        text = unfenced(&text).into();
    }
    if let Some(at) = text.find('\0') {
        return Err(LoadError::at(msg!("not-text"), &text, at..at + 1));
    }
    if let Some(at) = text.find('\u{fffd}').filter(|_| is_damaged) {
        let cause = msg!("bad-encoding", encoding = encoding.name());
        return Err(LoadError::at(cause, &text, at..at + 3));
    }
    if encoding.is_single_byte() {
        notices.push(msg!("guessed-encoding", encoding = encoding.name()));
    }
    Ok(text)
}

/// Blanks the lines that a chat puts around a file, and so keeps the line numbers.
fn unfenced(text: &str) -> String {
    let is_fence = |line: &str| {
        let language = line.trim().strip_prefix("```");
        language.is_some_and(|it| it.chars().all(char::is_alphanumeric))
    };
    let lines = text.split_inclusive('\n');
    lines
        .map(|line| if is_fence(line) { "\n" } else { line })
        .collect()
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let zeros = |parity: usize| {
        let sample = bytes.iter().take(1024).skip(parity).step_by(2);
        sample.filter(|&&byte| byte == 0).count()
    };
    match (zeros(0), zeros(1)) {
        (0, 2..) => return UTF_16LE,
        (2.., 0) => return UTF_16BE,
        _ => {}
    }
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    if sound >= broken {
        return UTF_8;
    }
    // Accented letters stand among plain ones; Cyrillic letters stand among their own.
    let pairs = |neighbour: fn(&u8) -> bool| {
        let is_mixed = |a: &u8, b: &u8| *a >= 0xc0 && neighbour(b);
        let pairs = bytes.windows(2);
        (pairs.filter(|it| is_mixed(&it[0], &it[1]) || is_mixed(&it[1], &it[0]))).count()
    };
    if pairs(u8::is_ascii_alphabetic) > pairs(|&byte| byte >= 0xc0) {
        WINDOWS_1252
    } else {
        WINDOWS_1251
    }
}
