//! The part of a switching game that never changes: its graph, names, drawing and terminals.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::graph::layout::layout;
use crate::graph::{Network, Point, groups};
use crate::text::{Message, msg};

/// An edge of a board. Files and players number the edges from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EdgeId(u32);

impl EdgeId {
    pub fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    /// The edge with this number; `None` for 0.
    pub fn from_number(number: u32) -> Option<Self> {
        number.checked_sub(1).map(Self)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Its place in the level's list of edges, from 1.
    pub fn number(self) -> u32 {
        self.0 + 1
    }
}

/// Vertices are `0..vertex_count()`.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    network: Network,
    /// All in a row, which on a large board saves an allocation for each.
    names: String,
    name_ends: Vec<u32>,
    points: Option<Vec<Point>>,
}

/// Why a board is not regular, with the vertex at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Irregularity {
    TooFewEdges(u32),
    Unreachable(u32),
}

impl Board {
    /// The caller has checked the network: its ends are in range and its terminals differ.
    /// `names`, and `points` where given, have an entry for each vertex.
    pub fn new(network: &Network, names: Vec<String>, points: Option<Vec<Point>>) -> Self {
        Self::named(network, names, points)
    }

    /// The same, for names that are not strings of their own.
    pub fn named(
        network: &Network,
        names: impl IntoIterator<Item = impl AsRef<str>>,
        points: Option<Vec<Point>>,
    ) -> Self {
        let (mut text, mut name_ends) = (String::new(), Vec::with_capacity(network.size));
        for name in names {
            text.push_str(name.as_ref());
            name_ends.push(text.len() as u32);
        }
        debug_assert_eq!(name_ends.len(), network.size);
        Self {
            network: network.clone(),
            names: text,
            name_ends,
            points,
        }
    }

    /// Calls the terminals A and B, and the rest c, d, … z, then by number.
    pub fn lettered(network: &Network, points: Option<Vec<Point>>) -> Self {
        let letters = ('c'..='z').map(String::from);
        let mut spare = letters.chain((1..).map(|number: u32| number.to_string()));
        let name = |vertex| match network.terminals.iter().position(|&it| it == vertex) {
            Some(terminal) => ["A", "B"][terminal].to_owned(),
            None => spare.next().unwrap_or_default(),
        };
        Self::named(network, (0..network.size as u32).map(name), points)
    }

    /// Whether somebody has named a vertex with a word or in their own alphabet. A task may then
    /// speak of it.
    pub fn has_worded_names(&self) -> bool {
        let is_worded = |name: &str| {
            !name.is_ascii() || name.bytes().filter(u8::is_ascii_alphabetic).count() > 2
        };
        (0..self.vertex_count() as u32).any(|vertex| is_worded(self.name(vertex)))
    }

    pub fn vertex_count(&self) -> usize {
        self.network.size
    }

    pub fn edge_count(&self) -> usize {
        self.network.edges.len()
    }

    pub fn edge_ids(&self) -> impl Iterator<Item = EdgeId> + use<> {
        (0..self.edge_count()).map(EdgeId::from_index)
    }

    /// Whether these edges alone link all the vertices.
    pub fn is_spanned_by(&self, edges: impl Iterator<Item = EdgeId>) -> bool {
        let joined = groups(self.vertex_count(), edges.map(|edge| self.ends(edge)));
        (1..self.vertex_count() as u32).all(|vertex| joined.equiv(0, vertex))
    }

    pub fn ends(&self, edge: EdgeId) -> [u32; 2] {
        self.network.edges[edge.index()]
    }

    pub fn end_names(&self, edge: EdgeId) -> [&str; 2] {
        self.ends(edge).map(|end| self.name(end))
    }

    pub fn terminals(&self) -> [u32; 2] {
        self.network.terminals
    }

    pub fn name(&self, vertex: u32) -> &str {
        let end_of = |vertex: u32| self.name_ends[vertex as usize] as usize;
        let start = vertex.checked_sub(1).map_or(0, end_of);
        &self.names[start..end_of(vertex)]
    }

    /// `None` where the level leaves the drawing to us.
    pub fn points(&self) -> Option<&[Point]> {
        self.points.as_deref()
    }

    /// Its own points, or else a layout, which is worked out anew on each call.
    pub fn drawing(&self) -> Cow<'_, [Point]> {
        match self.points() {
            Some(points) => points.into(),
            None => layout(&self.network).into(),
        }
    }

    pub fn with_points(mut self, points: Vec<Point>) -> Self {
        self.points = Some(points);
        self
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    /// Empty for a regular board: one that is connected, with two edges or more at every vertex.
    pub fn irregularities(&self) -> Vec<Irregularity> {
        let joined = groups(self.vertex_count(), self.network.edges.iter().copied());
        let mut edges_at = vec![0; self.vertex_count()];
        for &[from, to] in &self.network.edges {
            edges_at[from as usize] += 1;
            edges_at[to as usize] += u32::from(from != to);
        }
        let fault = |vertex: u32| {
            if edges_at[vertex as usize] < 2 {
                Some(Irregularity::TooFewEdges(vertex))
            } else {
                let apart = !joined.equiv(vertex, self.network.terminals[0]);
                apart.then_some(Irregularity::Unreachable(vertex))
            }
        };
        (0..self.vertex_count() as u32).filter_map(fault).collect()
    }
}

impl Irregularity {
    pub fn vertex(self) -> u32 {
        match self {
            Self::TooFewEdges(vertex) | Self::Unreachable(vertex) => vertex,
        }
    }

    pub fn message(self, board: &Board) -> Message {
        let vertex = board.name(self.vertex());
        match self {
            Self::TooFewEdges(_) => msg!("irregular-few-edges", vertex = vertex),
            Self::Unreachable(_) => msg!(
                "irregular-unreachable",
                vertex = vertex,
                terminal = board.name(board.terminals()[0])
            ),
        }
    }
}
