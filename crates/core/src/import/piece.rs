//! Lines and words of a file that know where they stand.

use std::ops::Range;

use super::LoadError;
use crate::encoding::error::shortened;
use crate::text::{Message, msg};

pub(super) const SPREADSHEET_ERRORS: [&str; 8] = [
    "#N/A",
    "#REF!",
    "#VALUE!",
    "#DIV/0!",
    "#NAME?",
    "#Н/Д",
    "#ССЫЛКА!",
    "#ЗНАЧ!",
];

/// A line of a file, or a word of one, that knows where it stands.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub(super) file: &'a str,
    /// A slice of `file`.
    pub(super) text: &'a str,
}

impl<'a> Piece<'a> {
    pub(super) fn span(self) -> Range<usize> {
        let start = self.text.as_ptr().addr() - self.file.as_ptr().addr();
        start..start + self.text.len()
    }

    pub(super) fn error(self, cause: Message) -> LoadError {
        LoadError::at(cause, self.file, self.span())
    }

    pub(super) fn line_number(self) -> usize {
        self.file[..self.span().start].matches('\n').count() + 1
    }

    /// The notice for a line that is no part of the graph.
    pub(super) fn skipped(self) -> Message {
        let text = shortened(self.text);
        msg!("skipped-line", line = self.line_number(), text = text)
    }

    /// `text` is a slice of the same file.
    pub(super) fn part(self, text: &'a str) -> Self {
        Self { text, ..self }
    }
}

/// The lines that are not blank, trimmed.
pub(super) fn lines(file: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut rest = file;
    std::iter::from_fn(move || {
        // The readers pass over a file many times, so a run of blank lines is skipped whole.
        let filled = rest.trim_ascii_start().trim_start();
        let line;
        (line, rest) = filled.split_once('\n').unwrap_or((filled, ""));
        let text = line.trim_end();
        (!text.is_empty()).then_some(Piece { file, text })
    })
}

/// The lines that are neither blank nor comments.
pub(super) fn content_lines(file: &str) -> impl Iterator<Item = Piece<'_>> {
    lines(file).filter(|line| !is_comment(line.text))
}

pub(super) fn is_comment(line: &str) -> bool {
    let is_error_cell = SPREADSHEET_ERRORS.iter().any(|it| line.starts_with(it));
    (line.starts_with(['#', '%']) && !is_error_cell) || line.starts_with("//")
}
