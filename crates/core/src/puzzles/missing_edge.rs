//! The edges that, added to a board that Red loses, would win it.
//!
//! Give Red an imagined A–B edge if it moves first. A new edge then wins exactly when it could stand
//! in for one more A–B edge: its ends lie on the island which that edge would make, and on different
//! islands without it.

use std::collections::BTreeMap;

use crate::games::switching::Position;
use crate::games::switching::solver::islands;
use crate::games::{Rules, Side};

/// Every right edge of a position, without listing them: there can be a square number.
pub struct RightEdges {
    /// The islands that such an edge may join, with the red groups of A and B as parts of their own.
    parts: Vec<Part>,
}

struct Part {
    island: u32,
    is_at_terminal: bool,
    vertices: Vec<u32>,
}

impl RightEdges {
    pub fn of(position: &Position) -> Self {
        let reduced = position.reduced();
        let mut network = reduced.network;
        let terminals = network.terminals;
        if position.to_move() == Side::Red {
            network.edges.push(terminals);
        }
        let before = islands(&network);
        network.edges.push(terminals);
        let after = islands(&network);
        let [a, b] = terminals.map(|it| it as usize);
        let mut parts = BTreeMap::<_, Vec<u32>>::new();
        if before[a] != before[b] && after[a] == after[b] {
            for (vertex, &group) in (0..).zip(&reduced.merged_into) {
                if after[group as usize] == after[a] {
                    let key = (before[group as usize], terminals.contains(&group));
                    parts.entry(key).or_default().push(vertex);
                }
            }
        }
        let part = |((island, is_at_terminal), vertices)| Part {
            island,
            is_at_terminal,
            vertices,
        };
        Self {
            parts: parts.into_iter().map(part).collect(),
        }
    }

    /// Each with its lower end first, in no order.
    pub fn edges(&self) -> impl Iterator<Item = (u32, u32)> {
        let parts = self.parts.iter().enumerate();
        let couples = parts.flat_map(|(at, one)| self.parts[..at].iter().map(move |it| (one, it)));
        couples
            .filter(|(one, other)| one.island != other.island)
            .filter(|(one, other)| !(one.is_at_terminal && other.is_at_terminal))
            .flat_map(|(one, other)| {
                let to_other = |&u: &u32| other.vertices.iter().map(move |&v| (u.min(v), u.max(v)));
                one.vertices.iter().flat_map(to_other)
            })
    }
}

/// Sorted, each with its lower end first. Empty where Red wins already.
pub fn right_edges(position: &Position) -> Vec<(u32, u32)> {
    let mut edges: Vec<_> = RightEdges::of(position).edges().collect();
    edges.sort_unstable();
    edges
}

/// Any two vertices may be joined, except one of A's red group with one of B's.
pub fn may_draw(position: &Position, u: u32, v: u32) -> bool {
    let reduced = position.reduced();
    let [a, b] = reduced.network.terminals;
    match [u, v].map(|end| reduced.merged_into.get(end as usize)) {
        [Some(&from), Some(&to)] => u != v && [from, to] != [a, b] && [from, to] != [b, a],
        _ => false,
    }
}
