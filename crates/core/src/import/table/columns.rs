//! Checks the columns that a header or habit suggests against the rows below.

use rustc_hash::FxHashSet;

use super::headings::are_numbered_alike;
use super::numbers::{count_up, is_number};
use super::preamble::{Preamble, column_names};
use super::rows::{Row, share_names};
use crate::import::{LoadError, Question, ReadOptions};
use crate::text::msg;

/// `body` is the first rows below the preamble.
pub(super) fn settle(
    preamble: &mut Preamble,
    body: &[Row],
    options: &ReadOptions,
) -> Result<(), LoadError> {
    let Some(first) = body.first() else {
        return Ok(());
    };
    let row_names = row_names(preamble, body);
    if row_names == RowNames::Certain
        && let Some(header) = &mut preamble.header
    {
        header.cells.insert(0, "".into());
        let is_number = |it: &String| it.parse::<usize>().is_ok();
        if !options.columns.iter().flatten().any(is_number) {
            preamble.columns = preamble.columns.map(|column| column + 1);
        }
    }
    let is_unclear = row_names == RowNames::Possible || has_other_ends(preamble, body);
    if is_unclear && options.stated_format().is_none() {
        let header = preamble.header.as_ref();
        let header = header.filter(|it| it.cells.len() >= first.cells.len());
        let names = column_names(header, first.cells.len());
        let error = first.line.error(msg!("table-unclear-columns"));
        return Err(error.asking(Question::Columns(names)));
    }
    Ok(())
}

/// Whether the first column only numbers the rows.
#[derive(PartialEq)]
enum RowNames {
    None,
    Possible,
    /// And the header has no cell for it, as R writes a table.
    Certain,
}

fn row_names(preamble: &Preamble, body: &[Row]) -> RowNames {
    let first_cells = || body.iter().map(|row| row.cell(0));
    let is_counter = body.len() > 1 && count_up(first_cells());
    let columns = preamble.columns;
    let shifted = columns.map(|column| column + 1);
    let has_loop = |[from, to]: [usize; 2]| body.iter().any(|row| row.cell(from) == row.cell(to));
    let short_header = preamble.header.as_ref().filter(|header| {
        let width = header.cells.len() + 1;
        body.iter().all(|row| row.cells.len() == width)
    });
    if let Some(header) = short_header {
        let is_quoted = |row: &Row| row.line.text.starts_with('"');
        let is_distinct = first_cells().collect::<FxHashSet<_>>().len() == body.len();
        let are_numbers = is_distinct && first_cells().all(is_number);
        let is_as_r_writes = are_numbers && is_quoted(header) && body.iter().all(is_quoted);
        // R leaves numbers bare, so a bare end beside a quoted number is no coincidence.
        if is_as_r_writes
            && body
                .iter()
                .all(|row| row.line.text.matches('"').count() == 2)
        {
            return RowNames::Certain;
        }
        return match (share_names(body, columns), share_names(body, shifted)) {
            (false, _) if is_as_r_writes => RowNames::Certain,
            (false, true) if is_counter => RowNames::Certain,
            (true, true) if has_loop(shifted) && !has_loop(columns) => RowNames::None,
            (true, true) if is_counter || is_as_r_writes => RowNames::Possible,
            _ => RowNames::None,
        };
    }
    if preamble.is_decided || columns != [0, 1] || !is_counter || !share_names(body, shifted) {
        return RowNames::None;
    }
    if has_loop(columns) || !share_names(body, columns) {
        RowNames::Possible
    } else {
        RowNames::None
    }
}

/// `start` and `end` may be years, and the ends stand in the two columns before them.
fn has_other_ends(preamble: &Preamble, body: &[Row]) -> bool {
    let Some(header) = &preamble.header else {
        return false;
    };
    let [from, to] = preamble.columns;
    let holds_figures = |row: &Row| is_number(row.cell(from)) && is_number(row.cell(to));
    let makes_graph = share_names(body, preamble.columns);
    let may_be_ends = |left: usize| {
        let are_numbered_alike = are_numbered_alike(header.cell(left), header.cell(left + 1));
        share_names(body, [left, left + 1]) && (are_numbered_alike || !makes_graph)
    };
    body.iter().all(holds_figures) && (0..from.min(to).saturating_sub(1)).any(may_be_ends)
}
