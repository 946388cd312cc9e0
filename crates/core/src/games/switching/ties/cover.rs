//! The test of a tie, for either side and with no drawing.
//!
//! A set *covers* an edge if the side, given the whole set, would gain nothing by that edge. A tie
//! holds when each of its colours covers the other. The *link* is an imagined edge from A to B, and
//! the side that covers it has won.

use petgraph::algo::tarjan_scc;
use petgraph::graph::NodeIndex;
use petgraph::visit::{Dfs, Walker};

use super::{Tie, Tree};
use crate::games::Side;
use crate::games::switching::{Colour, EdgeId, Position};
use crate::graph::adjacency::Adjacency;
use crate::graph::cycles::signatures;
use crate::graph::{directed, groups};
use crate::rng::Rng;

#[derive(Clone)]
pub struct Cover {
    side: Side,
    /// The board's edges, and then the link.
    edges: Vec<[u32; 2]>,
    adjacency: Adjacency,
    /// For each of those edges. What is tied has the side's colour.
    colours: Vec<Colour>,
}

impl Cover {
    pub fn of(position: &Position, side: Side) -> Self {
        let network = position.board().network();
        let edges = network.linked_edges();
        Self {
            side,
            adjacency: Adjacency::new(network.size, edges.iter().copied().enumerate()),
            edges,
            colours: [position.colours(), &[Colour::Black]].concat(),
        }
    }

    fn link(&self) -> usize {
        self.edges.len() - 1
    }

    /// From now on these edges are as good as the side's own.
    pub fn hold(&mut self, edges: impl IntoIterator<Item = EdgeId>) {
        for edge in edges {
            self.colours[edge.index()] = self.side.into();
        }
    }

    pub fn has_won(&self) -> bool {
        self.covered(&[])[self.link()]
    }

    /// For each edge, whether it is the side's own or in the set.
    fn held_with(&self, set: &[EdgeId]) -> Vec<bool> {
        let own = Colour::from(self.side);
        let mut is_held = Vec::from_iter(self.colours.iter().map(|&it| it == own));
        for edge in set {
            is_held[edge.index()] = true;
        }
        is_held
    }

    /// For each edge and the link. For Red the set joins its ends. For Green it is on no cycle.
    pub fn covered(&self, set: &[EdgeId]) -> Vec<bool> {
        self.vectors(set).into_iter().map(|it| it == 0).collect()
    }

    /// A number for each edge, such that some edges cover another exactly when the xor of a few of
    /// theirs gives its own. Chance makes that untrue once in 2⁶⁴ tries.
    fn vectors(&self, set: &[EdgeId]) -> Vec<u64> {
        let is_held = self.held_with(set);
        if self.side == Side::Green {
            return signatures(&self.adjacency, &self.edges, |edge| !is_held[edge]);
        }
        let held = self.edges.iter().zip(is_held).filter(|it| it.1);
        let joined = groups(self.adjacency.size(), held.map(|it| *it.0));
        let mut rng = Rng::new(0);
        let numbers = Vec::from_iter((0..self.adjacency.size()).map(|_| rng.seed()));
        let number = |end: u32| numbers[joined.find(end) as usize];
        let vector = |&[from, to]: &[u32; 2]| number(from) ^ number(to);
        self.edges.iter().map(vector).collect()
    }

    /// The black edges that the side could gain something by, each with its vector.
    pub fn free_edges(&self) -> Vec<(EdgeId, u64)> {
        let vectors = self.vectors(&[]).into_iter().take(self.link()).enumerate();
        let free = vectors.filter(|&(edge, it)| it != 0 && self.colours[edge] == Colour::Black);
        free.map(|(edge, it)| (EdgeId::from_index(edge), it))
            .collect()
    }

    /// The largest part of it that holds, so that a stray or a played edge spoils nothing.
    pub fn holding_part(&self, tie: &Tie) -> Option<Tie> {
        let is_idle = self.covered(&[]);
        let is_free = |edge: usize| self.colours[edge] == Colour::Black && !is_idle[edge];
        let mut part = tie.filtered(|edge| is_free(edge.index()));
        while !part.is_empty() {
            let covered = Tree::BOTH.map(|tree| self.covered(part.tree(tree)));
            let smaller = part.filtered(|edge| covered.iter().all(|it| it[edge.index()]));
            if smaller == part {
                return Some(part);
            }
            part = smaller;
        }
        None
    }

    /// Of two trees that win: the pairs and knots that the link rests on, each after those that it
    /// rests on itself.
    pub fn needed_knots(&self, trees: &Tie) -> Vec<Tie> {
        let mut arcs = Vec::new();
        for tree in Tree::BOTH {
            let others = trees.tree(tree.other()).iter().map(|edge| edge.index());
            for edge in others.chain([self.link()]) {
                let supports = self.supports(edge, trees.tree(tree));
                arcs.extend(supports.into_iter().map(|it| [edge, it.index()]));
            }
        }
        let graph = directed(self.edges.len(), arcs);
        let link = NodeIndex::new(self.link());
        let needed = Vec::from_iter(Dfs::new(&graph, link).iter(&graph));
        let mut knots = tarjan_scc(&graph);
        knots.retain(|knot| knot[0] != link && needed.contains(&knot[0]));
        let painted = |knot: Vec<NodeIndex>| {
            trees.filtered(|edge| knot.contains(&NodeIndex::new(edge.index())))
        };
        knots.into_iter().map(painted).collect()
    }

    /// The edges by which a set covers this one: a way round it, or the rest of a cut through it.
    fn supports(&self, edge: usize, set: &[EdgeId]) -> Vec<EdgeId> {
        let (size, is_held) = (self.adjacency.size(), self.held_with(set));
        let numbered = self.edges.iter().copied().enumerate();
        let mut supports = set.to_vec();
        match self.side {
            Side::Red => {
                let held = Adjacency::new(size, numbered.filter(|it| is_held[it.0]));
                let way = held.shortest_path(self.edges[edge]);
                supports.retain(|it| way.contains(&it.index()));
            }
            Side::Green => {
                let standing = numbered.filter(|it| it.0 != edge && !is_held[it.0]);
                let parts = groups(size, standing.map(|it| it.1));
                let is_inside = |end: u32| parts.equiv(end, self.edges[edge][0]);
                supports.retain(|it| {
                    let [from, to] = self.edges[it.index()];
                    is_inside(from) != is_inside(to)
                });
            }
        }
        supports
    }
}
