//! Removes what chats, mail and old editors add to a text. Line numbers stay as they are.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

pub(super) fn unwrapped(mut text: Cow<'_, str>) -> Cow<'_, str> {
    // DOS ends a text with Ctrl-Z, and a program that adds a mark may find one there already.
    const STRAY: [char; 2] = ['\u{1a}', '\u{feff}'];
    if text.starts_with(STRAY) || text.ends_with(STRAY) {
        text = text.trim_matches(STRAY).to_owned().into();
    }
    if text.contains('\r') && !text.trim_end().contains('\n') {
        text = text.replace('\r', "\n").into();
    }
    if text.trim_start().starts_with("```") {
        text = unfenced(&text).into();
    }
    text
}

/// Blanks the lines that a chat puts around a file.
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

/// Spells each accented letter in one way, so that one name is one vertex.
pub(super) fn composed(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(&text) {
        return text;
    }
    text.nfc().collect()
}

/// A level copied from a page or a mail is indented with blanks that its parser does not know.
/// Those inside quotes belong to a name or a title, and stay.
pub(super) fn plainly_spaced(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.is_ascii() || !text.contains(is_odd_blank) {
        return text;
    }
    let (mut is_quoted, mut is_escaped) = (false, false);
    let plain = |symbol| {
        is_quoted ^= symbol == '"' && !is_escaped;
        is_escaped = symbol == '\\' && !is_escaped;
        if is_odd_blank(symbol) && !is_quoted {
            ' '
        } else {
            symbol
        }
    };
    text.chars().map(plain).collect()
}

fn is_odd_blank(symbol: char) -> bool {
    const ZERO_WIDTH: [char; 3] = ['\u{200b}', '\u{2060}', '\u{feff}'];
    !symbol.is_ascii() && (symbol.is_whitespace() || ZERO_WIDTH.contains(&symbol))
}
