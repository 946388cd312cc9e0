//! A DOT `digraph` as a finite game: its vertices are the situations, and its arcs the moves.

use indexmap::IndexMap;

use super::graph::{Graph, error, words};
use crate::encoding::error::shortened;
use crate::games::digraph::Token;
use crate::games::{GameState, Outcome, Side};
use crate::level::{FileError, Level, SavedGame};
use crate::text::{Message, msg};

/// What may stand beside the winner's letter in a label.
const WINNING: [&str; 6] = ["wins", "win", "won", "выигрывает", "выиграл", "победил"];

/// Whether its author seems to have meant a game. One last vertex called B is only a terminal.
pub(super) fn is_likely(graph: &Graph, text: &str) -> bool {
    if !graph.is_directed {
        return false;
    }
    let results = finals(graph).filter_map(|vertex| shown_result(graph, text, vertex));
    !graph.results.is_empty() || results.count() > 1
}

pub(super) fn game(graph: &Graph, text: &str) -> Result<SavedGame, FileError> {
    if !graph.is_directed {
        return Err(msg!("dot-undirected-game").into());
    }
    let names = graph.names.all();
    let name = |vertex: u32| names[vertex as usize].clone();
    let mut arcs: IndexMap<String, Vec<String>> = IndexMap::new();
    for &[from, to] in &graph.raw.edges {
        arcs.entry(name(from)).or_default().push(name(to));
    }

    let mut results = IndexMap::new();
    for vertex in 0..names.len() as u32 {
        if let Some(value) = graph.results.get(&vertex).filter(|it| !it.0.is_empty()) {
            let unknown = || error(msg!("dot-unknown-result"), text, value).fault;
            results.insert(name(vertex), result(&value.0).ok_or_else(unknown)?);
        } else if !arcs.contains_key(&names[vertex as usize]) {
            let missing = || msg!("dot-no-result", situation = shortened(&name(vertex)));
            let shown = shown_result(graph, text, vertex).ok_or_else(missing)?;
            results.insert(name(vertex), shown);
        }
    }

    let token = Token::new(&start(graph)?, &arcs, &results).map_err(|flaw| flaw.message)?;
    let title = graph.attributes.get("label").map(|it| words(text, it));
    Ok(Level::new(title.unwrap_or_default(), GameState::from(token)).into())
}

fn start(graph: &Graph) -> Result<String, Message> {
    if let Some(start) = graph.attribute("shannon_start") {
        return Ok(start.to_owned());
    }
    let names = graph.names.all();
    let mut sources = unused_as(graph, 1).map(|vertex| &names[vertex as usize]);
    match (sources.next(), sources.next()) {
        (Some(one), Some(other)) => {
            let [one, other] = [one, other].map(|it| shortened(it));
            Err(msg!("dot-two-starts", one = one, other = other))
        }
        (Some(only), None) => Ok(only.clone()),
        // With no source there is a cycle, which the rules will name.
        (None, _) => names.first().cloned().ok_or_else(|| msg!("dot-empty-game")),
    }
}

fn finals(graph: &Graph) -> impl Iterator<Item = u32> {
    unused_as(graph, 0)
}

/// The vertices that are that end of no arc: 0 is the tail, and 1 the head.
fn unused_as(graph: &Graph, end: usize) -> impl Iterator<Item = u32> {
    let mut is_used = vec![false; graph.names.all().len()];
    for arc in &graph.raw.edges {
        is_used[arc[end] as usize] = true;
    }
    (0..is_used.len() as u32).filter(move |&vertex| !is_used[vertex as usize])
}

/// What the drawing says: a label or a name such as `A`, `B wins`, `H5: draw` or `H5 (A)`.
fn shown_result(graph: &Graph, text: &str, vertex: u32) -> Option<Outcome> {
    let label = graph.labels.get(&vertex).map(|it| words(text, it));
    let name = &graph.names.all()[vertex as usize];
    label.iter().chain([name]).find_map(|shown| {
        let last_part = shown.rsplit([':', '(']).next()?;
        result(last_part.trim_end_matches(')'))
    })
}

/// The letters may be Cyrillic, which look the same.
fn result(words: &str) -> Option<Outcome> {
    let words = words.to_lowercase();
    let mut telling = words.split_whitespace().filter(|it| !WINNING.contains(it));
    match (telling.next()?, telling.next()) {
        ("a" | "а", None) => Some(Outcome::Win(Side::A)),
        ("b" | "в", None) => Some(Outcome::Win(Side::B)),
        ("draw" | "ничья", None) => Some(Outcome::Draw),
        _ => None,
    }
}
