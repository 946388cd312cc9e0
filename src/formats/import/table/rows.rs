//! Splits an edge list into rows and cells. The csv crate would swallow the rest of a file after
//! an unclosed quote, and knows neither runs of blanks nor comments at the end of a row.

use std::borrow::Cow;

use crate::formats::LoadError;
use crate::formats::import::{Piece, is_comment};
use crate::text::msg;

const MAX_COLUMNS: usize = 1000;
/// As a separator: any run of blanks.
pub(super) const BLANKS: char = ' ';

pub(super) struct Row<'a> {
    /// Its first line.
    pub(super) line: Piece<'a>,
    /// Trimmed, with no empty one last. There is at least one.
    pub(super) cells: Vec<Cow<'a, str>>,
    pub(super) is_before_gap: bool,
}

impl Row<'_> {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(|it| &**it)
            .filter(|it| !it.is_empty())
    }
}

/// The rows of a file, less blank ones and comments. It ends after an error.
#[derive(Clone)]
pub(super) struct Rows<'a> {
    rest: Piece<'a>,
    separator: char,
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>, LoadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.text.is_empty() {
            let line = self.rest.part(first_line(self.rest.text).trim());
            if line.text.is_empty() || is_comment(line.text) {
                self.skip_line();
                self.rest.text = self.rest.text.trim_start_matches(['\r', '\n']);
                continue;
            }
            match self.row(line) {
                Ok(row) if row.cells.is_empty() => {}
                Ok(row) => return Some(Ok(row)),
                Err(error) => {
                    self.skip(self.rest.text.len());
                    return Some(Err(error));
                }
            }
        }
        None
    }
}

fn first_line(text: &str) -> &str {
    &text[..text.find('\n').unwrap_or(text.len())]
}

impl<'a> Rows<'a> {
    pub(super) fn new(rest: Piece<'a>, separator: char) -> Self {
        Self { rest, separator }
    }

    pub(super) fn is_split_by_blanks(&self) -> bool {
        self.separator == BLANKS
    }

    fn skip(&mut self, bytes: usize) {
        self.rest.text = &self.rest.text[bytes..];
    }

    fn skip_line(&mut self) {
        let text = self.rest.text;
        self.skip(text.find('\n').map_or(text.len(), |end| end + 1));
    }

    fn is_padding(&self, c: char) -> bool {
        c.is_whitespace() && c != '\n' && (c != self.separator || c == BLANKS)
    }

    fn separates(&self, c: char) -> bool {
        c == self.separator || c == '\n' || (self.separator == BLANKS && c.is_whitespace())
    }

