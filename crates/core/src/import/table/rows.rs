//! The rows of a table, less blank ones, comments and the marks that only decorate an edge.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::cells::{BLANKS, Cells};
use super::headings::named_columns;
use crate::import::LoadError;
use crate::import::piece::{Piece, is_comment, lines};

/// What people draw between the ends of an edge. Each comes before any that it contains.
const LINKS: [&str; 11] = [
    "<-->", "<->", "-->", "->", "--", "↔", "→", "—", " - ", "–", "-",
];
const BRACKETS: [char; 6] = ['(', '[', '{', ')', ']', '}'];

#[derive(Clone)]
pub(crate) struct Row<'a> {
    /// Its first line.
    pub(in crate::import) line: Piece<'a>,
    /// Trimmed, with no empty one last.
    pub(crate) cells: Vec<Cow<'a, str>>,
    /// How many cells it has with the empty ones at its end.
    pub(crate) width: usize,
    pub(super) is_before_gap: bool,
}

impl Row<'_> {
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().map(|it| &**it);
        cells.filter(|it| !it.is_empty())
    }

    /// Whether it has cells enough for an edge.
    pub(super) fn is_split(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    /// Whether a link stands between two of its words.
    pub(super) fn has_link(&self) -> bool {
        self.line.text.split_whitespace().skip(1).any(is_link)
    }

    /// How many empty cells it starts with.
    pub(super) fn margin(&self) -> usize {
        self.cells.iter().take_while(|it| it.is_empty()).count()
    }
}

/// Whether the two columns have a name in common, as those of nearly every graph do.
pub(super) fn share_names(rows: &[Row], [one, other]: [usize; 2]) -> bool {
    let names: FxHashSet<&str> = rows.iter().map(|row| row.cell(one)).collect();
    let mut others = rows.iter().map(|row| row.cell(other));
    others.any(|name| !name.is_empty() && names.contains(name))
}

pub(super) fn is_link(cell: &str) -> bool {
    LINKS.contains(&cell)
}

/// The link that a text would come apart at.
pub(super) fn link_in(text: &str) -> Option<&'static str> {
    LINKS.into_iter().find(|link| text.contains(link))
}

/// It ends after an error.
#[derive(Clone)]
pub(crate) struct Rows<'a> {
    rest: Piece<'a>,
    pub(super) separator: char,
    /// The first cell is a whole edge, such as `A->c`.
    pub(super) is_linked: bool,
    /// `#1` is a name, and only `# 1` a comment.
    pub(super) has_marked_names: bool,
    /// A line of nothing but separators is a row too.
    pub(super) keeps_empty: bool,
    /// The dash in `1 - 2` is a cell too.
    pub(super) keeps_links: bool,
    is_past_header: bool,
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>, LoadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.text.is_empty() {
            let whole = self.rest.text.split('\n').next().unwrap_or_default();
            let line = self.rest.part(whole.trim());
            let is_blank = line.text.is_empty() && !(self.keeps_empty && whole.contains('\t'));
            let is_marked = is_comment(line.text);
            let may_be_name = self.has_marked_names && is_tightly_marked(line.text);
            if is_marked && let Some(header) = self.marked_header(line) {
                self.skip_line();
                return Some(Ok(header));
            }
            if is_blank || is_rule(line.text) || (is_marked && !may_be_name) {
                self.skip_line();
                self.skip_blank_lines();
                continue;
            }
            match self.take_row(line) {
                Ok(row) if row.cells.is_empty() && !self.keeps_empty => {}
                Ok(row) if is_marked && !row.is_split() => {}
                Ok(row) => {
                    self.is_past_header |= row.is_split();
                    return Some(Ok(row));
                }
                Err(error) => {
                    self.rest.text = &self.rest.text[..0];
                    return Some(Err(error));
                }
            }
        }
        None
    }
}

impl<'a> Rows<'a> {
    pub(super) fn new(rest: Piece<'a>, separator: char) -> Self {
        Self {
            rest,
            separator,
            is_linked: false,
            has_marked_names: false,
            keeps_empty: false,
            keeps_links: false,
            is_past_header: false,
        }
    }

    /// Whether a name with a space or a hyphen may have come apart.
    pub(super) fn splits_words(&self) -> bool {
        self.separator == BLANKS || self.is_linked
    }

