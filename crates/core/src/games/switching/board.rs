//! The part of a switching game that never changes: its graph, names, drawing and terminals.

use std::borrow::Cow;

use petgraph::graph::UnGraph;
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
#[derive(Clone, Debug)]
pub struct Board {
    /// A vertex holds the place where its name ends.
    graph: UnGraph<u32, ()>,
    /// All in a row, which on a large board saves an allocation for each.
    names: String,
    terminals: [u32; 2],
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
        let mut graph = UnGraph::with_capacity(network.size, network.edges.len());
        let mut text = String::new();
        for name in names {
            text.push_str(name.as_ref());
            graph.add_node(text.len() as u32);
        }
        debug_assert_eq!(graph.node_count(), network.size);
        for &[from, to] in &network.edges {
            graph.add_edge(from.into(), to.into(), ());
        }
        Self {
            graph,
            names: text,
            terminals: network.terminals,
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
        self.graph.node_count()
    }

    pub fn edge_count(&self) -> usize {
        self.graph.edge_count()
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
        let edge = &self.graph.raw_edges()[edge.index()];
        [edge.source(), edge.target()].map(|end| end.index() as u32)
    }

    pub fn terminals(&self) -> [u32; 2] {
        self.terminals
    }

    pub fn name(&self, vertex: u32) -> &str {
        let end_of = |vertex: u32| self.graph.raw_nodes()[vertex as usize].weight as usize;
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
            None => layout(&self.network()).into(),
        }
    }

    pub fn with_points(mut self, points: Vec<Point>) -> Self {
        self.points = Some(points);
        self
    }

    pub fn network(&self) -> Network {
        Network {
            size: self.vertex_count(),
            edges: self.edge_ids().map(|edge| self.ends(edge)).collect(),
            terminals: self.terminals,
        }
    }

    /// Empty for a regular board: one that is connected, with two edges or more at every vertex.
    pub fn irregularities(&self) -> Vec<Irregularity> {
        let joined = groups(self.vertex_count(), self.network().edges);
        let fault = |vertex: u32| {
            if self.graph.edges(vertex.into()).nth(1).is_none() {
                Some(Irregularity::TooFewEdges(vertex))
            } else {
                let apart = !joined.equiv(vertex, self.terminals[0]);
                apart.then_some(Irregularity::Unreachable(vertex))
            }
        };
        (0..self.vertex_count() as u32).filter_map(fault).collect()
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.points == other.points
            && self.names == other.names
            && self.graph.node_weights().eq(other.graph.node_weights())
            && self.network() == other.network()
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
                terminal = board.name(board.terminals[0])
            ),
        }
    }
}
