//! What the parser keeps of a DOT graph, and the board that it describes.

use std::borrow::Cow;
use std::ops::Range;

use html_escape::decode_html_entities;
use rustc_hash::FxHashMap;

use crate::encoding::error::shortened;
use crate::encoding::limits::is_coordinate;
use crate::graph::Point;
use crate::import::LoadError;
use crate::import::raw::{Names, RawGraph};
use crate::text::{Message, msg};

/// An attribute's value, and where it stands.
pub(super) type Value<'a> = (Cow<'a, str>, Range<usize>);

/// A graph with the few attributes that matter to a board.
#[derive(Default)]
pub(super) struct Graph<'a> {
    pub(super) is_directed: bool,
    pub(super) names: Names,
    pub(super) raw: RawGraph,
    pub(super) attributes: FxHashMap<Cow<'a, str>, Value<'a>>,
    pub(super) positions: FxHashMap<u32, Value<'a>>,
    pub(super) labels: FxHashMap<u32, Value<'a>>,
    pub(super) results: FxHashMap<u32, Value<'a>>,
    /// By the edge's place in the file. Our export puts its number there.
    pub(super) edge_labels: FxHashMap<usize, u32>,
    pub(super) hides_edges: bool,
}

impl Graph<'_> {
    pub(super) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(|(value, _)| &**value)
    }

    pub(super) fn take_raw(
        &mut self,
        text: &str,
        notices: &mut Vec<Message>,
    ) -> Result<RawGraph, LoadError> {
        let names = std::mem::take(&mut self.names).into_list();
        let mut points = Vec::new();
        for vertex in 0..names.len() as u32 {
            if let Some(value) = self.positions.get(&vertex).filter(|it| !it.0.is_empty()) {
                points.push(point(&value.0).ok_or_else(|| error(msg!("dot-pos"), text, value))?);
            }
        }
        let is_placed = points.len() == names.len();
        if !is_placed && !points.is_empty() {
            notices.push(msg!("some-placed"));
        }
        if self.hides_edges {
            notices.push(msg!("dot-invisible"));
        }
        let terminals = self.attribute("shannon_a").zip(self.attribute("shannon_b"));
        let terminals = terminals.map(|(a, b)| [a, b].map(str::to_owned));
        let title = self.attributes.get("label").map(|it| words(text, it));
        let labels = self.labels.drain();
        Ok(RawGraph {
            title: title.unwrap_or_default(),
            names,
            labels: labels
                .map(|(vertex, it)| (vertex, words(text, &it)))
                .collect(),
            edges: std::mem::take(&mut self.raw.edges),
            colours: std::mem::take(&mut self.raw.colours),
            points: is_placed.then_some(points),
            is_ours: terminals.is_some(),
            terminals,
        })
    }
}

pub(super) fn error(cause: Message, text: &str, (found, span): &Value) -> LoadError {
    LoadError::at(cause.with("found", shortened(found)), text, span.clone())
}

/// A label as Graphviz would draw it, on one line.
pub(super) fn words(text: &str, (label, span): &Value) -> String {
    if text[span.start..].starts_with('<') {
        return decode_html_entities(&without_tags(label)).into_owned();
    }
    decode_html_entities(&label.trim().replace('\n', " ")).into_owned()
}

fn without_tags(html: &str) -> String {
    let mut parts = html.split('<');
    let mut words = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (tag, after) = part.split_once('>').unwrap_or(("", part));
        let tag = tag.to_ascii_lowercase();
        if tag.starts_with("br") || tag.starts_with("td") {
            words.push(' ');
        }
        words.push_str(after);
    }
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `x,y`, perhaps with a third coordinate or the `!` that pins it.
fn point(text: &str) -> Option<Point> {
    let mut numbers = text.trim().trim_end_matches('!').split(',');
    let mut next = || {
        numbers
            .next()?
            .trim()
            .parse()
            .ok()
            .filter(|&it| is_coordinate(it))
    };
    Some([next()?, next()?])
}
