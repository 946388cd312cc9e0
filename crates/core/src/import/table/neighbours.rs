//! Lists of neighbours: a vertex on each row, then a colon or not, then the vertices next to it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::lists::{List, has_colons, lists, titles};
use super::names::unpunctuated;
use super::numbers::is_number;
use super::rows::{Row, Rows};
use super::separator;
use crate::encoding::error::shortened;
use crate::import::LoadError;
use crate::import::boards::Boards;
use crate::import::piece::content_lines;
use crate::import::raw::{Names, RawGraph};
use crate::text::msg;

const SAMPLE: usize = 200;

/// Each vertex has one row. Without colons it must also be no list of edges: either every edge is
/// given from both ends, or as NetworkX has it a vertex stands alone once all its edges are given.
pub(super) fn recognises(text: &str) -> bool {
    let has_colons = has_colons(text);
    // Most lists of edges are ruled out by their first rows and their last.
    let Ok(top) = lists(text, has_colons, SAMPLE) else {
        return false;
    };
    if vertices(&top).is_none() || !(has_colons || is_mutual(&top) || ends_alone(text)) {
        return false;
    }
    let Ok(all) = lists(text, has_colons, usize::MAX) else {
        return false;
    };
    let lists = &all[titles(&all)..];
    let Some(vertices) = vertices(lists) else {
        return false;
    };
    let listed = lists.iter().flat_map(|list| &list.neighbours);
    let listed: FxHashSet<&str> = listed.map(|it| &**it).collect();
    if has_colons {
        let has_numbers = |names: &FxHashSet<&str>| names.iter().any(|it| is_number(it));
        let has_weights = has_numbers(&listed) && !has_numbers(&vertices);
        return !has_weights && !listed.is_disjoint(&vertices);
    }
    let stands_alone = |list: &List| list.neighbours.is_empty() && listed.contains(&*list.vertex);
    let has_several = lists.iter().any(|list| list.neighbours.len() > 1);
    listed.is_subset(&vertices)
        && (lists.iter().skip(1).any(stands_alone) || (has_several && is_mutual(lists)))
}

/// `None` where one has two rows.
fn vertices<'a>(lists: &'a [List]) -> Option<FxHashSet<&'a str>> {
    let vertices: FxHashSet<&str> = lists.iter().map(|list| &*list.vertex).collect();
    (vertices.len() == lists.len()).then_some(vertices)
}

/// Whether each neighbour that has a row here lists its vertex in return.
fn is_mutual(lists: &[List]) -> bool {
    let vertices = vertices(lists).unwrap_or_default();
    let mut pairs = FxHashSet::default();
    for list in lists {
        pairs.extend(list.neighbours.iter().map(|to| (&*list.vertex, &**to)));
    }
    let is_returned =
        |&(from, to): &(&str, &str)| !vertices.contains(to) || pairs.contains(&(to, from));
    pairs.iter().all(is_returned)
}

fn ends_alone(text: &str) -> bool {
    let (Ok(rows), Some(line)) = (separator::rows(text), content_lines(text).last()) else {
        return false;
    };
    !Rows::new(line, rows.separator)
        .sample(1)
        .iter()
        .any(Row::is_split)
}

/// An edge that both its ends list is one edge.
pub(in crate::import) fn read(text: &str, boards: &mut Boards) -> Result<(), LoadError> {
    let all = lists(text, has_colons(text), usize::MAX)?;
    let (titles, lists) = all.split_at(titles(&all));
    let known: FxHashSet<&str> = lists.iter().flat_map(List::names).collect();
    let (mut raw, mut names) = (RawGraph::default(), Names::default());
    let mut vertex = |name: &str| names.vertex(unpunctuated(name, &known));
    let mut mentions = FxHashMap::<[u32; 2], usize>::default();
    let count = |mentions: &FxHashMap<_, usize>, ends| mentions.get(&ends).copied().unwrap_or(0);
    for list in lists {
        vertex(&list.vertex)?;
    }
    for list in lists {
        let from = vertex(&list.vertex)?;
        for name in &list.neighbours {
            let to = vertex(name)?;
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
    for title in titles {
        boards.note(title.line.skipped());
    }
    boards.note_format();
    if let Some(ends) = one_sided.filter(|_| has_two_sided) {
        let [from, to] = ends.map(|it| shortened(&raw.names[it as usize]));
        boards.note(msg!("one-sided", from = from, to = to));
    }
    boards.add(raw)
}
