//! Splits a text into rows that each hold a vertex and its neighbours.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::numbers::is_missing;
use super::rows::Row;
use super::separator;
use crate::encoding::limits::{MAX_EDGES, MAX_VERTICES, too_many_edges};
use crate::import::LoadError;
use crate::import::piece::{Piece, content_lines};

const MOST_TITLES: usize = 3;
/// A vertex heads its own row, and each edge is listed from both its ends.
const MOST_NAMES: usize = MAX_VERTICES + 2 * MAX_EDGES;

pub(super) struct List<'a> {
    pub(super) line: Piece<'a>,
    pub(super) vertex: Cow<'a, str>,
    pub(super) neighbours: Vec<Cow<'a, str>>,
}

pub(super) fn has_colons(text: &str) -> bool {
    let is_list = |line: &Piece| match line.text.split_once(':') {
        Some((vertex, rest)) => !vertex.contains(['\t', ',', ';', '|', '{']) && !rest.contains(':'),
        None => false,
    };
    let titles = content_lines(text)
        .take(MOST_TITLES)
        .take_while(|it| !is_list(it));
    let mut lines = content_lines(text).skip(titles.count()).peekable();
    lines.peek().is_some() && lines.all(|line| is_list(&line))
}

/// The first `count` of them.
pub(super) fn lists(
    text: &str,
    has_colons: bool,
    count: usize,
) -> Result<Vec<List<'_>>, LoadError> {
    let rows: Box<dyn Iterator<Item = Result<List, LoadError>>> = if has_colons {
        Box::new(content_lines(text).map(|line| Ok(List::at_colon(line))))
    } else {
        Box::new(separator::rows(text)?.map(|row| row.map(List::of_row)))
    };
    let (mut lists, mut names) = (Vec::new(), 0);
    for list in rows.take(count) {
        let list = list?;
        names += 1 + list.neighbours.len();
        if names > MOST_NAMES {
            return Err(list.line.error(too_many_edges()));
        }
        lists.push(list);
    }
    split_single_cells(&mut lists)?;
    Ok(lists)
}

impl<'a> List<'a> {
    pub(super) fn names(&self) -> impl Iterator<Item = &str> + Clone {
        std::iter::once(&self.vertex)
            .chain(&self.neighbours)
            .map(|it| &**it)
    }

    fn at_colon(line: Piece<'a>) -> Self {
        let (vertex, rest) = line.text.split_once(':').unwrap_or((line.text, ""));
        Self {
            line,
            vertex: bare(vertex).into(),
            neighbours: vec![rest.into()],
        }
    }

    fn of_row(row: Row<'a>) -> Self {
        let mut cells = row.cells.into_iter().filter(|it| !it.is_empty());
        Self {
            line: row.line,
            vertex: cells.next().unwrap_or_default(),
            neighbours: cells.collect(),
        }
    }
}

fn bare(name: &str) -> &str {
    name.trim_matches(|c: char| c.is_whitespace() || "\"'[]{};".contains(c))
}

/// Where all of a vertex's neighbours stand in one cell, commas or else blanks part them.
fn split_single_cells(lists: &mut [List]) -> Result<(), LoadError> {
    if lists.iter().any(|list| list.neighbours.len() > 1) {
        return Ok(());
    }
    let vertices: FxHashSet<String> = lists.iter().map(|it| it.vertex.to_string()).collect();
    let mut cells = lists.iter().flat_map(|list| &list.neighbours);
    let has_commas = cells.any(|cell| bare(cell).contains([',', ';']));
    let parts = |c: char| c == ',' || c == ';' || (!has_commas && c.is_whitespace());
    let means_none = |it: &str| ["", "∅"].contains(&it) || is_missing(it);
    let is_name = |it: &&str| !means_none(it) || vertices.contains(*it);
    let mut room = MOST_NAMES;
    for list in lists {
        let Some(cell) = list.neighbours.pop() else {
            continue;
        };
        if vertices.contains(cell.trim()) {
            list.neighbours.push(cell.trim().to_owned().into());
            continue;
        }
        for name in cell.split(parts).map(bare).filter(is_name) {
            room = room.checked_sub(1).ok_or_else(too_many_edges)?;
            list.neighbours.push(name.to_owned().into());
        }
    }
    Ok(())
}

/// How many rows at the top have no name in common with the rest, and are no lone vertices.
pub(super) fn titles(lists: &[List]) -> usize {
    let is_title = |&at: &usize| {
        let (list, below) = (&lists[at], &lists[at + 1..]);
        let own: FxHashSet<&str> = list.names().collect();
        let mut others = below.iter().flat_map(List::names);
        let is_long = others.clone().all(|it| it.len() + 1 < list.vertex.len());
        let is_header = !list.neighbours.is_empty() && !own.iter().all(|it| it.len() < 3);
        (is_long || is_header) && !others.any(|name| own.contains(name))
    };
    let candidates = 0..MOST_TITLES.min(lists.len().saturating_sub(2));
    candidates.take_while(is_title).count()
}
