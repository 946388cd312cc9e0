//! Why a file was refused, and where in it to look.

use std::ops::Range;

use crate::text::{Message, msg, printable};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.to_message())]
pub struct FileError {
    pub message: Message,
    pub place: Option<Place>,
    is_newer_version: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// The line around the fault, short and printable.
    pub excerpt: Box<str>,
    /// The bytes of the excerpt that are at fault.
    pub marked: Range<usize>,
}

impl FileError {
    pub fn newer_version(version: u64, known: u64) -> Self {
        Self::newer(msg!("newer-version", version = version, known = known))
    }

    /// For what only a later release can read.
    pub fn newer(message: Message) -> Self {
        Self {
            is_newer_version: true,
            ..message.into()
        }
    }

    /// `span` is in bytes of `text`.
    pub fn at(message: Message, text: &str, span: Range<usize>) -> Self {
        Self::from(message).placed(text, span)
    }

    pub fn placed(mut self, text: &str, span: Range<usize>) -> Self {
        self.place = Some(Place::new(text, span));
        self
    }

    /// The cause, after its line and column where it has them.
    pub fn to_message(&self) -> Message {
        let cause = self.message.clone();
        match &self.place {
            Some(at) => msg!("load-at", line = at.line, column = at.column, cause = cause),
            None => cause,
        }
    }

    /// The file is not damaged: a later release wrote it.
    pub fn is_newer_version(&self) -> bool {
        self.is_newer_version
    }
}

impl From<Message> for FileError {
    fn from(message: Message) -> Self {
        Self {
            message,
            place: None,
            is_newer_version: false,
        }
    }
}

impl Place {
    fn new(text: &str, span: Range<usize>) -> Self {
        const CONTEXT: usize = 40;
        let (before, rest) = text.split_at(text.floor_char_boundary(span.start));
        let lead = before.rsplit('\n').next().unwrap_or_default();
        let rest = rest.lines().next().unwrap_or_default();
        let (marked, trail) = rest.split_at(rest.floor_char_boundary(span.len().min(CONTEXT)));
        let shown_lead = match lead.char_indices().nth_back(CONTEXT) {
            Some((start, _)) if start > 0 => format!("…{}", &lead[start..]),
            _ => lead.to_owned(),
        };
        let [shown_lead, marked, trail] = [&shown_lead, marked, &shortened(trail)]
            .map(|part| printable(&part.replace('\t', " ")));
        Self {
            line: before.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: lead.chars().count() + 1,
            marked: shown_lead.len()..shown_lead.len() + marked.len(),
            excerpt: [shown_lead, marked, trail].concat().into(),
        }
    }
}

/// Text from a file, cut to a length that a message can quote.
pub fn shortened(text: &str) -> String {
    shortened_to(text, 60)
}

pub fn shortened_to(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Adds "did you mean" where one of `known` is spelt much like `found`.
pub fn suggesting<'a>(
    cause: Message,
    found: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Message {
    const MOST_COMPARED: usize = 10_000;
    let plain = |name: &str| shortened(name).to_lowercase();
    let found = plain(found);
    let tolerance = (found.chars().count() + 1) / 3;
    let nearest = (known.into_iter().take(MOST_COMPARED))
        .map(|name| (strsim::osa_distance(&found, &plain(name)), name))
        .min_by_key(|&(distance, _)| distance)
        .filter(|&(distance, _)| distance <= tolerance);
    match nearest {
        Some((_, name)) => msg!("did-you-mean", cause = cause, name = shortened(name)),
        None => cause,
    }
}
