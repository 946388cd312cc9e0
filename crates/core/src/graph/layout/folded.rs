//! A drawing with some edges shrunk to nothing and others gone, in which the rest stay apart.
//!
//! Each group starts among its members, and each edge still runs through the place where its
//! middle was, which keeps it on its own side of everything. Then whatever is more crowded
//! than it was on the board gives way, so that the parts far from a tie keep their shape.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};

use crate::graph::crossings::{cross, has_crossing};
use crate::graph::geometry::{
    between, bounds, distance, distance_to_line, edge_curves, middle, typical_length,
};
use crate::graph::{Network, Point};

/// More edges would take too long to tidy, and are too small to be played unzoomed anyway.
const MOST_TIDIED: usize = 130;
/// Pieces of an edge while it is weighed, and when it is drawn.
const WEIGHED: usize = 6;
pub const FOLDED_PIECES: usize = 20;

// Lengths are in typical edges of the board.
const STEPS: [f64; 6] = [0.3, 0.9, 0.45, 0.2, 0.1, 0.05];
const SWEEPS: usize = 3;
const EDGE_ROOM: f64 = 0.3;
const VERTEX_ROOM: f64 = 0.36;
const TERMINAL_ROOM: f64 = 0.5;
/// How far beyond the board an edge may bow, as a share of its shorter side. The view has a margin.
const OVERHANG: f64 = 0.03;

const CROSSING: f64 = 2.0;
/// Where the board has crossings of its own, avoiding them would only twist its edges.
const ONE_MORE_CROSSING: f64 = 0.1;
const CROWDING: f64 = 6.0;
const BENDING: f64 = 1.1;
/// A bend along the edge makes a hook of it.
const HOOKING: f64 = 6.0;
const STRAYING: f64 = 0.18;
const SLACK: f64 = 0.02;
/// What a vertex and an edge put up with where no tie has touched them. The player's eye is on those.
const UNTOUCHED_VERTEX_SLACK: f64 = 0.3;
const UNTOUCHED_EDGE_SLACK: f64 = 1.5;
/// An edge is drawn straight in the end, unless that costs more than this.
const STRAIGHTNESS: f64 = 0.3;
/// On the place where its group starts, beside 1 for each member. The tidier outcome is taken.
const PULLS_OF_AN_END: [f64; 2] = [5.0, 0.0];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Folded {
    /// For each vertex of the folded network.
    pub places: Vec<Point>,
    /// For each of its edges, from the first end to the second.
    pub routes: Vec<Vec<Point>>,
}

/// `merged_into` gives each vertex of the board its vertex of `folded`, and `kept` gives each edge
/// of `folded` its edge of the board.
pub fn fold_up(
    board: &Network,
    points: &[Point],
    folded: &Network,
    merged_into: &[u32],
    kept: &[usize],
) -> Folded {
    let unit = typical_length(&board.edges, points);
    let points: Vec<Point> = points.iter().map(|it| it.map(|it| it / unit)).collect();
    let curves = edge_curves(&board.edges, &points);
    let mut kept_ends = vec![0.0; board.size];
    for end in kept.iter().flat_map(|&edge| board.edges[edge]) {
        kept_ends[end as usize] += 1.0;
    }
    let [mut sheet, mut other] = PULLS_OF_AN_END.map(|pull| {
        let weights = Vec::from_iter(kept_ends.iter().map(|ends| 1.0 + pull * ends));
        let homes = centres(&points, &weights, merged_into, folded.size);
        Sheet::new(folded, homes, &curves, kept)
    });
    if folded.size < board.size && kept.len() <= MOST_TIDIED {
        let mut before = Sheet::new(board, points, &curves, &Vec::from_iter(0..curves.len()));
        if has_crossing(&board.edges, &curves) {
            [sheet.crossing, other.crossing, before.crossing] = [ONE_MORE_CROSSING; 3];
        }
        let only_member = |group: u32| {
            let mut members = (0..board.size).filter(|&it| merged_into[it] == group);
            members.next().filter(|_| members.next().is_none())
        };
        let former_cost = |handle: Handle| {
            match handle {
                Handle::Vertex(group) => only_member(group as u32).map(Handle::Vertex),
                Handle::Edge(edge) => {
                    let is_untouched = folded.edges[edge]
                        .iter()
                        .all(|&it| only_member(it).is_some());
                    is_untouched.then_some(Handle::Edge(kept[edge]))
                }
            }
            .map_or(0.0, |former| {
                let slack = match former {
                    Handle::Vertex(_) => UNTOUCHED_VERTEX_SLACK,
                    Handle::Edge(_) => UNTOUCHED_EDGE_SLACK,
                };
                before.cost(former, &before.edges_of(former)) + slack
            })
        };
        if other.tidy(former_cost) < sheet.tidy(former_cost) {
            sheet = other;
        }
    }
    let scaled = |point: Point| point.map(|it| it * unit);
    let route = |edge| {
        let shares = (0..=FOLDED_PIECES).map(|it| it as f64 / FOLDED_PIECES as f64);
        shares.map(|it| scaled(sheet.point(edge, it))).collect()
    };
    Folded {
        routes: (0..kept.len()).map(route).collect(),
        places: sheet.places.iter().copied().map(scaled).collect(),
    }
}

