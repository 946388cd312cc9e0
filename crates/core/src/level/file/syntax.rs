//! The parser's errors in words that can be translated.

use ron::error::{Error, Position, SpannedError};

use crate::encoding::error::{shortened, suggesting};
use crate::encoding::limits::{MAX_EDGES, too_many_edges, too_many_vertices};
use crate::encoding::lists::{LONG_LIST, LONG_MAP};
use crate::encoding::locate::{runaway_text, token_at};
use crate::games::digraph::MAX_SITUATIONS;
use crate::level::FileError;
use crate::text::{Message, msg};

pub(super) fn ron_error(text: &str, error: SpannedError) -> FileError {
    // The span is what the parser last took: the fault itself, or what comes just before it.
    let at = match error.code {
        Error::NoSuchStructField { .. }
        | Error::NoSuchEnumVariant { .. }
        | Error::DuplicateStructField { .. }
        | Error::ExpectedDifferentStructName { .. }
        | Error::IntegerOutOfBounds
        | Error::InvalidValueForType { .. } => word_start(text, offset(text, error.span.end)),
        _ => offset(text, error.span.end),
    };
    let span = token_at(text, at);
    if let Some(quote) = runaway_text(text, span.start) {
        return FileError::at(msg!("unclosed-quote"), text, quote..quote + 1);
    }
    let cause = match error.code {
        Error::ExpectedStringEnd => {
            return FileError::at(msg!("unclosed-quote"), text, at.saturating_sub(1)..at);
        }
        _ if span.is_empty() => msg!("ends-too-soon"),
        code => cause(code, &shortened(&text[span.clone()])),
    };
    FileError::at(cause, text, span)
}

fn offset(text: &str, position: Position) -> usize {
    let earlier = text.split_inclusive('\n').take(position.line - 1);
    let start: usize = earlier.map(str::len).sum();
    let lead = text[start..].chars().take(position.col - 1);
    start + lead.map(char::len_utf8).sum::<usize>()
}

/// The start of the word that ends at, or runs through, `at`.
fn word_start(text: &str, at: usize) -> usize {
    let in_word = |c: char| c.is_alphanumeric() || "_-".contains(c);
    text[..at].trim_end_matches(in_word).len()
}

fn cause(code: Error, found: &str) -> Message {
    let marks = |marks: &str| msg!("expected-mark", mark = marks, found = found);
    let value = |key: &'static str| msg!(key, found = found);
    match code {
        Error::NoSuchStructField { expected, .. } => unknown("unknown-field", found, expected),
        Error::NoSuchEnumVariant { expected, .. } => unknown("unknown-word", found, expected),
        Error::MissingStructField { field, .. } => msg!("missing-field", field = field),
        Error::DuplicateStructField { field, .. } => msg!("repeated-field", field = field),
        Error::Eof => msg!("ends-too-soon"),
        Error::ExpectedArray => marks("["),
        Error::ExpectedArrayEnd => marks("]"),
        Error::ExpectedMap => marks("{"),
        Error::ExpectedMapEnd => marks("}"),
        Error::ExpectedMapColon => marks(":"),
        Error::ExpectedComma => marks(","),
        Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedDifferentStructName { .. } => marks("("),
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => marks(")"),
        Error::ExpectedString => value("expected-text"),
        Error::ExpectedBoolean => value("expected-boolean"),
        Error::ExpectedFloat | Error::FloatUnderscore => value("expected-number"),
        Error::ExpectedInteger
        | Error::IntegerOutOfBounds
        | Error::InvalidIntegerDigit { .. }
        | Error::InvalidValueForType { .. } => value("expected-count"),
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => value("expected-word"),
        Error::ExpectedDifferentLength { .. } => msg!("expected-pair"),
        Error::InvalidEscape(_) | Error::Utf8Error(_) => msg!("bad-escape"),
        Error::UnclosedBlockComment => msg!("unclosed-comment"),
        Error::TrailingCharacters => value("trailing-text"),
        Error::Message(text) => past_limit(&text).unwrap_or_else(|| value("unexpected")),
        _ => value("unexpected"),
    }
}

/// Says that `found` is none of `known`, and which of them was likely meant.
pub(super) fn unknown(key: &'static str, found: &str, known: &[&str]) -> Message {
    let cause = msg!(key, found = shortened(found));
    // The Cyrillic spellings would read as repeats.
    let known: Vec<&str> = known.iter().copied().filter(|it| it.is_ascii()).collect();
    match suggesting(cause.clone(), found, known.iter().copied()) {
        suggested if suggested != cause => suggested,
        _ => msg!("one-of", cause = cause, known = known.join(", ")),
    }
}

/// The limit that one of the schema's custom errors stands for.
pub(super) fn past_limit(error: &str) -> Option<Message> {
    if error.starts_with(&format!("{LONG_LIST}{MAX_EDGES}")) {
        Some(too_many_edges())
    } else if error.starts_with(&format!("{LONG_MAP}{MAX_SITUATIONS}")) {
        Some(msg!("too-many-situations", limit = MAX_SITUATIONS))
    } else {
        (error.starts_with(LONG_LIST) || error.starts_with(LONG_MAP)).then(too_many_vertices)
    }
}
