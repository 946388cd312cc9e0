//! Adjacency matrices: a row and a column for each vertex.

use rustc_hash::FxHashSet;

use super::grid::{self, Grid, vertex_names};
use super::headings::means_total;
use super::incidence;
use super::numbers::{count_up, is_number};
use crate::encoding::error::shortened;
use crate::import::boards::Boards;
use crate::import::raw::RawGraph;
use crate::import::{Doubt, Format, LoadError};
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
    let grid = grid::find(text, accept).map_or_else(|| grid::plain(text), Ok)?;
    let mut square = Square::of(&grid)?;
    let given = grid.side.as_deref().or(grid.top.as_deref());
    let mut raw = RawGraph {
        names: vertex_names(given, grid.width())?,
        ..RawGraph::default()
    };
    let options = boards.options;
    let is_named_total = |vertex: usize| means_total(&raw.names[vertex]);
    let mut outermost = [grid.width() - 1, 0].into_iter();
    if let Some(vertex) = outermost.find(|&it| is_named_total(it) || square.holds_sums(it)) {
        let cause = msg!("matrix-totals", name = shortened(&raw.names[vertex]));
        let is_certain = is_named_total(vertex) && square.holds_sums(vertex);
        if is_certain || options.answer(Doubt::Totals, cause)? {
            square.values.remove(vertex);
            square.columns.remove(vertex);
            let name = raw.names.remove(vertex);
            boards.note(msg!("matrix-totals-skipped", name = shortened(&name)));
        }
    }
    let counts_edges = boards.loaded.format == Format::EdgeCounts;
    let mut no_edge = None;
    if let Some(entry) = square.odd_entry() {
        let cause = msg!("table-missing", found = entry.to_string());
        no_edge = options.answer(Doubt::Missing, cause)?.then_some(entry);
    }
    let edges = |entry: f64| match entry {
        _ if Some(entry) == no_edge => Ok(0),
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
    if !counts_edges && square.weights().any(|it| it != 1.0 && Some(it) != no_edge) {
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
    values: Vec<&'a Vec<f64>>,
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
        let values = grid.values.iter().collect();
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

    fn weights(&self) -> impl Iterator<Item = f64> {
        let entries = (self.pairs()).flat_map(|[a, b]| [self.at(a, b), self.at(b, a)]);
        entries.filter(|&it| it != 0.0)
    }

    /// Whether the vertex's column is the sum of the others, and so may be no vertex's.
    fn holds_sums(&self, vertex: usize) -> bool {
        let others = || (0..self.values.len()).filter(|&it| it != vertex);
        let sum = |row| others().map(|it| self.at(row, it)).sum::<f64>();
        others().all(|row| (sum(row) - self.at(row, vertex)).abs() < 1e-6)
            && others().any(|row| self.at(row, vertex) > 1.0)
    }

    /// What a program may have written for "no edge": −1, 9999, or a number far above the rest.
    fn odd_entry(&self) -> Option<f64> {
        let most = self.weights().reduce(f64::max)?;
        let next = self.weights().filter(|&it| it < most).reduce(f64::max);
        let digits = most.to_string();
        let is_round = digits.trim_matches('9').is_empty() || digits.trim_matches('0') == "1";
        let stands_out = most >= 99.0 && (is_round || next.is_some_and(|it| most >= 10.0 * it));
        let negative = self.weights().reduce(f64::min).filter(|&it| it < 0.0);
        negative.or(stands_out.then_some(most))
    }

    /// Only one half is filled in.
    fn is_triangular(&self) -> bool {
        let is_upper = self.pairs().all(|[a, b]| a == b || self.at(b, a) == 0.0);
        is_upper || self.pairs().all(|[a, b]| a == b || self.at(a, b) == 0.0)
    }
}