fn centres(points: &[Point], weights: &[f64], merged_into: &[u32], size: usize) -> Vec<Point> {
    let (mut sums, mut counts) = (vec![[0.0; 2]; size], vec![0.0; size]);
    for ((&[x, y], &weight), &group) in points.iter().zip(weights).zip(merged_into) {
        let sum = &mut sums[group as usize];
        *sum = [sum[0] + weight * x, sum[1] + weight * y];
        counts[group as usize] += weight;
    }
    let centre = |(sum, count): (Point, f64)| sum.map(|it| it / count);
    sums.into_iter().zip(counts).map(centre).collect()
}

#[derive(Clone, Copy, Default)]
struct Line {
    points: [Point; WEIGHED + 1],
    frame: [Point; 2],
}

#[derive(Clone, Copy)]
enum Handle {
    Vertex(usize),
    Edge(usize),
}

struct Sheet<'a> {
    network: &'a Network,
    /// What a crossing costs.
    crossing: f64,
    degrees: Vec<u32>,
    frame: [Point; 2],
    homes: Vec<Point>,
    places: Vec<Point>,
    /// From halfway between an edge's ends to its middle.
    bends: Vec<Point>,
    lines: Vec<Line>,
}

impl<'a> Sheet<'a> {
    /// `curves` are the board's, and `kept` gives each edge of the network its own.
    fn new(network: &'a Network, homes: Vec<Point>, curves: &[Vec<Point>], kept: &[usize]) -> Self {
        let bend = |(&[from, to], &edge): (&[u32; 2], &usize)| {
            let [from, to] = [from, to].map(|end| homes[end as usize]);
            [0, 1].map(|axis| middle(&curves[edge]).0[axis] - from[axis].midpoint(to[axis]))
        };
        let mut sheet = Self {
            network,
            crossing: CROSSING,
            frame: bounds(homes.iter().chain(curves.iter().flatten()).copied()),
            bends: network.edges.iter().zip(kept).map(bend).collect(),
            places: homes.clone(),
            lines: vec![Line::default(); kept.len()],
            degrees: network.degrees(),
            homes,
        };
        sheet.trace(&Vec::from_iter(0..kept.len()));
        sheet
    }

    /// Those that move with the handle.
    fn edges_of(&self, handle: Handle) -> Vec<usize> {
        match handle {
            Handle::Edge(edge) => vec![edge],
            Handle::Vertex(vertex) => {
                let is_there = |edge: &usize| self.network.edges[*edge].contains(&(vertex as u32));
                (0..self.bends.len()).filter(is_there).collect()
            }
        }
    }

