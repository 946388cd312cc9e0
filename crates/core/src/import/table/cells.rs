//! Splits one row into cells. The csv crate would swallow the rest of a file after an unclosed
//! quote, and knows neither runs of blanks nor comments at the end of a row.

use std::borrow::Cow;

use crate::import::LoadError;
use crate::import::piece::{Piece, is_comment};
use crate::text::msg;

pub(super) const MAX_COLUMNS: usize = 2000;
/// As a separator: any run of blanks.
pub(super) const BLANKS: char = ' ';

pub(super) struct Cells<'a> {
    /// From the start of the row, and once it is taken from the end of its last cell.
    pub(super) rest: Piece<'a>,
    pub(super) separator: char,
}

impl<'a> Cells<'a> {
    /// Trimmed, and with the empty ones.
    pub(super) fn take_row(&mut self) -> Result<Vec<Cow<'a, str>>, LoadError> {
        let mut cells = Vec::new();
        let mut is_open = false;
        loop {
            self.rest.text = self.after_padding(self.rest.text);
            if self.is_past_cells(cells.len()) {
                cells.extend(is_open.then_some(Cow::from("")));
                return Ok(cells);
            }
            if cells.len() == MAX_COLUMNS {
                let cause = msg!("table-too-wide", limit = MAX_COLUMNS);
                return Err(self.rest.error(cause));
            }
            cells.push(plain(self.cell()?));
            self.rest.text = self.after_padding(self.rest.text);
            is_open = self.rest.text.starts_with(self.separator);
            if is_open {
                self.skip(self.separator.len_utf8());
            }
        }
    }

    /// After the two ends, more things count as a remark.
    fn is_past_cells(&self, taken: usize) -> bool {
        let text = self.rest.text;
        let is_remark = match self.separator {
            BLANKS => text.starts_with('{') || is_comment(text),
            _ => text.starts_with("{}"),
        };
        is_row_end(text) || (taken >= 2 && is_remark)
    }

    fn skip(&mut self, bytes: usize) {
        self.rest.text = &self.rest.text[bytes..];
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
    let is_comment = rest.is_some_and(|it| it.chars().next().is_none_or(char::is_whitespace));
    is_comment || is_attributes(text)
}

/// NetworkX ends a row with `{'weight': 2}`.
fn is_attributes(text: &str) -> bool {
    let key = text
        .strip_prefix("{'")
        .and_then(|it| it.split_once(['\'', '\n']));
    key.is_some_and(|(_, after)| after.starts_with(':'))
}

fn is_row_end(text: &str) -> bool {
    text.is_empty() || text.starts_with('\n') || is_remark(text)
}