    /// The first rows, up to any error.
    pub(super) fn sample(&self, count: usize) -> Vec<Row<'a>> {
        self.clone().take(count).map_while(Result::ok).collect()
    }

    fn skip_line(&mut self) {
        let text = self.rest.text;
        self.rest.text = &text[text.find('\n').map_or(text.len(), |end| end + 1)..];
    }

    /// All at once, since the readers pass over a file many times.
    fn skip_blank_lines(&mut self) {
        let text = self.rest.text;
        let blanks = if self.keeps_empty {
            text.len() - text.trim_start_matches([' ', '\r', '\n']).len()
        } else {
            text.len() - text.trim_ascii_start().len()
        };
        let next_line = text[..blanks].rfind('\n').map_or(0, |end| end + 1);
        self.rest.text = text[next_line..].trim_start_matches('\r');
    }

    /// `#,from,to` or `# from to`, which is no comment if it stands right above a row as wide.
    fn marked_header(&self, line: Piece<'a>) -> Option<Row<'a>> {
        let alone = |text| {
            let line = Piece { file: text, text };
            Self::new(line, self.separator).take_row(line).ok()
        };
        let next = (lines(self.rest.text).nth(1)).filter(|it| !is_comment(it.text))?;
        let header = alone(line.text.strip_prefix('#')?).filter(Row::is_split)?;
        // Blanks split a remark such as "from left to right" too.
        let are_ends = |[from, to]: [usize; 2]| self.separator != BLANKS || to == from + 1;
        let names_ends = !self.is_past_header && named_columns(&header).is_some_and(are_ends);
        let fits = alone(next.text)?.width == header.width;
        (fits && (header.margin() == 1 || names_ends)).then_some(Row { line, ..header })
    }

    fn take_row(&mut self, line: Piece<'a>) -> Result<Row<'a>, LoadError> {
        let inside = within_brackets(line.text);
        let mut splitter = Cells {
            rest: inside.map_or(self.rest, |it| line.part(it)),
            separator: self.separator,
        };
        let mut cells = splitter.take_row()?;
        if inside.is_none() {
            self.rest = splitter.rest;
        }
        self.skip_line();
        let width = cells.len();
        if self.splits_words() {
            self.undecorate(&mut cells, line.text);
        }
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        let next_line = self.rest.text.split_once('\n');
        Ok(Row {
            line,
            cells,
            width,
            is_before_gap: next_line.is_some_and(|(it, _)| it.trim().is_empty()),
        })
    }

    /// Leaves `A` and `c` of `A -> c;`.
    fn undecorate(&self, cells: &mut Vec<Cow<'a, str>>, line: &str) {
        if line.ends_with([';', ','])
            && let Some(last) = cells.last_mut()
        {
            *last = last.trim_end_matches([';', ',']).to_owned().into();
        }
        if cells.len() > 2 && is_link(&cells[1]) && !self.keeps_links {
            cells.remove(1);
        } else if self.is_linked
            && let Some(first) = cells.first()
            && let Some(link) = link_in(first)
        {
            let ends = first.trim_end_matches(':').split(link);
            let ends: Vec<Cow<str>> = ends.map(|it| it.trim().to_owned().into()).collect();
            cells.splice(..1, ends);
        }
    }
}

/// `#1` or `%x`, which may be a name as well as a comment.
pub(super) fn is_tightly_marked(line: &str) -> bool {
    let rest = line.strip_prefix(['#', '%']);
    rest.is_some_and(|it| it.starts_with(char::is_alphanumeric))
}

/// The line under a header in Markdown.
fn is_rule(line: &str) -> bool {
    line.bytes().all(|byte| b"-=|:+ ".contains(&byte))
        && (line.contains("---") || line.contains("==="))
}

/// The inside of `(1, 2),` or `[[0 1 1]`.
fn within_brackets(line: &str) -> Option<&str> {
    let (openings, closings) = BRACKETS.split_at(3);
    let inside = line.strip_prefix(openings)?.trim_end_matches([',', ';']);
    let inside = inside.strip_suffix(closings)?;
    let inside = inside.trim_start_matches(openings);
    Some(inside.trim_end_matches(closings)).filter(|it| !it.contains(BRACKETS))
}