    /// An edge is a parabola, and a loop a petal.
    fn point(&self, edge: usize, share: f64) -> Point {
        let ends = self.network.edges[edge];
        let ([from, to], [x, y]) = (ends.map(|it| self.places[it as usize]), self.bends[edge]);
        let out = 4.0 * share * (1.0 - share);
        let aside = if ends[0] == ends[1] {
            0.8 * out * (1.0 - 2.0 * share)
        } else {
            0.0
        };
        [
            from[0] + (to[0] - from[0]) * share + x * out - y * aside,
            from[1] + (to[1] - from[1]) * share + y * out + x * aside,
        ]
    }

    fn trace(&mut self, edges: &[usize]) {
        for &edge in edges {
            let points = std::array::from_fn(|it| self.point(edge, it as f64 / WEIGHED as f64));
            let frame = bounds(points);
            self.lines[edge] = Line { points, frame };
        }
    }

    /// A handle stays while it costs no more than is `tolerated` of it. Returns what the edges then cost.
    fn tidy(&mut self, tolerated: impl Fn(Handle) -> f64) -> f64 {
        let vertices = (0..self.places.len()).filter(|&it| self.is_shown(it));
        let handles = (0..self.bends.len())
            .map(Handle::Edge)
            .chain(vertices.map(Handle::Vertex));
        let handles = Vec::from_iter(handles.map(|it| (it, self.edges_of(it), tolerated(it))));
        for step in STEPS {
            for _ in 0..SWEEPS {
                let mut has_moved = false;
                for (handle, edges, tolerated) in &handles {
                    let is_crowded = self.cost(*handle, edges) > tolerated + SLACK;
                    has_moved |= is_crowded && self.nudge(*handle, edges, step);
                }
                if !has_moved {
                    break;
                }
            }
        }
        for edge in 0..self.bends.len() {
            self.straighten(edge, tolerated(Handle::Edge(edge)));
        }
        (0..self.bends.len()).map(|it| self.edge_cost(it)).sum()
    }

    /// It may have bent round something that has since moved away.
    fn straighten(&mut self, edge: usize, tolerated: f64) {
        let bent_cost = self.edge_cost(edge);
        let bend = std::mem::take(&mut self.bends[edge]);
        self.trace(&[edge]);
        if self.edge_cost(edge) > tolerated.max(bent_cost + STRAIGHTNESS) {
            self.bends[edge] = bend;
            self.trace(&[edge]);
        }
    }

    fn is_shown(&self, vertex: usize) -> bool {
        self.degrees[vertex] > 0 || self.network.terminals.contains(&(vertex as u32))
    }

    /// Takes the best of eight steps, or straightens an edge, if that is better than staying.
    /// `edges` move with the handle.
    fn nudge(&mut self, handle: Handle, edges: &[usize], step: f64) -> bool {
        let start = *self.held(handle);
        let mut best = (self.cost(handle, edges), start);
        let around = (0..8).map(|eighth| {
            let angle = TAU * f64::from(eighth) / 8.0;
            [
                start[0] + step * libm::cos(angle),
                start[1] + step * libm::sin(angle),
            ]
        });
        let straight = matches!(handle, Handle::Edge(_)).then_some([0.0; 2]);
        for tried in around.chain(straight) {
            *self.held(handle) = tried;
            self.trace(edges);
            let cost = self.cost(handle, edges);
            if cost < best.0 - 1e-3 {
                best = (cost, tried);
            }
        }
        *self.held(handle) = best.1;
        self.trace(edges);
        best.1 != start
    }

    fn held(&mut self, handle: Handle) -> &mut Point {
        match handle {
            Handle::Vertex(vertex) => &mut self.places[vertex],
            Handle::Edge(edge) => &mut self.bends[edge],
        }
    }

