//! Rows of cells. A few shapes are recognised strictly, a header decides, and doubt is a question.

pub(crate) mod adjacency;
mod cells;
mod columns;
mod doubts;
pub(crate) mod edges;
mod first_row;
mod grid;
mod headings;
pub(crate) mod incidence;
mod lists;
mod names;
pub(crate) mod neighbours;
mod numbers;
mod preamble;
mod rows;
mod separator;

use super::piece::content_lines;
use super::{Format, LoadError, Question};
use crate::text::msg;
use adjacency::Likeness;
use grid::Grid;
pub(super) use preamble::column_names;
pub(super) use rows::{Row, Rows};
pub(super) use separator::delimited;

/// A list of edges unless it is plainly something else. That reader has doubts of its own.
pub(super) fn shape(text: &str) -> Result<Format, LoadError> {
    let is_headed = separator::has_header(text);
    let ask = |cause, formats| {
        let error = match content_lines(text).next() {
            Some(line) => line.error(cause),
            None => LoadError::from(cause),
        };
        Err(error.asking(Question::Format(formats)))
    };
    match grid::find(text, |grid| matrix_formats(&grid, is_headed)) {
        Some(formats) if formats.len() == 1 => Ok(formats[0]),
        Some(formats) if formats.contains(&Format::EdgeCounts) => {
            ask(msg!("matrix-counts-or-weights"), formats)
        }
        Some(formats) => ask(msg!("table-matrix"), formats),
        None if is_headed => Ok(Format::Edges),
        None if incidence::narrow(text).is_some() => {
            ask(msg!("table-matrix"), vec![Format::Incidence, Format::Edges])
        }
        None if neighbours::recognises(text) => Ok(Format::Neighbours),
        None => Ok(Format::Edges),
    }
}

/// What a grid may be, if it may be a matrix at all.
fn matrix_formats(grid: &Grid, is_headed: bool) -> Option<Vec<Format>> {
    match (adjacency::likeness(grid), incidence::recognises(grid)) {
        (Likeness::Certain, _) if adjacency::may_count_edges(grid) => {
            Some(vec![Format::Matrix, Format::EdgeCounts])
        }
        (Likeness::Certain, _) => Some(vec![Format::Matrix]),
        _ if is_headed => None,
        (Likeness::Possible, true) => Some(vec![Format::Matrix, Format::Incidence]),
        (Likeness::Possible, false) => Some(vec![Format::Matrix, Format::Edges]),
        (Likeness::None, true) => Some(vec![Format::Incidence]),
        (Likeness::None, false) => None,
    }
}
