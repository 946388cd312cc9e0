//! Finds a field in RON or JSON text. Serde keeps no positions, so a fault in what a file means
//! carries a path, and the text is scanned again only when there is a fault to show.

use std::ops::Range;

use super::error::FileError;
use crate::text::Message;

#[derive(Clone, Debug)]
pub(crate) enum Step {
    /// The value of this field. A step that leads nowhere is passed over, as `game` is in JSON.
    Field(&'static str),
    /// An item of a list or a key of a map, from 0.
    Item(usize),
    /// The value under a map's key, from 0.
    Value(usize),
}

#[derive(Debug)]
pub struct Fault {
    pub message: Message,
    path: Vec<Step>,
}

impl Fault {
    pub(crate) fn new(message: Message, path: impl IntoIterator<Item = Step>) -> Self {
        let path = path.into_iter().collect();
        Self { message, path }
    }

    pub(crate) fn within(mut self, field: &'static str) -> Self {
        self.path.insert(0, Step::Field(field));
        self
    }

    pub(crate) fn placed_in(self, text: &str, start: usize) -> FileError {
        FileError::at(self.message, text, span(text, start, &self.path))
    }
}

/// The token that a path leads to, in the value that begins at `start`.
pub(crate) fn span(text: &str, start: usize, path: &[Step]) -> Range<usize> {
    let mut at = root(text, start);
    for step in path {
        at = follow(text, at, step).unwrap_or(at);
    }
    token_at(text, at)
}

/// Whether the text opens as a level file does, after any comments.
pub fn is_ron(text: &str) -> bool {
    let opening = Tokens { text, at: 0 }.take(3).map(|token| &text[token]);
    let opening: Vec<&str> = opening.collect();
    matches!(
        opening[..],
        ["("] | ["(", _] | ["(", _, ":"] | ["Level", "(", "version"] | ["#", "!", "["]
    )
}

/// The version of a file that may not parse.
pub(crate) fn version(text: &str, start: usize) -> Option<u64> {
    let at = follow(text, root(text, start), &Step::Field("version"))?;
    text[token_at(text, at)].parse().ok()
}

/// Whether the file's outermost value has this.
pub(crate) fn has(text: &str, step: &Step) -> bool {
    follow(text, root(text, 0), step).is_some()
}

/// The first token from `at` on; empty at the end of the text.
pub(crate) fn token_at(text: &str, at: usize) -> Range<usize> {
    let end = text.trim_end().len();
    Tokens { text, at }.next().unwrap_or(end..end)
}

/// The start of a text that runs over lines, up to a quote just before `at` that stands where a value
/// would begin. Such a text lacks its closing quote, and has taken the next one's opening quote for it.
pub(crate) fn runaway_text(text: &str, at: usize) -> Option<usize> {
    let tokens = Tokens { text, at: 0 };
    let last = tokens.take_while(|token| token.start < at).last()?;
    let inside = text[last.clone()].strip_prefix('"')?.strip_suffix('"')?;
    let awaits_value = inside.trim_end().ends_with([':', ',', '(', '[', '{']);
    (last.end == at && inside.contains('\n') && awaits_value).then_some(last.start)
}

/// Where the value starts, after any `#![enable(…)]`.
fn root(text: &str, at: usize) -> usize {
    let mut tokens = Tokens { text, at };
    while let Some(token) = tokens.next() {
        if !text[token.clone()].starts_with('#') {
            return token.start;
        }
        tokens.find(|token| &text[token.clone()] == "]");
    }
    at
}

fn follow(text: &str, at: usize, step: &Step) -> Option<usize> {
    let (mut depth, mut index, mut key) = (0_usize, 0, None);
    for token in (Tokens { text, at }) {
        let word = &text[token.clone()];
        if depth == 1 && key.is_none() {
            key = Some(word.trim_matches('"'));
            if matches!(*step, Step::Item(wanted) if wanted == index) {
                return Some(token.start);
            }
        }
        match (word, depth, step) {
            ("(" | "[" | "{", ..) => depth += 1,
            (")" | "]" | "}", 0 | 1, _) | (",", 0, _) => return None,
            (")" | "]" | "}", ..) => depth -= 1,
            (",", 1, _) => (index, key) = (index + 1, None),
            (":", 1, Step::Field(name)) if key == Some(name) => return Some(token.end),
            (":", 1, Step::Value(wanted)) if *wanted == index => return Some(token.end),
            _ => {}
        }
    }
    None
}

/// Strings, words and single marks, without blanks and comments.
struct Tokens<'a> {
    text: &'a str,
    at: usize,
}

impl Iterator for Tokens<'_> {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        loop {
            let rest = self.text.get(self.at..)?.trim_start();
            let start = self.text.len() - rest.len();
            let (length, is_comment) = match rest.as_bytes() {
                [] => return None,
                [b'/', b'/', ..] => (rest.find('\n'), true),
                [b'/', b'*', ..] => (block_comment_length(rest), true),
                [b'"', ..] => (string_length(rest), false),
                [b'r', b'"' | b'#', ..] => (raw_string_length(rest), false),
                _ => (word_length(rest), false),
            };
            self.at = start + length.unwrap_or(rest.len());
            if !is_comment {
                return Some(start..self.at);
            }
        }
    }
}

fn word_length(text: &str) -> Option<usize> {
    match text.find(|c: char| !c.is_alphanumeric() && !"_.+-".contains(c))? {
        0 => text.chars().next().map(char::len_utf8),
        length => Some(length),
    }
}

fn string_length(text: &str) -> Option<usize> {
    let mut escaped = true;
    let end = text.bytes().position(|byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })?;
    Some(end + 1)
}

fn raw_string_length(text: &str) -> Option<usize> {
    let Some(body) = text[1..].trim_start_matches('#').strip_prefix('"') else {
        return Some(1);
    };
    let opening = text.len() - body.len();
    let closing = format!("\"{}", &text[1..opening - 1]);
    Some(opening + body.find(&closing)? + closing.len())
}

fn block_comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut at) = (1_usize, 2);
    while depth > 0 {
        (depth, at) = match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth + 1, at + 2),
            b"*/" => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    Some(at)
}
