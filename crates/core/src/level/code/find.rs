//! Finds what may be share codes in a mail, a chat or a page, however these have wrapped them.

use std::ops::Range;

use super::PREFIX;

/// A hyphen, and what word processors and chats turn it into.
const DASHES: [char; 9] = ['-', '‐', '‑', '‒', '–', '—', '―', '−', '－'];
/// A line break with its indent and quote marks is no longer than this.
const LONGEST_BREAK: usize = 100;
/// Letters and digits in a row. Every code has more, and few words do.
const SHORTEST_BODY: usize = 12;

pub(crate) struct FoundCode<'a> {
    pub(crate) version: u64,
    /// Where its prefix is in the text.
    pub(crate) opening: Range<usize>,
    /// From after the dash to the next code.
    pub(crate) body: &'a str,
    /// It was meant as a code even if its checksum fails, unlike "Shannon 3-2" or a file's name.
    pub(crate) is_unmistakable: bool,
}

pub(crate) fn found_codes(text: &str) -> impl Iterator<Item = FoundCode<'_>> {
    let starts = (text.bytes().enumerate()).filter(|(_, byte)| byte.eq_ignore_ascii_case(&b's'));
    let mut openings = starts.filter_map(|(at, _)| opening(text, at)).peekable();
    std::iter::from_fn(move || {
        let (span, version) = openings.next()?;
        let end = openings.peek().map_or(text.len(), |(next, _)| next.start);
        let body = &text[span.end..end];
        let is_spaced = text[span.clone()].contains(' ');
        let is_first = text[..span.start].trim_end().is_empty();
        Some(FoundCode {
            version,
            opening: span,
            body,
            is_unmistakable: !is_spaced && looks_like_a_body(body, is_first),
        })
    })
}

/// The prefix, version and dash that begin at `start`.
fn opening(text: &str, start: usize) -> Option<(Range<usize>, u64)> {
    let mut rest = text[start..].chars();
    let mut next_symbol = || {
        let mut near = rest.by_ref().take(LONGEST_BREAK);
        near.find(|c| c.is_ascii_alphanumeric() || DASHES.contains(c))
    };
    for letter in PREFIX.chars() {
        if !next_symbol()?.eq_ignore_ascii_case(&letter) {
            return None;
        }
    }
    let mut version = u64::from(next_symbol()?.to_digit(10)?);
    loop {
        let symbol = next_symbol()?;
        if DASHES.contains(&symbol) {
            return Some((start..text.len() - rest.as_str().len(), version));
        }
        let digit = u64::from(symbol.to_digit(10)?);
        version = version.checked_mul(10)?.checked_add(digit)?;
    }
}

/// A code that opens its text may have been cut to almost nothing.
fn looks_like_a_body(body: &str, is_first: bool) -> bool {
    let lines = body.lines().take(3);
    let unwrapped = lines.flat_map(|line| line.trim_start_matches(['>', ' ']).chars());
    let run = unwrapped.take_while(char::is_ascii_alphanumeric);
    let run: Vec<char> = run.take(2 * SHORTEST_BODY).collect();
    let capitals = run.iter().filter(|c| c.is_ascii_uppercase()).count();
    // No word is so long, so this is a code that has lost its capitals.
    if run.len() == 2 * SHORTEST_BODY {
        true
    } else if is_first {
        capitals > 0
    } else {
        capitals > 1 && run.len() >= SHORTEST_BODY
    }
}
