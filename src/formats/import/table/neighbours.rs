//! Lists of neighbours: a vertex on each row, then a colon or not, then the vertices next to it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::lists::{List, has_colons, lists, titles};
use super::numbers::is_number;
use crate::formats::LoadError;
use crate::formats::import::boards::Boards;
use crate::formats::import::raw::{Names, RawGraph};
use crate::level::error::shortened;
use crate::text::msg;

/// Each vertex has one row. Without colons it must also be no list of edges: either every edge is
/// given from both ends, or as NetworkX has it a vertex stands alone once all its edges are given.
pub(super) fn recognises(text: &str) -> bool {
    let has_colons = has_colons(text);
    let Ok(all) = lists(text, has_colons, true) else {
        return false;
    };
    let lists = &all[titles(&all)..];
    let vertices: FxHashSet<&str> = lists.iter().map(|list| &*list.vertex).collect();
    let listed = || lists.iter().flat_map(|list| &list.neighbours);
    if vertices.len() < lists.len() {
        return false;
    }
    if has_colons {
        let has_numbers = vertices.iter().any(|it| is_number(it));
        let has_weights = !has_numbers && listed().any(|it| is_number(it));
        return !has_weights && listed().any(|it| vertices.contains(&**it));
    }
    if !listed().all(|it| vertices.contains(&**it)) {
        return false;
    }
    let listed: FxHashSet<&str> = listed().map(|it| &**it).collect();
    let stands_alone = |list: &List| list.neighbours.is_empty() && listed.contains(&*list.vertex);
    let has_several = lists.iter().any(|list| list.neighbours.len() > 1);
    lists.iter().skip(1).any(stands_alone)
        || (has_several && graph(lists).is_ok_and(|it| it.one_sided.is_none()))
}

pub(in crate::formats::import) fn read(text: &str, boards: &mut Boards) -> Result<(), LoadError> {
    let all = lists(text, has_colons(text), false)?;
    let (titles, lists) = all.split_at(titles(&all));
    let graph = graph(lists)?;
    for title in titles {
        boards.note(title.line.skipped());
    }
    boards.note_format();
    if let Some(ends) = graph.one_sided.filter(|_| graph.has_two_sided) {
        let [from, to] = ends.map(|it| shortened(&graph.raw.names[it as usize]));
        boards.note(msg!("one-sided", from = from, to = to));
    }
    boards.add(graph.raw)
}

struct Graph {
    raw: RawGraph,
    /// An edge that only one of its ends lists.
    one_sided: Option<[u32; 2]>,
    has_two_sided: bool,
}

/// An edge that both its ends list is one edge.
fn graph(lists: &[List]) -> Result<Graph, LoadError> {
    let (mut raw, mut names) = (RawGraph::default(), Names::default());
    let mut mentions = FxHashMap::<[u32; 2], usize>::default();
    let count = |mentions: &FxHashMap<_, usize>, ends| mentions.get(&ends).copied().unwrap_or(0);
    for list in lists {
        names.vertex(&list.vertex)?;
    }
    for list in lists {
        let from = names.vertex(&list.vertex)?;
        for name in &list.neighbours {
            let to = names.vertex(name)?;
            *mentions.entry([from, to]).or_default() += 1;
            if from == to || mentions[&[from, to]] > count(&mentions, [to, from]) {
                let added = raw.add_edge([from, to]);
                added.map_err(|cause| list.line.error(cause))?;
            }
        }
    }
    let is_two_sided =
        |&[from, to]: &[u32; 2]| mentions[&[from, to]] == count(&mentions, [to, from]);
    let mut links = raw.edges.iter().copied().filter(|[from, to]| from != to);
    let one_sided = links.clone().find(|ends| !is_two_sided(ends));
    let has_two_sided = links.any(|ends| is_two_sided(&ends));
    raw.names = names.into_list();
    Ok(Graph {
        raw,
        one_sided,
        has_two_sided,
    })
}
