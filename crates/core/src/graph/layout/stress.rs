//! Makes distances on the page follow distances in the graph, by stochastic gradient descent
//! (Zheng, Pawar and Goodman). A big graph measures its distances from a few pivots only.

use super::near;
use crate::graph::adjacency::Adjacency;
use crate::graph::geometry::distance;
use crate::graph::{Point, groups};
use crate::rng::Rng;

const WORK: usize = 12_000_000;
const MOST_ROUNDS: usize = 30;

pub(super) struct Stress {
    edges: Vec<[u32; 2]>,
    /// Vertices far from each other, each with its distance to every vertex.
    pivots: Vec<(usize, Vec<u32>)>,
    size: usize,
}

impl Stress {
    pub(super) fn new(size: usize, edges: Vec<[u32; 2]>, mut pivot: usize) -> Self {
        let edges = connected(size, edges);
        let adjacency = Adjacency::new(size, edges.iter().copied().enumerate());
        let count = (WORK / MOST_ROUNDS / (size + edges.len())).max(6).min(size);
        let (mut pivots, mut nearest) = (Vec::new(), vec![u32::MAX; size]);
        for _ in 0..count {
            let distances = adjacency.distances(pivot as u32, |_| true);
            (nearest.iter_mut().zip(&distances)).for_each(|(old, &new)| *old = new.min(*old));
            pivots.push((pivot, distances));
            pivot = (0..size).max_by_key(|&it| nearest[it]).unwrap_or_default();
        }
        Self {
            edges,
            pivots,
            size,
        }
    }

    pub(super) fn embed(&self, rng: &mut Rng) -> Vec<Point> {
        let all = self.pivots.iter().flat_map(|(_, distances)| distances);
        let diameter = f64::from(all.copied().max().unwrap_or_default().max(1));
        let mut points: Vec<Point> = (0..self.size)
            .map(|_| near([0.0; 2], diameter, rng))
            .collect();
        let rounds = (WORK / (self.pivots.len() * self.size)).clamp(4, MOST_ROUNDS);
        let mut order: Vec<_> = self.pivots.iter().collect();
        // A pivot stands for the vertices around it, so its pull weighs more.
        let weight = (self.size as f64 / self.pivots.len() as f64).sqrt();
        let mut rate = diameter * diameter;
        let cooling = libm::pow(0.03 / rate, 1.0 / (rounds - 1) as f64);
        for _ in 0..rounds {
            rng.shuffle(&mut order);
            for (pivot, distances) in &order {
                let anchor = points[*pivot];
                for (point, &length) in points.iter_mut().zip(distances).filter(|it| *it.1 > 0) {
                    let length = f64::from(length);
                    pull(point, anchor, length, weight * rate / (length * length));
                }
            }
            for &[from, to] in &self.edges {
                let ends = [points[from as usize], points[to as usize]];
                pull(&mut points[from as usize], ends[1], 1.0, rate.min(0.5));
                pull(&mut points[to as usize], ends[0], 1.0, rate.min(0.5));
            }
            rate *= cooling;
        }
        points
    }
}

/// Moves `point` that share of the way to lying `length` from `anchor`.
fn pull(point: &mut Point, anchor: Point, length: f64, share: f64) {
    let now = distance(*point, anchor).max(1e-9);
    let step = share.min(1.0) * (now - length) / now;
    *point = [0, 1].map(|axis| point[axis] + (anchor[axis] - point[axis]) * step);
}

/// Ties the separate parts of a graph into a grid, so that they lie side by side.
fn connected(size: usize, mut edges: Vec<[u32; 2]>) -> Vec<[u32; 2]> {
    let parts = groups(size, edges.iter().copied());
    let roots: Vec<u32> = (0..size as u32)
        .filter(|&it| parts.find(it) == it)
        .collect();
    let width = roots.len().isqrt();
    for (index, &root) in roots.iter().enumerate() {
        edges.extend((index % width > 0).then(|| [roots[index - 1], root]));
        edges.extend(index.checked_sub(width).map(|above| [roots[above], root]));
    }
    edges
}