    fn cost(&self, handle: Handle, edges: &[usize]) -> f64 {
        let mut cost: f64 = edges.iter().map(|&edge| self.edge_cost(edge)).sum();
        if let Handle::Vertex(vertex) = handle {
            let (place, room) = (self.places[vertex], self.room_round(vertex));
            cost += STRAYING * distance(place, self.homes[vertex]).powi(2);
            cost += self.overhang(place, 0.0);
            for edge in (0..self.lines.len()).filter(|it| !edges.contains(it)) {
                cost += self.lines[edge].crowding(place, room);
            }
            for other in (0..self.places.len()).filter(|&it| it != vertex && self.is_shown(it)) {
                cost += crowding(
                    distance(place, self.places[other]),
                    room + self.room_round(other),
                );
            }
        }
        cost
    }

    fn room_round(&self, vertex: usize) -> f64 {
        if self.network.terminals.contains(&(vertex as u32)) {
            TERMINAL_ROOM
        } else {
            VERTEX_ROOM
        }
    }

    fn edge_cost(&self, edge: usize) -> f64 {
        let (line, ends) = (&self.lines[edge], self.network.edges[edge]);
        let mut cost = BENDING * distance(self.bends[edge], [0.0; 2]).powi(2);
        let [low, high] = self.frame;
        let allowed = OVERHANG * (high[0] - low[0]).min(high[1] - low[1]);
        cost += line
            .frame
            .iter()
            .map(|&it| self.overhang(it, allowed))
            .sum::<f64>();
        let ([from, to], [x, y]) = (ends.map(|it| self.places[it as usize]), self.bends[edge]);
        // Bending is no cure for a short edge: its ends must part.
        let mut middle = line.points[WEIGHED / 2];
        if from != to {
            middle = between(from, to, 0.5);
            let lengthwise = (x * (to[0] - from[0]) + y * (to[1] - from[1])) / distance(from, to);
            cost += HOOKING * lengthwise.powi(2);
        }
        for vertex in (0..self.places.len()).filter(|&it| self.is_shown(it)) {
            let (place, room) = (self.places[vertex], self.room_round(vertex));
            cost += if ends.contains(&(vertex as u32)) {
                crowding(distance(middle, place), 1.25 * room)
            } else {
                line.crowding(place, room)
            };
        }
        let others = self.lines.iter().enumerate().filter(|it| it.0 != edge);
        cost + others
            .map(|(_, other)| line.clash(other, self.crossing))
            .sum::<f64>()
    }

    fn overhang(&self, point: Point, allowed: f64) -> f64 {
        let [low, high] = self.frame;
        let beyond = |axis: usize| (low[axis] - point[axis]).max(point[axis] - high[axis]);
        40.0 * CROWDING * (beyond(0).max(beyond(1)) - allowed).max(0.0).powi(2)
    }
}

impl Line {
    fn is_far_from(&self, [low, high]: [Point; 2], room: f64) -> bool {
        (0..2).any(|axis| {
            self.frame[0][axis] - room > high[axis] || self.frame[1][axis] + room < low[axis]
        })
    }

    fn crowding(&self, point: Point, room: f64) -> f64 {
        if self.is_far_from([point; 2], room) {
            return 0.0;
        }
        crowding(distance_to_line(point, &self.points), room)
    }

    fn clash(&self, other: &Self, crossing: f64) -> f64 {
        if self.is_far_from(other.frame, EDGE_ROOM) {
            return 0.0;
        }
        let mut cost = 0.0;
        for (one, other) in [(self, other), (other, self)] {
            for (index, share) in [(2, 0.6), (3, 1.0), (4, 0.6)] {
                cost += share * other.crowding(one.points[index], share * EDGE_ROOM);
            }
        }
        let crosses = |one: &[Point]| other.points.windows(2).any(|it| cross(one, it));
        if !self.is_far_from(other.frame, 0.0) && self.points.windows(2).any(crosses) {
            cost += crossing;
        }
        cost
    }
}

fn crowding(distance: f64, room: f64) -> f64 {
    CROWDING * (1.0 - distance / room).max(0.0).powi(2)
}
