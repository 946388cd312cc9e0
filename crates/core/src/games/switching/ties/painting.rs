//! A shape whose two trees are being looked for, and the next edge to repaint in it.

use std::collections::VecDeque;

use petgraph::unionfind::UnionFind;

use super::{Shape, Tie, Tree};
use crate::games::switching::EdgeId;
use crate::graph::adjacency::Adjacency;
use crate::graph::cycles::signatures;
use crate::graph::groups;

#[derive(Clone, Debug, PartialEq)]
pub struct Painting {
    /// It has two trees.
    pub shape: Shape,
    /// The paint on its edges.
    pub trees: Tie,
}

/// An edge to paint, which joins two pieces of its new colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swap {
    pub edge: EdgeId,
    pub to: Tree,
    /// Where its own colour cannot spare it: the edge that can then take its place.
    pub makes_room_for: Option<EdgeId>,
}

impl Painting {
    /// `None` for a shape that cannot be tied.
    pub(super) fn of(shape: Shape, paint: &Tie) -> Option<Self> {
        shape.fault().is_none().then(|| Self {
            trees: paint.filtered(|edge| shape.edges.binary_search(&edge).is_ok()),
            shape,
        })
    }

    /// Edges are known by their places in the shape from here on.
    fn colour(&self, edge: usize) -> Option<Tree> {
        self.trees.colour_of(self.shape.edges[edge])
    }

    fn edges_of(&self, tree: Tree) -> impl Iterator<Item = (usize, [u32; 2])> + Clone {
        let edges = self.shape.network.edges.iter().copied().enumerate();
        edges.filter(move |it| self.colour(it.0) == Some(tree))
    }

    fn joined_by(&self, tree: Tree) -> UnionFind<u32> {
        groups(self.shape.spots.len(), self.edges_of(tree).map(|it| it.1))
    }

    fn adjacency(&self, tree: Tree) -> Adjacency {
        Adjacency::new(self.shape.spots.len(), self.edges_of(tree))
    }

    /// The spots of each piece that this colour has joined so far.
    pub fn pieces(&self, tree: Tree) -> Vec<Vec<u32>> {
        let mut pieces = vec![Vec::new(); self.shape.spots.len()];
        for (piece, &spot) in (self.joined_by(tree).into_labeling().iter()).zip(&self.shape.spots) {
            pieces[*piece as usize].push(spot);
        }
        pieces.retain(|piece| !piece.is_empty());
        pieces
    }

    /// The edges that lie on a loop of this colour. Sorted.
    pub fn loops(&self, tree: Tree) -> Vec<EdgeId> {
        let is_its = |edge: usize| self.colour(edge) == Some(tree);
        let cycles = signatures(&self.adjacency(tree), &self.shape.network.edges, is_its);
        let looped = self.shape.edges.iter().zip(cycles).filter(|it| it.1 != 0);
        looped.map(|it| *it.0).collect()
    }

    /// The colour with a loop that the other is waiting on, which is blue where both are.
    pub fn looped(&self) -> Option<Tree> {
        let has_loop = |&tree: &Tree| !self.loops(tree).is_empty() && !self.spans(tree.other());
        Tree::BOTH.into_iter().find(has_loop)
    }

    fn spans(&self, tree: Tree) -> bool {
        self.pieces(tree).len() == 1
    }

    pub fn is_done(&self) -> bool {
        Tree::BOTH.into_iter().all(|tree| self.spans(tree))
    }

    pub fn unpainted(&self) -> impl Iterator<Item = EdgeId> {
        let edges = self.shape.edges.iter().copied();
        edges.filter(|&edge| self.trees.colour_of(edge).is_none())
    }

    /// The far end of a shortest chain of swaps that starts at an edge with no colour, or on a
    /// loop. Each one either joins two pieces or shortens the chain, so they finish any painting.
    pub fn next_swap(&self) -> Option<Swap> {
        let (edges, ends) = (&self.shape.edges, &self.shape.network.edges);
        let looped = Tree::BOTH.map(|tree| self.loops(tree)).concat();
        let is_spare =
            |edge: &usize| self.colour(*edge).is_none() || looped.contains(&edges[*edge]);
        let mut is_queued = Vec::from_iter((0..edges.len()).map(|it| is_spare(&it)));
        let spares = (0..edges.len()).filter(is_spare);
        let mut queue = VecDeque::from_iter(spares.map(|edge| (edge, None)));
        let trees = Tree::BOTH.map(|tree| (tree, self.adjacency(tree)));
        while let Some((edge, makes_room_for)) = queue.pop_front() {
            for (to, adjacency) in trees.iter().filter(|it| Some(it.0) != self.colour(edge)) {
                let way_round = adjacency.shortest_path(ends[edge]);
                if way_round.is_empty() {
                    return Some(Swap {
                        edge: edges[edge],
                        to: *to,
                        makes_room_for,
                    });
                }
                for other in way_round {
                    if !std::mem::replace(&mut is_queued[other], true) {
                        queue.push_back((other, Some(edges[edge])));
                    }
                }
            }
        }
        None
    }
}
