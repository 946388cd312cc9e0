//! Incidence matrices: a row for each vertex and a column for each edge, or the other way round.

use super::grid::{self, Grid, vertex_names};
use crate::import::LoadError;
use crate::import::boards::Boards;
use crate::import::raw::RawGraph;
use crate::text::msg;

pub(super) fn recognises(grid: &Grid) -> bool {
    grid.values.len() > 2 && grid.width() > 2 && marks_edges(grid)
}

/// One of just two edges, or two vertices, which could as well be a list of edges.
pub(super) fn narrow(text: &str) -> Option<Grid<'_>> {
    grid::find(text, |grid| {
        let is_full = |row: &Vec<f64>| row.iter().filter(|it| **it != 0.0).count() > 1;
        let is_signs = grid.entries().all(|it| it.abs() <= 1.0);
        let hangs_together = grid.values.len() > 1 && grid.values.iter().any(is_full);
        (is_signs && hangs_together && marks_edges(&grid)).then_some(grid)
    })
}

fn marks_edges(grid: &Grid) -> bool {
    // Parallel edges from 0 to 1, each of weight 1, would pass for its rows.
    let uses_every_column =
        (0..grid.width()).all(|it| grid.values.iter().any(|row| row[it] != 0.0));
    uses_every_column && (by_columns(grid).is_ok() || by_rows(grid).is_some())
}

pub(in crate::import) fn read(text: &str, boards: &mut Boards) -> Result<(), LoadError> {
    let accept = |grid| recognises(&grid).then_some(grid);
    let found = grid::find(text, accept).or_else(|| narrow(text));
    let grid = found.map_or_else(|| grid::plain(text), Ok)?;
    let (edges, names) = match (by_columns(&grid), by_rows(&grid)) {
        (Ok(edges), _) => (
            edges,
            vertex_names(grid.side.as_deref(), grid.values.len())?,
        ),
        (_, Some(edges)) => (edges, vertex_names(grid.top.as_deref(), grid.width())?),
        (Err(column), None) => return Err(msg!("incidence-column", column = column + 1).into()),
    };
    for caption in &grid.captions {
        boards.note(caption.line.skipped());
    }
    boards.note_format();
    boards.add(RawGraph {
        names,
        edges,
        ..RawGraph::default()
    })
}

/// The error is the first column that is no edge.
fn by_columns(grid: &Grid) -> Result<Vec<[u32; 2]>, usize> {
    let edge = |column| ends(grid.values.iter().map(|row| row[column])).ok_or(column);
    (0..grid.width()).map(edge).collect()
}

fn by_rows(grid: &Grid) -> Option<Vec<[u32; 2]>> {
    let edge = |row: &Vec<f64>| ends(row.iter().copied());
    grid.values.iter().map(edge).collect()
}

/// Two ones, of either sign, or for a loop a single 2.
fn ends(entries: impl Iterator<Item = f64>) -> Option<[u32; 2]> {
    let marks = (0..)
        .zip(entries.map(f64::abs))
        .filter(|&(_, it)| it != 0.0);
    match marks.take(3).collect::<Vec<_>>()[..] {
        [(from, 1.0), (to, 1.0)] => Some([from, to]),
        [(vertex, 2.0)] => Some([vertex, vertex]),
        _ => None,
    }
}
