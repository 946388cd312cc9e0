//! Edge lists and CSV: two vertices on each row, with whatever people put around them.

use rustc_hash::FxHashSet;

use super::headings::is_total;
use super::preamble::{self, Preamble, column_names};
use super::rows::{Row, Rows, is_tightly_marked};
use super::{columns, doubts, names, separator};
use crate::encoding::error::shortened;
use crate::import::boards::Boards;
use crate::import::piece::{is_comment, lines};
use crate::import::raw::{Names, RawGraph};
use crate::import::{Doubt, LoadError, Question, ReadOptions, TableLayout};
use crate::text::{Message, msg};

const SAMPLE: usize = 200;

pub(in crate::import) fn read(text: &str, boards: &mut Boards) -> Result<(), LoadError> {
    let options = boards.options;
    let may_doubt = options.stated_format().is_none();
    let rows = split(text, options)?;
    let top = rows.sample(SAMPLE);
    let mut preamble = preamble::find(&rows, options)?;
    if !top.iter().any(Row::is_split)
        && let Some(row) = top.first()
    {
        return Err(row.line.error(msg!("table-no-separator")));
    }
    if may_doubt && !preamble.is_decided {
        doubts::about_shape(&top, &preamble)?;
    }
    let header_cells = preamble.header.as_ref().map(|row| row.cells.clone());
    let sample = &top[preamble.length..];
    columns::settle(&mut preamble, sample, options)?;
    boards.loaded.notices.append(&mut preamble.notices);

    let mut body = rows;
    body.by_ref().take(preamble.length).for_each(drop);
    // Files that were joined repeat their header.
    let is_header = |row: &Row| header_cells.as_ref() == Some(&row.cells);
    let (raw, width) = read_edges(&body, &preamble, is_header, boards)?;
    if raw.edges.is_empty() {
        return Err(LoadError::at(msg!("no-board"), text, 0..0));
    }
    let known: FxHashSet<&str> = raw.names.iter().map(String::as_str).collect();
    if may_doubt && preamble.header.is_some() {
        doubts::about_units(sample, preamble.columns, &raw)?;
    }
    if may_doubt && width > 2 {
        doubts::about_extra_cells(&body, &preamble, &raw, &known)?;
    }
    let table = TableLayout {
        columns: column_names(preamble.header.as_ref(), width),
        used: preamble.columns,
        has_header: preamble.header.is_some(),
    };
    let notices = &mut boards.loaded.notices;
    notices.extend(other_columns(&table, sample));
    notices.extend(about_comments(text, &body, &known));
    boards.loaded.table = Some(table);
    let resolved = names::resolved(&raw, &known, options)?;
    boards.add(resolved.unwrap_or(raw))
}

fn split<'a>(text: &'a str, options: &ReadOptions) -> Result<Rows<'a>, LoadError> {
    let rows = separator::rows(text)?;
    match separator::at_links(text, &rows).filter(|_| options.columns.is_none()) {
        Some(linked) if options.answer(Doubt::Dashes, msg!("table-dashes"))? => Ok(linked),
        _ => Ok(rows),
    }
}

/// With the width of the widest row.
fn read_edges(
    body: &Rows,
    preamble: &Preamble,
    is_header: impl Fn(&Row) -> bool,
    boards: &mut Boards,
) -> Result<(RawGraph, usize), LoadError> {
    let (mut raw, mut names, mut width) = (RawGraph::default(), Names::default(), 0);
    let mut rows = body.clone().peekable();
    while let Some(row) = rows.next().transpose()? {
        if preamble.columns[0] == preamble.columns[1] {
            let names = column_names(preamble.header.as_ref(), row.cells.len());
            return Err(LoadError::from(msg!("equal-columns")).asking(Question::Columns(names)));
        }
        if is_header(&row) {
            continue;
        }
        if rows.peek().is_none() && is_total(&row) {
            boards.note(row.line.skipped());
            break;
        }
        let [from, to] = preamble.columns.map(|column| row.cell(column));
        if from.is_empty() || to.is_empty() {
            return Err(row.line.error(msg!("table-one-end")));
        }
        let mut add = || raw.add_edge([names.vertex(from)?, names.vertex(to)?]);
        add().map_err(|cause| row.line.error(cause))?;
        width = width.max(row.cells.len());
    }
    raw.names = names.into_list();
    Ok((raw, width))
}

/// Which columns were read, where others hold something too.
fn other_columns(table: &TableLayout, sample: &[Row]) -> Option<Message> {
    let margin = sample.iter().map(Row::margin).min().unwrap_or_default();
    let others = (margin..table.columns.len()).filter(|it| !table.used.contains(it));
    let others: Vec<&str> = others.map(|it| table.columns[it].as_str()).collect();
    if others.is_empty() {
        return None;
    }
    let [from, to] = table.used.map(|it| shortened(&table.columns[it]));
    let others = shortened(&others.join(", "));
    Some(msg!(
        "table-extra-columns",
        from = from,
        to = to,
        others = others
    ))
}

/// `#1,c` may be a comment, or an edge from a vertex named `#1`.
fn about_comments(text: &str, rows: &Rows, known: &FxHashSet<&str>) -> Option<Message> {
    if rows.has_marked_names {
        let line = lines(text).find(|line| is_tightly_marked(line.text))?;
        return Some(msg!("table-marked-names", line = line.line_number()));
    }
    let could_be_edge = |line: &str| {
        let mut words = line
            .split([' ', '\t', ',', ';', '|'])
            .filter(|it| !it.is_empty());
        let is_name = words
            .next()
            .is_some_and(|it| it.contains(char::is_alphanumeric));
        is_name && words.next().is_some_and(|it| known.contains(it))
    };
    let line = lines(text).find(|line| is_comment(line.text) && could_be_edge(line.text))?;
    Some(msg!("table-comment", line = line.line_number()))
}
