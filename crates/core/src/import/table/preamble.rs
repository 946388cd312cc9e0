//! Finds where the edges of a list begin, below its titles and its header.

use super::first_row::{FirstRow, MOST_ABOVE, Uses};
use super::headings::named_columns;
use super::numbers::is_number;
use super::rows::{Row, Rows};
use crate::encoding::error::shortened;
use crate::import::{LoadError, Question, ReadOptions};
use crate::text::{Message, msg};

#[derive(Default)]
pub(super) struct Preamble<'a> {
    /// How many rows stand before the first edge.
    pub(super) length: usize,
    /// The last of them, where it has a heading for each end.
    pub(super) header: Option<Row<'a>>,
    /// Where the two ends stand.
    pub(super) columns: [usize; 2],
    /// The header or the user chose those columns.
    pub(super) is_decided: bool,
    pub(super) notices: Vec<Message>,
}

pub(super) fn find<'a>(rows: &Rows<'a>, options: &ReadOptions) -> Result<Preamble<'a>, LoadError> {
    let top: Vec<Row> = rows.clone().take(MOST_ABOVE).collect::<Result<_, _>>()?;
    let width = top.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut stated = None;
    if let Some(wanted) = &options.columns {
        match wanted.each_ref().map(|it| position(it, width)) {
            [Some(from), Some(to)] => stated = Some([from, to]),
            _ => return by_headings(&top, wanted, width, options),
        }
    }
    let mut preamble = match known_header(rows, &top, options)? {
        Some(preamble) => preamble,
        None => by_use(rows, &top, stated, options)?,
    };
    if let Some(columns) = stated {
        (preamble.columns, preamble.is_decided) = (columns, true);
    }
    Ok(preamble)
}

/// Each column's heading where that tells it from the others, and else its number.
pub(crate) fn column_names(header: Option<&Row>, width: usize) -> Vec<String> {
    let headings = header.map_or(&[][..], |row| &row.cells);
    let name = |column: usize| match headings.get(column) {
        Some(it) if !is_number(it) && !headings[..column].contains(it) => it.to_string(),
        _ => (column + 1).to_string(),
    };
    (0..width.max(headings.len())).map(name).collect()
}

fn position(number: &str, width: usize) -> Option<usize> {
    let column = number.parse::<usize>().ok()?.checked_sub(1)?;
    (column < width).then_some(column)
}

impl<'a> Preamble<'a> {
    fn headed(top: &[Row<'a>], at: usize, columns: [usize; 2], is_decided: bool) -> Self {
        Self {
            length: at + 1,
            header: Some(top[at].clone()),
            columns,
            is_decided,
            notices: top[..at].iter().map(|row| row.line.skipped()).collect(),
        }
    }
}

/// The header is the row that has the headings which the user gave.
fn by_headings<'a>(
    top: &[Row<'a>],
    wanted: &[String; 2],
    width: usize,
    options: &ReadOptions,
) -> Result<Preamble<'a>, LoadError> {
    let column = |row: &Row, name: &str| {
        let exact = row.cells.iter().position(|it| it == name);
        let alike = || (row.cells.iter()).position(|it| it.to_lowercase() == name.to_lowercase());
        exact.or_else(alike).or(position(name, width))
    };
    let headers = if options.header == Some(false) {
        &[]
    } else {
        top
    };
    for (at, row) in headers.iter().enumerate() {
        if let [Some(from), Some(to)] = wanted.each_ref().map(|name| column(row, name)) {
            return Ok(Preamble::headed(top, at, [from, to], true));
        }
    }
    let header = headers.iter().find(|row| row.cells.len() == width);
    let names = column_names(header, width);
    let is_unknown = |name: &&String| !names.contains(name) && position(name, width).is_none();
    let unknown = wanted.iter().find(is_unknown).unwrap_or(&wanted[0]);
    let cause = msg!("unknown-column", name = shortened(unknown));
    Err(LoadError::from(cause).asking(Question::Columns(names)))
}

/// A row that names the two ends, or that leaves the corner above a column of row names empty.
fn known_header<'a>(
    rows: &Rows<'a>,
    top: &[Row<'a>],
    options: &ReadOptions,
) -> Result<Option<Preamble<'a>>, LoadError> {
    if options.header == Some(false) {
        return Ok(None);
    }
    let named = (top.iter().enumerate()).find_map(|(at, row)| Some((at, named_columns(row)?)));
    if let Some((at, columns)) = named {
        let uses = Uses::count(rows, columns, Some(&top[at]))?;
        let is_free = columns.iter().all(|&it| uses.of(top[at].cell(it)) == 0);
        let is_top = !top[..at].iter().any(|row| uses.is_edge(row));
        // `u,v` may be an edge too, and under a row as wide as itself it is one.
        let is_second = at > 0 && top[at - 1].cells.len() == top[at].cells.len();
        if is_top && (is_free || !is_second) {
            if !is_free && options.header.is_none() {
                return Err(unclear(&top[at]));
            }
            return Ok(Some(Preamble::headed(top, at, columns, true)));
        }
    }
    let at = top.iter().take_while(|row| !row.is_split()).count();
    let [header, first, ..] = &top[at..] else {
        return Ok(None);
    };
    let corner = first.margin();
    let has_corner = header.margin() == corner + 1 && header.cells.len() == first.cells.len();
    Ok(has_corner.then(|| Preamble::headed(top, at, [corner + 1, corner + 2], false)))
}

/// Once the user has stated the format or the columns, no row that could be an edge is dropped.
fn by_use<'a>(
    rows: &Rows<'a>,
    top: &[Row<'a>],
    stated: Option<[usize; 2]>,
    options: &ReadOptions,
) -> Result<Preamble<'a>, LoadError> {
    let margins = top.iter().filter(|row| row.is_split()).map(Row::margin);
    let margin = margins.min().unwrap_or_default();
    let mut preamble = Preamble {
        columns: stated.unwrap_or([margin, margin + 1]),
        ..Preamble::default()
    };
    let mut uses = Uses::count(rows, preamble.columns, None)?;
    let may_guess = options.stated_format().is_none();
    for (at, row) in top.iter().enumerate().take(top.len().saturating_sub(1)) {
        match uses.judge(row, &top[at + 1..], options) {
            FirstRow::Edge => break,
            FirstRow::Title => preamble.header = None,
            FirstRow::Header if may_guess || options.header.is_some() => {
                preamble.header = Some(row.clone());
            }
            FirstRow::Header | FirstRow::Unclear => return Err(unclear(row)),
        }
        uses.forget(row);
        preamble.length += 1;
        preamble.notices.push(row.line.skipped());
        if options.header.is_some() && preamble.header.is_some() {
            break;
        }
    }
    Ok(preamble)
}

fn unclear(row: &Row) -> LoadError {
    let error = row.line.error(msg!("table-unclear-header"));
    error.asking(Question::Header)
}