    fn after_padding<'t>(&self, text: &'t str) -> &'t str {
        text.trim_start_matches(|c| self.is_padding(c))
    }

    fn row(&mut self, line: Piece<'a>) -> Result<Row<'a>, LoadError> {
        let mut cells = Vec::new();
        loop {
            self.rest.text = self.after_padding(self.rest.text);
            // NetworkX ends a row with its attributes in braces.
            let has_ends = self.separator == BLANKS && cells.len() >= 2;
            let text = self.rest.text;
            if is_row_end(text) || (has_ends && (text.starts_with('{') || is_comment(text))) {
                break;
            }
            if cells.len() == MAX_COLUMNS {
                return Err(line.error(msg!("table-too-wide", limit = MAX_COLUMNS)));
            }
            cells.push(plain(self.cell()?));
            self.rest.text = self.after_padding(self.rest.text);
            if self.rest.text.starts_with(self.separator) {
                self.skip(self.separator.len_utf8());
            }
        }
        self.skip_line();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        let is_link = |cell: &str| ["-", "--", "->", "<->", "–", "—", "→"].contains(&cell);
        if self.separator == BLANKS && cells.len() > 2 && is_link(&cells[1]) {
            cells.remove(1);
        }
        Ok(Row {
            line,
            cells,
            is_before_gap: self.after_padding(self.rest.text).starts_with('\n'),
        })
    }

    fn cell(&mut self) -> Result<Cow<'a, str>, LoadError> {
        let text = self.rest.text;
        if text.starts_with('"') {
            return self.quoted();
        }
        for (open, close) in [('\'', '\''), ('“', '”'), ('«', '»')] {
            let quoted = text.strip_prefix(open).and_then(|body| {
                let end = body.find([close, open, '\n'])?;
                Some((&body[..end], body[end..].strip_prefix(close)?))
            });
            if let Some((name, rest)) = quoted.filter(|it| self.is_cell_end(it.1)) {
                self.rest.text = rest;
                return Ok(name.trim().into());
            }
        }
        let ends = |&(at, c): &(usize, char)| {
            self.separates(c) || (c.is_whitespace() && is_remark(&text[at + c.len_utf8()..]))
        };
        let end = text.char_indices().find(ends).map_or(text.len(), |it| it.0);
        self.skip(end);
        Ok(text[..end].trim().into())
    }

    fn is_cell_end(&self, rest: &str) -> bool {
        let after = self.after_padding(rest);
        is_row_end(after)
            || [rest, after]
                .iter()
                .any(|it| it.starts_with(|c| self.separates(c)))
    }

    /// `""` and `\"` stand for a quote, and the cell may run over lines.
    fn quoted(&mut self) -> Result<Cow<'a, str>, LoadError> {
        let text = self.rest.text;
        let mark = |at: usize| self.rest.part(&text[at..=at]);
        let mut end = 0;
        loop {
            let next = text[end + 1..].find('"');
            end += 1 + next.ok_or_else(|| mark(0).error(msg!("unclosed-quote")))?;
            let rest = &text[end + 1..];
            let is_escaped = text[..end].ends_with('\\');
            if let Some(after) = rest.strip_prefix('"') {
                end += usize::from(!(is_escaped && self.is_cell_end(after)));
            } else if self.is_cell_end(rest) {
                break;
            } else if !is_escaped && text[..end].contains('\n') {
                return Err(mark(0).error(msg!("unclosed-quote")));
            } else if !is_escaped {
                return Err(mark(end).error(msg!("table-stray-quote")));
            }
        }
        self.skip(end + 1);
        Ok(match text[1..end].trim() {
            name if name.contains("\"\"") => name.replace("\"\"", "\"").into(),
            name if name.contains('"') => name.replace("\\\"", "\"").into(),
            name => name.into(),
        })
    }
}

/// Text copied from a page brings spaces that do not break, and some that do not show.
fn plain(cell: Cow<'_, str>) -> Cow<'_, str> {
    const NO_BREAK: [char; 2] = ['\u{a0}', '\u{202f}'];
    const UNSEEN: [char; 3] = ['\u{200b}', '\u{feff}', '\u{ad}'];
    if cell.is_ascii() || !(cell.contains(NO_BREAK) || cell.contains(UNSEEN)) {
        return cell;
    }
    cell.replace(NO_BREAK, " ").replace(UNSEEN, "").into()
}

/// Within a row a comment needs a blank after its mark, since `Room #3` is a name.
fn is_remark(text: &str) -> bool {
    let rest = text.strip_prefix('#').or_else(|| text.strip_prefix("//"));
    rest.is_some_and(|rest| rest.chars().next().is_none_or(char::is_whitespace))
}

fn is_row_end(text: &str) -> bool {
    text.is_empty() || text.starts_with('\n') || is_remark(text)
}

/// A weight, as any locale or spreadsheet spells one, or a mark for a missing one.
pub(super) fn is_number(cell: &str) -> bool {
    let is_part =
        |c: char| c.is_ascii_digit() || c.is_whitespace() || ".,'’+-−eE%$€£₽()/:".contains(c);
    let blanks = [
        "", "-", "?", "na", "n/a", "#n/a", "nan", "null", "none", "inf",
    ];
    let has_digit_first = cell
        .chars()
        .find(|c| c.is_alphanumeric())
        .is_some_and(char::is_numeric);
    (has_digit_first && cell.chars().all(is_part))
        || blanks.iter().any(|it| it.eq_ignore_ascii_case(cell))
}
