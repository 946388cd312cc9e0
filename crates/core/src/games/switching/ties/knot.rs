//! Knots: ties of more than two spots with no smaller tie inside, told apart by their shape alone.

use super::Shape;
use crate::games::switching::solver::islands;
use crate::graph::adjacency::Adjacency;
use crate::graph::{Network, Point};
use crate::text::{Message, msg};

/// A larger one is not worth remembering, and would be slow to recognise.
const MOST_SPOTS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knot {
    /// Its size and a number for its shape. Players' books hold these, so they must not change.
    key: String,
}

struct Named {
    name: &'static str,
    edges: &'static [[u32; 2]],
    points: &'static [Point],
}

/// All the knots of up to six spots.
#[rustfmt::skip]
const NAMED: [Named; 6] = [
    Named {
        name: "tripod",
        edges: &[[0, 1], [1, 2], [2, 0], [3, 0], [3, 1], [3, 2]],
        points: &[[-1.0, -0.8], [1.0, -0.8], [0.0, 0.95], [0.0, -0.2]],
    },
    Named {
        name: "wheel",
        edges: &[[0, 1], [1, 2], [2, 3], [3, 0], [4, 0], [4, 1], [4, 2], [4, 3]],
        points: &[[-0.85, -0.85], [0.85, -0.85], [0.85, 0.85], [-0.85, 0.85], [0.0, 0.0]],
    },
    Named {
        name: "flower",
        edges: &[[0, 1], [1, 2], [2, 3], [3, 4], [4, 0], [5, 0], [5, 1], [5, 2], [5, 3], [5, 4]],
        points: &[[0.0, 1.0], [0.95, 0.31], [0.59, -0.81], [-0.59, -0.81], [-0.95, 0.31], [0.0, 0.0]],
    },
    Named {
        name: "tent",
        edges: &[[0, 1], [1, 2], [2, 3], [3, 0], [4, 0], [4, 3], [5, 1], [5, 2], [4, 5], [4, 1]],
        points: &[[-1.0, -0.8], [1.0, -0.8], [0.75, 0.8], [-0.75, 0.8], [-0.38, 0.05], [0.38, 0.05]],
    },
    Named {
        name: "lantern",
        edges: &[[0, 2], [0, 3], [0, 4], [0, 5], [1, 2], [1, 3], [1, 4], [1, 5], [2, 3], [4, 5]],
        points: &[[0.0, 1.0], [0.0, -1.0], [-1.0, 0.0], [-0.3, 0.0], [0.3, 0.0], [1.0, 0.0]],
    },
    Named {
        name: "cradle",
        edges: &[[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 0], [0, 3], [1, 4], [2, 5], [0, 2]],
        points: &[[-1.0, 0.1], [-0.4, 0.9], [0.6, 0.8], [1.0, 0.1], [0.5, -0.85], [-0.5, -0.85]],
    },
];

impl Knot {
    /// `None` for a pair, and for any shape with an edge to spare or a smaller tie inside.
    pub fn of(shape: &Shape) -> Option<Self> {
        let network = &shape.network;
        let has_no_tie_without = |vertex: u32| {
            let mut rest = network.clone();
            rest.edges.retain(|ends| !ends.contains(&vertex));
            let islands = islands(&rest);
            let is_inside =
                |[from, to]: &[u32; 2]| islands[*from as usize] == islands[*to as usize];
            !rest.edges.iter().any(is_inside)
        };
        let is_knot = (3..=MOST_SPOTS).contains(&network.size)
            && network.edges.len() == shape.edges_needed()
            && (0..network.size as u32).all(has_no_tie_without);
        is_knot.then(|| Self::with_shape_of(network))
    }

    /// Each vertex in turn is singled out, and what that tells of the rest is summed up.
    pub(super) fn with_shape_of(network: &Network) -> Self {
        let adjacency = Adjacency::of(network);
        let vertices = 0..network.size as u32;
        let seen_from = |start: u32| {
            let mut labels = Vec::from_iter(vertices.clone().map(|it| u64::from(it == start)));
            for _ in vertices.clone() {
                let refined = |vertex: u32| {
                    let around = adjacency
                        .exits(vertex)
                        .iter()
                        .map(|it| labels[it.to as usize]);
                    mixed(labels[vertex as usize] ^ mixed(sum_in_any_order(around)))
                };
                labels = vertices.clone().map(refined).collect();
            }
            sum_in_any_order(labels.into_iter())
        };
        let number = sum_in_any_order(vertices.clone().map(seen_from));
        Self {
            key: format!("{}-{number:016x}", network.size),
        }
    }

    /// The six of up to six spots, from the smallest.
    pub fn named() -> [Self; 6] {
        NAMED
            .each_ref()
            .map(|it| Self::with_shape_of(&it.network()))
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    fn entry(&self) -> Option<&'static Named> {
        let place = Self::named().iter().position(|it| it == self)?;
        Some(&NAMED[place])
    }

    /// `None` for one of more than six spots.
    pub fn name(&self) -> Option<Message> {
        Some(msg!(format!("knot-{}", self.entry()?.name)))
    }

    /// Of a named one, within 1 of the origin either way.
    pub fn drawing(&self) -> Option<(Network, &'static [Point])> {
        self.entry().map(|it| (it.network(), it.points))
    }
}

impl Named {
    fn network(&self) -> Network {
        Network {
            size: self.points.len(),
            edges: self.edges.to_vec(),
            terminals: [0; 2],
        }
    }
}

fn sum_in_any_order(numbers: impl Iterator<Item = u64>) -> u64 {
    numbers.map(mixed).fold(0, u64::wrapping_add)
}

/// Spelt out, since a library's hash may change between its versions.
fn mixed(number: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let stirred = number.wrapping_add(ODD).wrapping_mul(ODD);
    (stirred ^ (stirred >> 29))
        .wrapping_mul(ODD)
        .rotate_left(31)
}
