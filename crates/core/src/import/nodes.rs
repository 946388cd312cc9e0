//! A graph that declares its nodes by id, as GraphML, GML and node-link JSON do.

use rustc_hash::{FxHashMap, FxHashSet};

use super::boards::Boards;
use super::colour;
use super::raw::{Names, RawGraph};
use super::tidy::composed;
use crate::encoding::error::shortened;
use crate::encoding::limits::is_coordinate;
use crate::graph::Point;
use crate::text::{Message, msg};

#[derive(Default)]
pub(super) struct Nodes {
    ids: Names,
    labels: Vec<String>,
    points: Vec<Option<Point>>,
    raw: RawGraph,
}

impl Nodes {
    /// `label` may be empty.
    pub(super) fn declare(
        &mut self,
        id: &str,
        label: &str,
        point: Option<Point>,
    ) -> Result<(), Message> {
        if self.ids.vertex(&composed(id.into()))? as usize != self.labels.len() {
            return Err(msg!("repeated-name", name = shortened(id)));
        }
        if point.is_some_and(|point| !point.into_iter().all(is_coordinate)) {
            return Err(msg!("bad-coordinate"));
        }
        let words: Vec<&str> = label.split_whitespace().collect();
        self.labels
            .push(composed(words.join(" ").into()).into_owned());
        self.points.push(point);
        Ok(())
    }

    /// `paint` is the colour that the edge is drawn in, or empty.
    pub(super) fn join(&mut self, from: &str, to: &str, paint: &str) -> Result<(), Message> {
        let find = |id: &str| {
            let vertex = self.ids.find(&composed(id.into()));
            vertex.ok_or_else(|| msg!("unknown-vertex", name = shortened(id)))
        };
        let ends = [find(from)?, find(to)?];
        self.raw.colours.push(colour::of(paint));
        self.raw.add_edge(ends)
    }

    /// A vertex is named by its label where that names no other, and else by its id.
    pub(super) fn finish(self, title: &str, boards: &mut Boards) -> Result<RawGraph, Message> {
        let (ids, mut raw) = (self.ids.into_list(), self.raw);
        boards.make_room(ids.len() + raw.edges.len())?;
        raw.title = title.trim().to_owned();
        raw.names = names(&ids, &self.labels);
        if (raw.names.iter().zip(&self.labels)).any(|(name, it)| name != it && !it.is_empty()) {
            boards.note(msg!("labels-repeat"));
        }
        raw.labels = (0..).zip(ids).collect();
        raw.points = self.points.iter().copied().collect();
        if raw.points.is_none() && self.points.iter().any(Option::is_some) {
            boards.note(msg!("some-placed"));
        }
        // A graph that was never laid out has all its nodes in one place.
        raw.points.take_if(|all| all.iter().all(|it| *it == all[0]));
        Ok(raw)
    }
}

fn names(ids: &[String], labels: &[String]) -> Vec<String> {
    let mut uses = FxHashMap::<&str, usize>::default();
    for label in labels {
        *uses.entry(label).or_default() += 1;
    }
    let is_unique = |label: &String| !label.is_empty() && uses[label.as_str()] == 1;
    let name = |(id, label): (&String, &String)| {
        if is_unique(label) {
            return label.clone();
        }
        // An id may be another node's label.
        let mut name = id.clone();
        if uses.get(id.as_str()) == Some(&1) {
            name.push('′');
        }
        name
    };
    let names: Vec<String> = ids.iter().zip(labels).map(name).collect();
    let distinct: FxHashSet<&String> = names.iter().collect();
    if distinct.len() < names.len() {
        return ids.to_vec();
    }
    names
}
