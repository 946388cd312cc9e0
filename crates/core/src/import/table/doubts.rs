//! Signs that a table is not the list of edges that it could be read as. Each is a question.

use rustc_hash::FxHashSet;

use super::numbers::{decimal, is_number};
use super::preamble::{Preamble, column_names};
use super::rows::{Row, Rows};
use crate::encoding::error::shortened;
use crate::import::raw::RawGraph;
use crate::import::{Format, LoadError, Question};
use crate::text::msg;

/// What the first rows show, where no header names the ends.
pub(super) fn about_shape(top: &[Row], preamble: &Preamble) -> Result<(), LoadError> {
    let Some(last) = top.last() else {
        return Ok(());
    };
    let ask = |row: &Row, cause, formats: &[Format]| {
        let question = Question::Format(formats.into());
        Err(row.line.error(cause).asking(question))
    };
    let body = &top[1..];
    let below_captions = &top[preamble.length.max(1)..];
    if is_bits(body) || is_bits(below_captions) || is_labelled_twice(&top[0], body) {
        let formats = [Format::Matrix, Format::Incidence, Format::Edges];
        return ask(&top[0], msg!("table-matrix"), &formats);
    }
    let has_colon = |row: &Row| row.cell(0).ends_with(':') || row.cell(1) == ":";
    if has_colon(last) && body.iter().all(has_colon) {
        let formats = [Format::Neighbours, Format::Edges];
        return ask(last, msg!("table-colons"), &formats);
    }
    if let Some(row) = top.iter().find(|row| splits_brackets(row)) {
        return Err(row.line.error(msg!("table-split-brackets")));
    }
    let is_numbers = last.filled().all(is_number);
    if is_numbers && last.cells.len() >= top.len().max(5) {
        return ask(last, msg!("table-wide"), &[Format::Matrix, Format::Edges]);
    }
    Ok(())
}

/// The second and third columns hold zeros and ones, and the third holds both. In a wider table,
/// which is seldom a list of edges anyway, a few other cells make no difference.
fn is_bits(rows: &[Row]) -> bool {
    let bit = |cell: &str| match decimal(cell).map(f64::abs) {
        None if cell.is_empty() => Some(false),
        Some(0.0) => Some(false),
        Some(1.0) => Some(true),
        _ => None,
    };
    let cells = rows.iter().flat_map(|row| [row.cell(1), row.cell(2)]);
    let others = cells.filter(|cell| bit(cell).is_none()).count();
    let is_wide = rows.iter().all(|row| row.width > 3);
    let tolerated = if is_wide { rows.len() / 2 } else { 0 };
    let has = |wanted| rows.iter().any(|row| bit(row.cell(2)) == Some(wanted));
    others <= tolerated && has(true) && has(false)
}

/// Names along the top, after an empty corner, that come again down the side.
fn is_labelled_twice(top: &Row, body: &[Row]) -> bool {
    let is_label = |row: &&Row| !is_number(row.cell(0)) && top.filled().any(|it| it == row.cell(0));
    top.margin() == 1 && body.iter().filter(is_label).count() > 1
}

/// `(1, 2) (1, 3)` at its commas.
fn splits_brackets(row: &Row) -> bool {
    let count = |text: &str, marks: [char; 3]| text.matches(marks).count();
    let is_open = |text: &str| count(text, ['(', '[', '{']) > count(text, [')', ']', '}']);
    let starts_open = |cell: &str| cell.starts_with(['(', '[', '{']) && is_open(cell);
    let line = row.line.text;
    row.filled().take(2).any(starts_open) && !is_open(line) && !line.contains('"')
}

/// Under a header, a row that touches no edge and has a word where the rest have their weights.
pub(super) fn about_units(body: &[Row], used: [usize; 2], raw: &RawGraph) -> Result<(), LoadError> {
    let ([first, below @ ..], [ends, others @ ..]) = (body, &raw.edges[..]) else {
        return Ok(());
    };
    let is_unit = |column: usize| {
        let has_figure = |row: &Row| decimal(row.cell(column)).is_some();
        !used.contains(&column) && !is_number(first.cell(column)) && below.iter().all(has_figure)
    };
    let is_apart = || !others.as_flattened().iter().any(|end| ends.contains(end));
    if below.len() > 1 && (0..first.cells.len()).any(is_unit) && is_apart() {
        let error = first.line.error(msg!("table-units"));
        return Err(error.asking(Question::Format(vec![Format::Edges])));
    }
    Ok(())
}

/// What the cells after the ends show, once the ends have been read.
pub(super) fn about_extra_cells(
    body: &Rows,
    preamble: &Preamble,
    raw: &RawGraph,
    known: &FxHashSet<&str>,
) -> Result<(), LoadError> {
    let first_extra = match &preamble.header {
        Some(header) if preamble.is_decided => header.cells.len(),
        _ => preamble.columns[1] + 1,
    };
    let tails: FxHashSet<u32> = raw.edges.iter().map(|ends| ends[0]).collect();
    let is_graph = raw.edges.iter().any(|ends| tails.contains(&ends[1]));
    let may_be_lists = tails.len() == raw.edges.len() && !preamble.is_decided;
    let lists = Question::Format(vec![Format::Neighbours, Format::Edges]);
    let (mut first, mut vertices, mut others) = (None, 0, 0);
    let mut widths = FxHashSet::default();
    for row in body.clone().flatten() {
        widths.insert(row.filled().count());
        let extra = row.cells.iter().skip(first_extra);
        for cell in extra.filter(|it| !it.is_empty()) {
            let is_vertex = known.contains(&**cell);
            // A word passes for a label only where it can be no vertex, nor the rest of a name.
            if !is_number(cell) && (is_vertex || !is_graph || body.splits_words()) {
                let names = column_names(preamble.header.as_ref(), row.cells.len());
                let error = row
                    .line
                    .error(msg!("table-extra-word", found = shortened(cell)));
                if may_be_lists && is_graph {
                    return Err(error.asking(lists));
                }
                return Err(error.asking(Question::Columns(names)));
            }
            first.get_or_insert(row.line);
            vertices += usize::from(is_vertex);
            others += usize::from(!is_vertex);
        }
    }
    match first {
        Some(line) if widths.len() > 1 && vertices > others && !preamble.is_decided => {
            Err(line.error(msg!("table-neighbours")).asking(lists))
        }
        _ => Ok(()),
    }
}
