//! The edges that, added to a board that Red loses, would win it.
//!
//! Give Red an imagined A–B edge if it moves first. A new edge then wins exactly when it could stand
//! in for one more A–B edge: its ends lie on the island which that edge would make, and on different
//! islands without it.

use std::collections::BTreeMap;

use crate::games::switching::Position;
use crate::games::switching::solver::islands;
use crate::games::{Rules, Side};
use crate::graph::Point;
use crate::graph::crossings::cross;
use crate::graph::geometry::{bounds, distance, distance_to_segment};
use crate::level::Level;
use crate::text::{Message, msg};

/// A line passes through a vertex if it comes nearer than this share of the gap between the two
/// nearest vertices.
const CLEARANCE: f64 = 0.15;

/// Every right edge of a position, without listing them: there can be a square number.
pub(super) struct RightEdges {
    /// The islands that such an edge may join, with the red groups of A and B as parts of their own.
    parts: Vec<Part>,
}

struct Part {
    island: u32,
    is_at_terminal: bool,
    vertices: Vec<u32>,
}

impl RightEdges {
    pub(super) fn of(position: &Position) -> Self {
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

    pub(super) fn among(&self, lines: &[[u32; 2]]) -> Vec<[u32; 2]> {
        let right = Vec::from_iter(self.edges().map(<[u32; 2]>::from));
        lines
            .iter()
            .copied()
            .filter(|it| right.contains(it))
            .collect()
    }

    /// Each with its lower end first, in no order.
    fn edges(&self) -> impl Iterator<Item = (u32, u32)> {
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
pub fn right_edges(level: &Level) -> Vec<(u32, u32)> {
    first_right_edges(level, usize::MAX)
}

/// Any so many of them.
pub(super) fn first_right_edges(level: &Level, most: usize) -> Vec<(u32, u32)> {
    let Some(position) = level.start.switching() else {
        return Vec::new();
    };
    let (right, is_clear) = (RightEdges::of(position), clear_lines(level));
    let mut edges = Vec::from_iter(right.edges().filter(|&it| is_clear(it.into())).take(most));
    edges.sort_unstable();
    edges
}

/// Any two vertices may be joined, except one of A's red group with one of B's, and where the level
/// bars crossing, two with something between them. The error says which it is.
pub fn may_draw(level: &Level, u: u32, v: u32) -> Result<(), Message> {
    let reduced = level.start.switching().map(Position::reduced);
    let is_allowed = reduced.is_some_and(|reduced| {
        let [a, b] = reduced.network.terminals;
        match [u, v].map(|end| reduced.merged_into.get(end as usize)) {
            [Some(&from), Some(&to)] => u != v && [from, to] != [a, b] && [from, to] != [b, a],
            _ => false,
        }
    });
    if !is_allowed {
        return Err(msg!("edge-too-easy"));
    }
    clear_lines(level)([u, v])
        .then_some(())
        .ok_or_else(|| msg!("edge-crosses"))
}

/// Tells whether the level's drawing lets a new edge run between two of its vertices.
fn clear_lines(level: &Level) -> impl Fn([u32; 2]) -> bool {
    let board = level.start.board().filter(|_| level.no_crossing);
    let drawn = board.map(|it| (&it.network().edges, Clearance::of(&it.drawing())));
    move |line| {
        drawn.as_ref().is_none_or(|(edges, clearance)| {
            !edges.iter().any(|&it| crosses(&clearance.points, line, it))
                && clearance.is_kept_by(line)
        })
    }
}

/// Both are taken to be straight.
pub(super) fn crosses(points: &[Point], one: [u32; 2], other: [u32; 2]) -> bool {
    let line = |ends: [u32; 2]| ends.map(|end| points[end as usize]);
    let [one, other] = [line(one), line(other)];
    // Rounding could make two edges along one line straddle each other.
    let ([low, high], [start, end]) = (bounds(one), bounds(other));
    (0..2).all(|axis| low[axis] <= end[axis] && start[axis] <= high[axis]) && cross(&one, &other)
}

/// How far a line must keep from the vertices that it does not join.
pub(super) struct Clearance {
    points: Vec<Point>,
    least: f64,
}

impl Clearance {
    pub(super) fn of(points: &[Point]) -> Self {
        let to_earlier = |at: usize| points[..at].iter().map(move |&it| distance(it, points[at]));
        let gap = (0..points.len())
            .flat_map(to_earlier)
            .fold(f64::INFINITY, f64::min);
        Self {
            points: points.to_vec(),
            least: CLEARANCE * gap,
        }
    }

    pub(super) fn is_kept_by(&self, line: [u32; 2]) -> bool {
        let [from, to] = line.map(|end| self.points[end as usize]);
        let mut others = (0..).zip(&self.points).filter(|it| !line.contains(&it.0));
        others.all(|(_, &point)| distance_to_segment(point, from, to) >= self.least)
    }
}
