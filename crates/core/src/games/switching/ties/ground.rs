//! What is left for one side to tie, and the shapes that can be ringed on it.
//!
//! A *spot* is a vertex for Red, and a cell or a shore for Green.

use std::collections::HashMap;

use petgraph::unionfind::UnionFind;

use super::Proof;
use crate::games::Side;
use crate::games::switching::solver::islands;
use crate::games::switching::{Colour, EdgeId, Position};
use crate::graph::bridges::relevant_edges;
use crate::graph::{Network, groups, membership};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ground {
    /// For each spot, the one that stands for all that is tied to it. A terminal always does.
    /// Empty for Green where the drawing has no wall.
    leaders: Vec<u32>,
    /// For each edge, the leaders of the spots at its ends.
    ends: Vec<[u32; 2]>,
    terminals: Vec<u32>,
    /// For each edge, whether it still matters. For Green a red one may.
    is_left: Vec<bool>,
    is_free: Vec<bool>,
}

/// Some spots, with the free edges between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// Leaders, sorted.
    pub spots: Vec<u32>,
    /// Sorted.
    pub edges: Vec<EdgeId>,
    /// The same, each numbered by its place above.
    pub(super) network: Network,
}

/// Why a shape cannot be tied.
#[derive(Clone, Debug, PartialEq)]
pub enum RingFault {
    TooFewEdges,
    /// There are edges enough, but they crowd into a part that leaves these spots out.
    Loose(Vec<u32>),
}

impl Ground {
    /// `wall` is the board's dual, if it has one.
    pub fn of(position: &Position, proof: &Proof, wall: Option<&Network>) -> Self {
        let (tied, side) = (proof.applied_to(position), proof.side);
        let mut ground = Self::default();
        let network = match side {
            Side::Red => Some(position.board().network()),
            Side::Green => wall,
        };
        if let Some(network) = network {
            let own = tied
                .edges_of(side.into())
                .map(|it| network.edges[it.index()]);
            let joined = groups(network.size, own);
            let leader = |spot: u32| {
                let terminal = network
                    .terminals
                    .into_iter()
                    .find(|&it| joined.equiv(it, spot));
                terminal.unwrap_or(joined.find(spot))
            };
            ground.leaders = (0..network.size as u32).map(leader).collect();
            ground.ends = network.edges.iter().map(|it| it.map(leader)).collect();
            ground.terminals = network.terminals.to_vec();
        }
        let is_black = |edge: usize| tied.colours()[edge] == Colour::Black;
        let count = tied.colours().len();
        let is_loop = |edge: usize| ground.ends[edge][0] == ground.ends[edge][1];
        ground.is_left = match side {
            Side::Red => (0..count).map(|it| is_black(it) && !is_loop(it)).collect(),
            Side::Green => {
                let (open, edges) = tied.open_network();
                let on_paths = edges.iter().zip(relevant_edges(&open)).filter(|it| it.1);
                membership(count, on_paths.map(|it| it.0.index()))
            }
        };
        ground.is_free = (0..count)
            .map(|it| ground.is_left[it] && is_black(it))
            .collect();
        ground
    }

    /// Whether the collapsed board still has it.
    pub fn is_left(&self, edge: EdgeId) -> bool {
        self.is_left.get(edge.index()) == Some(&true)
    }

    /// Whether it can go into a tie.
    pub fn is_free(&self, edge: EdgeId) -> bool {
        self.is_free.get(edge.index()) == Some(&true)
    }

    pub fn free_edges(&self) -> impl Iterator<Item = EdgeId> {
        let edges = (0..self.is_free.len()).map(EdgeId::from_index);
        edges.filter(|&edge| self.is_free(edge))
    }

    /// For each spot.
    pub fn leaders(&self) -> &[u32] {
        &self.leaders
    }

    /// The leaders that it joins. `None` for Green without a wall.
    pub fn ends(&self, edge: EdgeId) -> Option<[u32; 2]> {
        self.ends.get(edge.index()).copied()
    }

    /// Whether every spot is tied to every other.
    pub fn is_one_piece(&self) -> bool {
        self.leaders.windows(2).all(|it| it[0] == it[1])
    }

    /// The leaders that the collapsed board shows, sorted.
    pub fn open_spots(&self) -> Vec<u32> {
        let ends = self
            .free_edges()
            .filter_map(|edge| self.ends(edge))
            .flatten();
        self.leaders_of(ends.chain(self.terminals.iter().copied()))
    }

    fn leaders_of(&self, spots: impl Iterator<Item = u32>) -> Vec<u32> {
        let mut leaders = Vec::from_iter(spots.filter_map(|it| self.leaders.get(it as usize)));
        leaders.sort_unstable();
        leaders.dedup();
        leaders.into_iter().copied().collect()
    }

    pub fn shape(&self, spots: &[u32]) -> Shape {
        let spots = self.leaders_of(spots.iter().copied());
        let place = |spot: u32| spots.binary_search(&spot).ok().map(|it| it as u32);
        let inside = |edge: EdgeId| {
            let [from, to] = self.ends(edge)?;
            Some((edge, [place(from)?, place(to)?]))
        };
        let (edges, ends) = self.free_edges().filter_map(inside).unzip();
        let network = Network {
            size: spots.len(),
            edges: ends,
            terminals: [0; 2],
        };
        Shape {
            spots,
            edges,
            network,
        }
    }

    pub fn shape_of_edges(&self, edges: &[EdgeId]) -> Shape {
        let ends = edges.iter().filter_map(|&edge| self.ends(edge));
        self.shape(&Vec::from_iter(ends.flatten()))
    }
}

impl Shape {
    /// The pairs that tie it one after another, where it needs no knot.
    pub(super) fn pairs(&self) -> Option<Vec<[EdgeId; 2]>> {
        let mut pieces = UnionFind::new(self.network.size);
        let mut pairs = Vec::new();
        while pairs.len() + 1 < self.spots.len() {
            let (mut seen, before) = (HashMap::new(), pairs.len());
            for (&edge, &[one, other]) in self.edges.iter().zip(&self.network.edges) {
                let (one, other) = (pieces.find(one), pieces.find(other));
                if one != other
                    && let Some(partner) = seen.insert((one.min(other), one.max(other)), edge)
                {
                    pieces.union(one, other);
                    pairs.push([partner, edge]);
                }
            }
            if pairs.len() == before {
                return None;
            }
        }
        Some(pairs)
    }

    /// By two trees on its spots.
    pub fn edges_needed(&self) -> usize {
        2 * self.spots.len().saturating_sub(1)
    }

    /// `None` where it has two trees.
    pub fn fault(&self) -> Option<RingFault> {
        if self.spots.len() < 2 || self.edges.len() < self.edges_needed() {
            return Some(RingFault::TooFewEdges);
        }
        let islands = islands(&self.network);
        let mut sorted = islands.clone();
        sorted.sort_unstable();
        let largest = &sorted.chunk_by(u32::eq).max_by_key(|it| it.len())?[0];
        let loose = self.spots.iter().zip(&islands).filter(|it| it.1 != largest);
        let loose = Vec::from_iter(loose.map(|it| *it.0));
        (!loose.is_empty()).then_some(RingFault::Loose(loose))
    }
}
