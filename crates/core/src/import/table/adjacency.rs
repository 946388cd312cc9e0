//! Adjacency matrices: a row and a column for each vertex.

use rustc_hash::FxHashSet;

use super::grid::{self, Grid, vertex_names};
use super::incidence;
use super::numbers::{count_up, is_number};
use crate::encoding::error::shortened;
use crate::import::boards::Boards;
use crate::import::raw::RawGraph;
use crate::import::{Format, LoadError};
use crate::text::{Message, msg};

/// Nobody draws more parallel edges than this, so a larger entry is a weight.
const MOST_PARALLEL: f64 = 9.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Likeness {
    None,
    /// It could be a few weighted edges too.
    Possible,
    Certain,
}

pub(super) fn likeness(grid: &Grid) -> Likeness {
    let Ok(square) = Square::of(grid) else {
        return Likeness::None;
    };
    let size = grid.values.len();
    let is_bits = grid.entries().all(|it| it == 0.0 || it == 1.0);
    let has_zero_diagonal = (0..size).all(|it| square.at(it, it) == 0.0);
    let is_symmetric = square
        .pairs()
        .all(|[a, b]| square.at(a, b) == square.at(b, a));
    if grid.top.is_some()
        && let Some(side) = &grid.side
    {
        // Three weighted edges can happen to repeat their first row down their side.
        let is_numbered = grid.corner == "0" && count_up(side.iter().map(String::as_str));
        let has_edges = grid.entries().any(|it| it != 0.0);
        let is_framed = grid.corner.is_empty() || (size > 2 && !is_number(&grid.corner));
        if is_framed
            || (is_numbered
                && has_edges
                && size > 2
                && is_bits
                && has_zero_diagonal
                && is_symmetric)
        {
            return Likeness::Certain;
        }
        return Likeness::None;
    }
    let zeros = grid.entries().filter(|&it| it == 0.0).count();
    let is_undirected = is_symmetric || square.is_triangular();
    let is_incidence = incidence::recognises(grid);
    let is_plain_bits = is_bits && (has_zero_diagonal || is_symmetric) && !is_incidence;
    let is_suggestive = (is_symmetric && zeros > 1) || (size > 3 && (is_symmetric || is_bits));
    if size < 3 {
        Likeness::None
    } else if is_plain_bits || (has_zero_diagonal && is_undirected) {
        Likeness::Certain
    } else if has_zero_diagonal || is_incidence || is_suggestive {
        Likeness::Possible
    } else {
        Likeness::None
    }
}

/// Whether a 2 might be two edges, as well as one of that weight.
pub(super) fn may_count_edges(grid: &Grid) -> bool {
    let is_count = |it: f64| it.fract() == 0.0 && (0.0..=MOST_PARALLEL).contains(&it);
    grid.entries().all(is_count) && grid.entries().any(|it| it > 1.0)
}

pub(in crate::import) fn read(text: &str, boards: &mut Boards) -> Result<(), LoadError> {
    let accept = |grid| (likeness(&grid) != Likeness::None).then_some(grid);
    let mut grid = grid::find(text, accept).map_or_else(|| grid::plain(text), Ok)?;
    let names = match &grid.side {
        Some(side) => vertex_names(Some(side), side.len()),
        None => grid.column_names(boards.options),
    };
    let square = Square::of(&grid)?;
    let mut raw = RawGraph {
        names: names?,
        ..RawGraph::default()
    };
    let counts_edges = boards.loaded.format == Format::EdgeCounts;
    let edges = |entry: f64| match entry {
        _ if !counts_edges => Ok(usize::from(entry != 0.0)),
        0.0.. if entry.fract() == 0.0 => Ok(entry as usize),
        _ => Err(msg!("expected-count", found = entry.to_string())),
    };
    let mut one_way = None;
    for [from, to] in square.pairs() {
        let (there, back) = (edges(square.at(from, to))?, edges(square.at(to, from))?);
        if there != back {
            one_way.get_or_insert([from, to]);
        }
        for _ in 0..there.max(back) {
            raw.add_edge([from as u32, to as u32])?;
        }
    }
    for caption in &grid.captions {
        boards.note(caption.line.skipped());
    }
    boards.note_format();
    if !counts_edges && grid.entries().any(|it| it != 0.0 && it != 1.0) {
        boards.note(msg!("matrix-weights"));
    }
    if let Some(ends) = one_way.filter(|_| !square.is_triangular()) {
        let [from, to] = ends.map(|it| shortened(&raw.names[it]));
        boards.note(msg!("one-sided", from = from, to = to));
    }
    boards.add(raw)
}

/// A grid with its columns in the order of its rows.
struct Square<'a> {
    values: &'a [Vec<f64>],
    /// The column of each row's vertex.
    columns: Vec<usize>,
}

impl<'a> Square<'a> {
    fn of(grid: &'a Grid) -> Result<Self, Message> {
        let (rows, width) = (grid.values.len(), grid.width());
        if rows != width {
            return Err(msg!("matrix-not-square", rows = rows, columns = width));
        }
        let mut columns: Vec<usize> = (0..rows).collect();
        if let (Some(top), Some(side)) = (&grid.top, &grid.side) {
            let mut taken = FxHashSet::default();
            let lower_top: Vec<String> = top.iter().map(|it| it.to_lowercase()).collect();
            for (column, name) in columns.iter_mut().zip(side) {
                let lower = name.to_lowercase();
                let exact = top.iter().position(|it| it == name);
                let place = exact.or_else(|| lower_top.iter().position(|it| *it == lower));
                let place = place.filter(|&it| taken.insert(it));
                *column = place.ok_or_else(|| msg!("matrix-no-column", name = shortened(name)))?;
            }
        }
        let values = &grid.values;
        Ok(Self { values, columns })
    }

    fn at(&self, from: usize, to: usize) -> f64 {
        self.values[from][self.columns[to]]
    }

    /// Each two vertices once, and each with itself.
    fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        let size = self.values.len();
        (0..size).flat_map(move |from| (from..size).map(move |to| [from, to]))
    }

    /// Only one half is filled in.
    fn is_triangular(&self) -> bool {
        let is_upper = self.pairs().all(|[a, b]| a == b || self.at(b, a) == 0.0);
        is_upper || self.pairs().all(|[a, b]| a == b || self.at(a, b) == 0.0)
    }
}
