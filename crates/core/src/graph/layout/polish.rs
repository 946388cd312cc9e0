//! Tries other places for one vertex at a time, to undo crossings and get vertices off edges.

use super::near;
use crate::graph::Point;
use crate::graph::adjacency::Adjacency;
use crate::graph::crossings::cross;
use crate::graph::geometry::{bounds, distance, distance_to_segment};
use crate::rng::Rng;

/// In comparisons of a vertex or an edge with another.
const WORK: usize = 40_000_000;
const MOST_SWEEPS: usize = 250;
/// With fewer sweeps than this there is time only for the vertices that touch something.
const FEWEST_SWEEPS: usize = 20;
const CROSSING: f64 = 2.5;
const TOUCH: f64 = 12.0;

pub(super) struct Polisher<'a> {
    edges: &'a [[u32; 2]],
    adjacency: Adjacency,
    terminals: [usize; 2],
    /// What weighing each vertex once costs.
    sweep: usize,
}

impl<'a> Polisher<'a> {
    pub(super) fn new(size: usize, edges: &'a [[u32; 2]], terminals: [usize; 2]) -> Self {
        let parts = size + edges.len();
        Self {
            edges,
            adjacency: Adjacency::new(size, edges.iter().copied().enumerate()),
            terminals,
            sweep: (parts + edges.len()).saturating_mul(parts),
        }
    }

    /// Spends one of `shares` equal parts of the budget, and returns how untidy the result is.
    pub(super) fn polish(
        &self,
        points: &mut [Point],
        gap: f64,
        shares: usize,
        rng: &mut Rng,
    ) -> f64 {
        let sweeps = (WORK / shares / self.sweep / 2).min(MOST_SWEEPS);
        let [[left, bottom], [right, top]] = bounds(points.iter().copied());
        let slack = ((right - left) / super::LANDSCAPE - (top - bottom)).max(0.0) / 2.0;
        let is_inside = |[x, y]: Point| {
            (left + gap / 2.0..right - gap / 2.0).contains(&x)
                && (bottom - slack..top + slack).contains(&y)
        };
        let free = (0..points.len()).filter(|vertex| !self.terminals.contains(vertex));
        if sweeps < FEWEST_SWEEPS {
            self.clear_edges(points, free, gap, is_inside, rng);
            return 0.0;
        }
        let cost = |points: &[Point], vertex| {
            self.touches(points, vertex, gap) + self.untidiness(points, vertex)
        };
        for sweep in 0..sweeps {
            let left_to_do = 1.0 - sweep as f64 / sweeps as f64;
            let is_bold = sweep % 3 == 0 && left_to_do > 0.3;
            let reach = if is_bold {
                2.5
            } else {
                0.03 + 0.6 * left_to_do * left_to_do
            };
            for vertex in free.clone() {
                let (old, new) = (points[vertex], near(points[vertex], reach, rng));
                if is_inside(new) {
                    let before = cost(points, vertex);
                    points[vertex] = new;
                    if cost(points, vertex) >= before {
                        points[vertex] = old;
                    }
                }
            }
        }
        (0..points.len()).map(|vertex| cost(points, vertex)).sum()
    }

    fn clear_edges(
        &self,
        points: &mut [Point],
        free: impl Iterator<Item = usize>,
        gap: f64,
        is_inside: impl Fn(Point) -> bool,
        rng: &mut Rng,
    ) {
        let mut work = 2 * WORK;
        let mut weigh = |points: &[Point], vertex: usize| {
            let size = self.edges.len() + points.len() * (1 + self.neighbours(vertex).len());
            work = work.checked_sub(size)?;
            Some(self.touches(points, vertex, 0.6 * gap))
        };
        for vertex in free {
            let Some(mut best) = weigh(points, vertex) else {
                return;
            };
            for _ in 0..12 {
                let (old, new) = (points[vertex], near(points[vertex], gap, rng));
                if best > 0.0 && is_inside(new) {
                    points[vertex] = new;
                    match weigh(points, vertex).filter(|&cost| cost < best) {
                        Some(cost) => best = cost,
                        None => points[vertex] = old,
                    }
                }
            }
        }
    }

    fn neighbours(&self, vertex: usize) -> impl ExactSizeIterator<Item = u32> {
        self.adjacency.exits(vertex as u32).iter().map(|it| it.to)
    }

    /// How much the vertex and its edges crowd other vertices and edges.
    fn touches(&self, points: &[Point], vertex: usize, gap: f64) -> f64 {
        let here = points[vertex];
        let to_segment = |point: Point, from: Point, to: Point, room: f64| {
            let is_far = |axis: usize| {
                let [a, b] = [from[axis] - point[axis], to[axis] - point[axis]];
                (a > room && b > room) || (a < -room && b < -room)
            };
            if is_far(0) || is_far(1) {
                return 0.0;
            }
            let depth = (1.0 - distance_to_segment(point, from, to) / room).max(0.0);
            TOUCH * depth * depth
        };
        let foreign = self
            .edges
            .iter()
            .filter(|it| !it.contains(&(vertex as u32)));
        let on_edges = foreign.map(|&[from, to]| {
            to_segment(here, points[from as usize], points[to as usize], 0.8 * gap)
        });
        let mut cost: f64 = on_edges.sum();
        for (other, &point) in points.iter().enumerate().filter(|it| it.0 != vertex) {
            cost += 4.0 * to_segment(point, here, here, 1.5 * gap);
            for end in self.neighbours(vertex).filter(|&it| it as usize != other) {
                cost += to_segment(point, here, points[end as usize], 0.8 * gap);
            }
        }
        cost
    }

    /// The crossings and the uneven lengths of the vertex's edges, and a mild push from the rest.
    fn untidiness(&self, points: &[Point], vertex: usize) -> f64 {
        let here = points[vertex];
        let push = points.iter().map(|&it| (2.0 - distance(here, it)).max(0.0));
        let mut cost = 0.15 * push.map(|it| it * it).sum::<f64>();
        for end in self.neighbours(vertex) {
            let own = [here, points[end as usize]];
            let crossed = (self.edges.iter())
                .filter(|it| !it.contains(&end) && !it.contains(&(vertex as u32)))
                .filter(|edge| cross(&own, &edge.map(|it| points[it as usize])));
            let stretch = distance(own[0], own[1]) - 1.0;
            cost += CROSSING * crossed.count() as f64 + 0.6 * stretch * stretch;
        }
        cost
    }
}
