//! Other people's graphs: tells the format of a text, and reads it.

mod decode;
mod dimacs;
mod dot;
mod graph6;
mod raw;
mod table;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::{LoadError, Loaded, ReadOptions, share};
use crate::level::{SavedGame, file};
use crate::text::{Message, msg};
use raw::Boards;

const SPREADSHEET_ERRORS: [&str; 8] = [
    "#N/A",
    "#REF!",
    "#VALUE!",
    "#DIV/0!",
    "#NAME?",
    "#Н/Д",
    "#ССЫЛКА!",
    "#ЗНАЧ!",
];

#[derive(Clone, Copy)]
enum Format {
    Ron,
    Json,
    Code,
    Dot,
    Dimacs,
    Graph6,
    Table,
}

pub(super) fn read(
    bytes: &[u8],
    extension: &str,
    options: &ReadOptions,
) -> Result<Loaded, LoadError> {
    let mut boards = Boards::new(options);
    let text = &*decode::decode(bytes, &mut boards.notices)?;
    match format(text, extension)? {
        Format::Ron => boards.add_game(SavedGame::from_ron(text)?)?,
        Format::Json => file::read_json(text, |game| boards.add_game(game))?,
        Format::Code => share::read(text, |game| boards.add_game(game))?,
        Format::Dot => dot::read(text, &mut boards)?,
        Format::Dimacs => dimacs::read(text, &mut boards)?,
        Format::Graph6 => graph6::read(text, &mut boards)?,
        Format::Table => table::read(text, &mut boards)?,
    }
    Ok(boards.finish()?)
}

/// The content decides where it can, since files get renamed and standard input has no name.
fn format(text: &str, extension: &str) -> Result<Format, LoadError> {
    let Some(first) = lines(text).next() else {
        return Err(LoadError::at(msg!("file-empty"), text, 0..0));
    };
    if let Some(name) = foreign_format(first.text) {
        return Err(first.error(msg!("foreign-format", format = name)));
    }
    Ok(match extension {
        _ if file::is_ron(text) => Format::Ron,
        _ if first.text.starts_with('{') => Format::Json,
        _ if dot::recognises(text) => Format::Dot,
        _ if share::is_code(text) => Format::Code,
        _ if dimacs::recognises(text) => Format::Dimacs,
        "ron" => Format::Ron,
        "json" => Format::Json,
        "dot" | "gv" => Format::Dot,
        "dimacs" | "col" | "clq" => Format::Dimacs,
        "g6" | "s6" | "graph6" | "sparse6" => Format::Graph6,
        "csv" | "tsv" => Format::Table,
        _ if graph6::recognises(text) => Format::Graph6,
        _ => Format::Table,
    })
}

/// Formats that we do not read, some of which would pass for an edge list.
fn foreign_format(first_line: &str) -> Option<&'static str> {
    let marks = [
        ("<?xml", "XML"),
        ("<graphml", "GraphML"),
        ("<svg", "SVG"),
        ("<!doctype", "HTML"),
        ("%%matrixmarket", "Matrix Market"),
        ("%pdf-", "PDF"),
        ("*vertices", "Pajek"),
        ("*network", "Pajek"),
        ("graph [", "GML"),
        (">>digraph6<<", "digraph6"),
    ];
    let opens_with = |mark: &str| {
        let opening = first_line.get(..mark.len());
        opening.is_some_and(|it| it.eq_ignore_ascii_case(mark))
    };
    let found = marks.into_iter().find(|(mark, _)| opens_with(mark));
    found.map(|(_, name)| name)
}

/// A line of a file, or a word of one, that knows where it stands.
#[derive(Clone, Copy)]
struct Piece<'a> {
    file: &'a str,
    /// A slice of `file`.
    text: &'a str,
}

impl<'a> Piece<'a> {
    fn span(self) -> Range<usize> {
        let start = self.text.as_ptr().addr() - self.file.as_ptr().addr();
        start..start + self.text.len()
    }

    fn error(self, cause: Message) -> LoadError {
        LoadError::at(cause, self.file, self.span())
    }

    fn line_number(self) -> usize {
        self.file[..self.span().start].matches('\n').count() + 1
    }

    /// `text` is a slice of the same file.
    fn part(self, text: &'a str) -> Self {
        Self { text, ..self }
    }
}

/// The lines that are not blank, trimmed.
fn lines(file: &str) -> impl Iterator<Item = Piece<'_>> {
    let filled = file.lines().map(str::trim).filter(|line| !line.is_empty());
    filled.map(move |text| Piece { file, text })
}

fn is_comment(line: &str) -> bool {
    let is_error_cell = SPREADSHEET_ERRORS.iter().any(|it| line.starts_with(it));
    (line.starts_with(['#', '%']) && !is_error_cell) || line.starts_with("//")
}
