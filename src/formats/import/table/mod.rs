//! Edge lists and CSV: two vertices on each row, with whatever people put around them.

mod preamble;
mod rows;
mod separator;

use rustc_hash::FxHashSet;

use super::raw::{Boards, Names, RawGraph};
use super::{Piece, SPREADSHEET_ERRORS, is_comment, lines};
use crate::formats::LoadError;
use crate::level::error::shortened;
use crate::text::{Message, msg};
use rows::{Row, Rows, is_number};

pub(super) fn read(text: &str, boards: &mut Boards) -> Result<(), LoadError> {
    let rows = separator::rows(text)?;
    refuse_matrix(&rows)?;
    let preamble = preamble::find(&rows, boards.options)?;
    let titles = preamble.rows.len() - usize::from(preamble.names_columns);
    let titles = preamble.rows[..titles].iter();
    boards.notices.extend(titles.map(|row| skipped(row.line)));
    let header = preamble.rows.last().filter(|_| preamble.names_columns);
    let (mut raw, mut names) = (RawGraph::default(), Names::default());
    let mut body = rows.clone().skip(preamble.rows.len()).peekable();
    let (mut widths, mut widest) = ([usize::MAX, 0], 0);
    while let Some(row) = body.next().transpose()? {
        // Files that were joined repeat their header.
        if header.is_some_and(|header| header.cells == row.cells) {
            continue;
        }
        if body.peek().is_none() && is_total(&row) {
            boards.notices.push(skipped(row.line));
            break;
        }
        let added = ends(&row, preamble.columns).and_then(|[from, to]| {
            let ends = [names.vertex(from)?, names.vertex(to)?];
            raw.add_edge(ends)
        });
        added.map_err(|cause| row.line.error(cause))?;
        widest = widest.max(row.cells.len());
        let width = row.filled().count();
        widths = [widths[0].min(width), widths[1].max(width)];
    }
    if raw.edges.is_empty() {
        return Err(LoadError::at(msg!("no-board"), text, 0..0));
    }
    raw.names = names.into_list();
    let known: FxHashSet<&str> = raw.names.iter().map(String::as_str).collect();
    let first_unnamed = header.map_or(preamble.columns[1] + 1, |it| it.cells.len());
    if widest > first_unnamed {
        let tails: FxHashSet<u32> = raw.edges.iter().map(|ends| ends[0]).collect();
        let are_alike = raw.edges.iter().any(|ends| tails.contains(&ends[1]));
        let has_labels = are_alike && !rows.is_split_by_blanks();
        let body = rows.clone().skip(preamble.rows.len()).flatten();
        refuse_stray_words(body, first_unnamed, |it| has_labels && !known.contains(it))?;
    }
    boards.notices.extend(placeholder(&raw.names));
    if header.is_none() && widths[1] > 2 {
        if widths[0] != widths[1] {
            refuse_neighbour_lists(rows.skip(preamble.rows.len()).flatten(), &known)?;
        }
        boards.notices.push(msg!("table-extra-columns"));
    }
    boards.notices.extend(edge_like_comment(text, &known));
    boards.add(raw)
}

pub(super) fn skipped(line: Piece) -> Message {
    let text = shortened(line.text);
    msg!("skipped-line", line = line.line_number(), text = text)
}

fn ends<'a>(row: &'a Row, columns: [usize; 2]) -> Result<[&'a str; 2], Message> {
    let ends = columns.map(|column| row.cell(column));
    if ends.contains(&"") {
        return Err(msg!("table-one-end"));
    }
    Ok(ends)
}

/// A word in a column that no header names may be a vertex, or the rest of a name. It passes for
/// a label only where it is no vertex, and the two columns of ends have names in common.
fn refuse_stray_words<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    first_unnamed: usize,
    is_label: impl Fn(&str) -> bool,
) -> Result<(), LoadError> {
    for row in rows {
        let mut cells = row.cells.iter().skip(first_unnamed);
        if let Some(word) = cells.find(|it| !is_number(it) && !is_label(it)) {
            return Err(row
                .line
                .error(msg!("table-extra-word", found = shortened(word))));
        }
    }
    Ok(())
}

/// `n/a` or `#REF!` where a vertex should be.
fn placeholder(names: &[String]) -> Option<Message> {
    let marks = ["nan", "n/a", "null", "inf"]
        .iter()
        .chain(&SPREADSHEET_ERRORS);
    let name = (names.iter()).find(|name| marks.clone().any(|it| it.eq_ignore_ascii_case(name)))?;
    Some(msg!("table-placeholder", name = name.as_str()))
}

/// The sum that a spreadsheet puts under a column.
fn is_total(row: &Row) -> bool {
    let mut cells = row.filled();
    let word = shortened(cells.next().unwrap_or_default()).to_lowercase();
    let words = ["total", "sum", "итого", "всего"];
    words.contains(&word.trim_end_matches(':')) && cells.all(is_number)
}

/// A square of numbers with zeros down its diagonal, perhaps with names around it.
fn refuse_matrix(rows: &Rows) -> Result<(), LoadError> {
    let top: Vec<Row> = rows.clone().take(6).flatten().collect();
    let is_matrix = |[down, right]: [usize; 2]| {
        let square = top.get(down..).unwrap_or_default();
        let size = square
            .first()
            .map_or(0, |it| it.cells.len().saturating_sub(right));
        let at = |row: usize, column: usize| square[row].cell(right + column);
        let shown = square.len().min(size);
        size > 2
            && (0..shown).all(|row| at(row, row) == "0")
            && (0..shown).all(|row| (0..shown).all(|column| is_number(at(row, column))))
            && rows.clone().take(size + 2).count() == size + down
    };
    match [[0, 0], [1, 1], [1, 0], [0, 1]].into_iter().any(is_matrix) {
        true => Err(top[0].line.error(msg!("table-matrix"))),
        false => Ok(()),
    }
}

/// Rows of differing length in which every "weight" is a vertex are lists of neighbours.
fn refuse_neighbour_lists<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    known: &FxHashSet<&str>,
) -> Result<(), LoadError> {
    let (mut first, mut vertices, mut others) = (None, 0, 0);
    for row in rows {
        for cell in row.filled().skip(2) {
            first.get_or_insert(row.line);
            *(if known.contains(cell) {
                &mut vertices
            } else {
                &mut others
            }) += 1;
        }
    }
    match first {
        Some(line) if vertices > others => Err(line.error(msg!("table-neighbours"))),
        _ => Ok(()),
    }
}

/// `#1,c` may be an edge from a vertex named `#1`.
fn edge_like_comment(text: &str, known: &FxHashSet<&str>) -> Option<Message> {
    let line = lines(text)
        .filter(|line| is_comment(line.text))
        .find(|line| {
            let words = line.text.split([' ', '\t', ',', ';', '|']).take(4);
            matches!(words.collect::<Vec<_>>()[..], [from, to] | [from, to, _]
            if from.contains(char::is_alphanumeric) && known.contains(to))
        })?;
    Some(msg!("table-comment", line = line.line_number()))
}
