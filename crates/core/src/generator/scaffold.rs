//! A drawing with more edges than a board needs, for the search to choose among.

use rustc_hash::FxHashMap;

use crate::games::Side;
use crate::games::switching::solver::Class;
use crate::games::switching::{Board, Position};
use crate::graph::bridges::relevant_edges;
use crate::graph::{Network, Point};

/// What a board keeps of its scaffold's symmetry about the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    None,
    TopAndBottom,
    LeftAndRight,
    HalfTurn,
}

impl Symmetry {
    fn image(self, [x, y]: Point) -> Point {
        match self {
            Self::None => [x, y],
            Self::TopAndBottom => [x, -y],
            Self::LeftAndRight => [-x, y],
            Self::HalfTurn => [-x, -y],
        }
    }
}

#[derive(Clone, Debug)]
pub struct Scaffold {
    pub network: Network,
    pub points: Vec<Point>,
    /// Edges that come and go together. An edge in none of these always stays.
    pub options: Vec<Vec<usize>>,
}

impl Scaffold {
    /// Every edge is optional, together with its image where it has one.
    pub fn new(network: Network, points: Vec<Point>, symmetry: Symmetry) -> Self {
        let key = |edge: usize, symmetry: Symmetry| {
            let place = |end: u32| symmetry.image(points[end as usize]);
            let mut ends =
                network.edges[edge].map(|end| place(end).map(|it| (it * 100.0).round() as i64));
            ends.sort_unstable();
            ends
        };
        let edges = 0..network.edges.len();
        let found: FxHashMap<_, _> = edges
            .clone()
            .map(|it| (key(it, Symmetry::None), it))
            .collect();
        let option = |edge| match found.get(&key(edge, symmetry)) {
            Some(&image) if image < edge => None,
            Some(&image) if image > edge => Some(vec![edge, image]),
            _ => Some(vec![edge]),
        };
        let options = edges.filter_map(option).collect();
        Self {
            network,
            points,
            options,
        }
    }

    /// `kept` has an entry for each edge.
    pub(super) fn part(&self, kept: &[bool]) -> Network {
        let edges = self.network.edges.iter().zip(kept);
        Network {
            edges: edges
                .filter_map(|(&ends, &kept)| kept.then_some(ends))
                .collect(),
            ..self.network
        }
    }

    /// The start that `side` wins and can still throw away: it moves first only where it must.
    pub(super) fn start(&self, kept: &[bool], side: Side) -> Position {
        let network = self.part(kept);
        let first = match Class::of(&network) {
            Class::First => side,
            _ => side.other(),
        };
        Position::new(Board::lettered(&network, Some(self.points.clone())), first)
    }
}

/// Whether it makes a regular board, with each of its edges on a path from A to B.
pub(super) fn is_sound(network: &Network) -> bool {
    network.degrees().iter().all(|&it| it >= 2) && !relevant_edges(network).contains(&false)
}
