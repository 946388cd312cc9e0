//! Cells that are not just the name of one vertex: `B.`, `c, d` and `n/a`.

use rustc_hash::{FxHashMap, FxHashSet};

use super::numbers::is_missing;
use crate::encoding::error::shortened;
use crate::import::raw::{Names, RawGraph};
use crate::import::{Doubt, LoadError, ReadOptions};
use crate::text::msg;

/// Less the mark that closes a typed row. `Acme Inc.` keeps its stop, unless it also comes without.
pub(super) fn unpunctuated<'a>(name: &'a str, known: &FxHashSet<&str>) -> &'a str {
    let is_name = |stem: &&str| known.contains(stem) || stem.chars().count() == 1;
    let before_stop = name.strip_suffix('.').filter(is_name);
    let stem = before_stop.or(name.strip_suffix([';', ',']));
    stem.filter(|it| !it.is_empty()).unwrap_or(name)
}

/// With the vertices that each cell stands for in its place. `known` is the cells as written.
pub(super) fn resolved(
    raw: &RawGraph,
    known: &FxHashSet<&str>,
    options: &ReadOptions,
) -> Result<Option<RawGraph>, LoadError> {
    let mut meanings = FxHashMap::<u32, Vec<&str>>::default();
    for (vertex, cell) in (0..).zip(&raw.names) {
        let agrees = |doubt, key| options.answer(doubt, msg!(key, found = shortened(cell)));
        let name = unpunctuated(cell, known);
        if is_missing(name) && agrees(Doubt::Missing, "table-missing")? {
            meanings.insert(vertex, Vec::new());
        } else if let Some(list) = as_list(name, known).filter(|_| !is_missing(name))
            && agrees(Doubt::Lists, "table-list")?
        {
            meanings.insert(vertex, list);
        } else if name != cell {
            meanings.insert(vertex, vec![name]);
        }
    }
    if meanings.is_empty() {
        return Ok(None);
    }
    let (mut graph, mut names) = (RawGraph::default(), Names::default());
    for ends in &raw.edges {
        let written = ends.map(|end| [raw.names[end as usize].as_str()]);
        let meaning = |at: usize| meanings.get(&ends[at]).map_or(&written[at][..], |it| it);
        for from in meaning(0) {
            let from = names.vertex(from)?;
            for to in meaning(1) {
                graph.add_edge([from, names.vertex(to)?])?;
            }
        }
    }
    graph.names = names.into_list();
    Ok(Some(graph))
}

/// Names have spaces more often than commas, so words make a list only if all are vertices.
fn as_list<'a>(cell: &'a str, known: &FxHashSet<&str>) -> Option<Vec<&'a str>> {
    let parts = cell.split([',', ';', '|', '/', '&']).map(str::trim);
    let parts = Vec::from_iter(parts.filter(|it| !it.is_empty()));
    if parts.len() > 1 {
        return parts.iter().any(|it| known.contains(it)).then_some(parts);
    }
    let words = Vec::from_iter(
        cell.split_whitespace()
            .filter(|it| !["and", "и"].contains(it)),
    );
    (words.len() > 1 && words.iter().all(|it| known.contains(it))).then_some(words)
}
