//! For tests: how clearly a board is drawn.

use crate::graph::geometry::{distance, distance_to_segment, edge_curves};
use crate::graph::{Network, Point};

/// Lengths are in the drawing's own units.
#[derive(Debug)]
pub(crate) struct Legibility {
    pub(crate) crossings: usize,
    /// Between the two nearest vertices.
    pub(crate) vertex_gap: f64,
    /// Between an edge and the nearest vertex that it does not touch.
    pub(crate) edge_gap: f64,
    /// Every edge has a spot this far from all vertices and other edges.
    pub(crate) target: f64,
}

impl Legibility {
    pub(crate) fn of(network: &Network, points: &[Point]) -> Self {
        let curves = edge_curves(&network.edges, points);
        let pairs = |count| (0..count).flat_map(|high| (0..high).map(move |low| (low, high)));
        let cross = |&(left, right): &(usize, usize)| {
            let meets = |one: &[Point]| {
                let mut others = curves[right].windows(2);
                others.any(|other| straddles(one, other) && straddles(other, one))
            };
            curves[left].windows(2).any(meets)
        };
        let edge_gap = |(ends, curve): (&[u32; 2], &Vec<Point>)| {
            let foreign = (0..).zip(points).filter(|(it, _)| !ends.contains(it));
            least(foreign.map(|(_, &point)| distance_to(curve, point)))
        };
        let target = |edge: usize| {
            let room = |spot: Point| {
                let others = (0..curves.len()).filter(|&other| other != edge);
                let to_edges = others.map(|other| distance_to(&curves[other], spot));
                least(to_edges.chain(points.iter().map(|&it| distance(it, spot))))
            };
            let spots = curves[edge]
                .windows(2)
                .flat_map(|piece| [0.3, 0.5, 0.7].map(|it| along(piece, it)));
            spots.map(room).fold(0.0, f64::max)
        };
        Self {
            crossings: pairs(curves.len()).filter(cross).count(),
            vertex_gap: least(
                pairs(points.len()).map(|(one, other)| distance(points[one], points[other])),
            ),
            edge_gap: least(network.edges.iter().zip(&curves).map(edge_gap)),
            target: least((0..curves.len()).map(target)),
        }
    }
}

fn least(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(f64::INFINITY, f64::min)
}

fn along(piece: &[Point], share: f64) -> Point {
    [0, 1].map(|axis| piece[0][axis] + share * (piece[1][axis] - piece[0][axis]))
}

fn distance_to(curve: &[Point], point: Point) -> f64 {
    least(
        curve
            .windows(2)
            .map(|piece| distance_to_segment(point, piece[0], piece[1])),
    )
}

/// Whether the ends of `piece` lie on opposite sides of `line`.
fn straddles(line: &[Point], piece: &[Point]) -> bool {
    let [[x0, y0], [x1, y1]] = [line[0], line[1]];
    let side = |[x, y]: Point| (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0);
    side(piece[0]) * side(piece[1]) < -1e-12
}
