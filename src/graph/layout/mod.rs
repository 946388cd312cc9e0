//! Places the vertices of a board that has no coordinates. Every stage has a budget of work.

mod polish;
mod spread;
mod stress;
#[cfg(test)]
mod tests;

use super::geometry::{distance, typical_length};
use super::{Network, Point};
use crate::work::Rng;
use polish::Polisher;
use stress::Stress;

/// Width to height, at the least.
const LANDSCAPE: f64 = 1.35;

/// A at the far left and B at the far right, with no two vertices in one place.
pub(crate) fn layout(network: &Network) -> Vec<Point> {
    let pairs = network.edges.iter().filter(|[from, to]| from != to);
    let mut edges: Vec<[u32; 2]> = pairs.map(|&[a, b]| [a.min(b), a.max(b)]).collect();
    edges.sort_unstable();
    edges.dedup();
    let terminals = network.terminals.map(|it| it as usize);
    let stress = Stress::new(network.size, &edges, network.terminals);
    let polisher = Polisher::new(network.size, &edges, terminals);
    let attempts = (240 / (edges.len() + network.size).max(1)).clamp(1, 6);
    let attempt = |seed| {
        let mut rng = Rng::new(seed as u64);
        let mut points = stress.embed(&mut rng);
        frame(&mut points, terminals, &edges);
        let gap = spread::spread(&mut points, terminals, &mut rng);
        let cost = polisher.polish(&mut points, gap, attempts, &mut rng);
        (cost, gap, points)
    };
    let best = (0..attempts)
        .map(attempt)
        .min_by(|a, b| a.0.total_cmp(&b.0));
    let (_, gap, points) = best.unwrap_or_default();
    // Short decimals read well in a file, and survive any text format exactly.
    let tidy = |it: f64| (it / gap * 500.0).round() / 1000.0 + 0.0;
    points.into_iter().map(|point| point.map(tidy)).collect()
}

/// Turns A–B level, stretches the drawing to a landscape, and moves the terminals outermost.
fn frame(points: &mut [Point], [a, b]: [usize; 2], edges: &[[u32; 2]]) {
    let (origin, length) = (points[a], distance(points[a], points[b]));
    if length > 0.0 {
        let [cos, sin] = [0, 1].map(|axis| (points[b][axis] - origin[axis]) / length);
        for point in points.iter_mut() {
            let [x, y] = [point[0] - origin[0], point[1] - origin[1]];
            *point = [x * cos + y * sin, y * cos - x * sin];
        }
    }
    let inner = (0..points.len()).filter(|vertex| ![a, b].contains(vertex));
    let [[left, bottom], [right, top]] =
        bounds(inner.map(|it| points[it]).chain([[length / 2.0, 0.0]]));
    let margin = 0.5 + (right - left) / 40.0;
    points[a] = [(left - margin).min(0.0), 0.0];
    points[b] = [(right + margin).max(length), 0.0];
    let stretch = (LANDSCAPE * (top - bottom) / (points[b][0] - points[a][0])).max(1.0);
    points.iter_mut().for_each(|point| point[0] *= stretch);
    let unit = typical_length(edges, points).max(0.5);
    points
        .as_flattened_mut()
        .iter_mut()
        .for_each(|it| *it /= unit);
}

/// The lower left and the upper right corner.
pub(crate) fn bounds(points: impl IntoIterator<Item = Point>) -> [Point; 2] {
    let nothing = [[f64::INFINITY; 2], [f64::NEG_INFINITY; 2]];
    points.into_iter().fold(nothing, |[low, high], [x, y]| {
        [
            [low[0].min(x), low[1].min(y)],
            [high[0].max(x), high[1].max(y)],
        ]
    })
}

fn neighbours(size: usize, edges: &[[u32; 2]]) -> Vec<Vec<u32>> {
    let mut neighbours = vec![Vec::new(); size];
    for &[from, to] in edges {
        neighbours[from as usize].push(to);
        neighbours[to as usize].push(from);
    }
    neighbours
}

/// A random place within `reach` of `point` along each axis.
fn near(point: Point, reach: f64, rng: &mut Rng) -> Point {
    point.map(|it| it + (2.0 * rng.fraction() - 1.0) * reach)
}
