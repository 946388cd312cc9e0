//! Places the vertices of a board that has no coordinates. Every stage has a budget of work.

pub mod folded;
mod polish;
mod spread;
mod stress;
#[cfg(test)]
mod tests;

use super::geometry::{bounds, distance, typical_length};
use super::{Network, Point, groups};
use crate::rng::Rng;
use polish::Polisher;
use stress::Stress;

/// Width to height, at the least.
const LANDSCAPE: f64 = 1.35;

/// A at the far left and B at the far right, with no two vertices in one place.
pub fn layout(network: &Network) -> Vec<Point> {
    let pairs = network.edges.iter().filter(|[from, to]| from != to);
    let mut edges: Vec<[u32; 2]> = pairs.map(|&[a, b]| [a.min(b), a.max(b)]).collect();
    edges.sort_unstable();
    edges.dedup();
    let terminals = network.terminals.map(|it| it as usize);
    let hubs = hubs(network, &edges);
    // The terminals go to opposite sides, even where an edge joins them.
    let is_spring = |ends: &[u32; 2]| {
        !ends.iter().all(|end| network.terminals.contains(end))
            && !hubs.iter().any(|(hub, _)| ends.contains(hub))
    };
    let springs = edges.iter().copied().filter(is_spring).collect();
    let stress = Stress::new(network.size, springs, terminals[0]);
    let polisher = Polisher::new(network.size, &edges, terminals);
    let attempts = (240 / (edges.len() + network.size).max(1)).clamp(1, 6);
    let attempt = |seed| {
        let mut rng = Rng::new(seed as u64);
        let mut points = stress.embed(&mut rng);
        for (hub, around) in &hubs {
            let sum = |axis: usize| {
                around
                    .iter()
                    .map(|&it| points[it as usize][axis])
                    .sum::<f64>()
            };
            points[*hub as usize] = [0, 1].map(|axis| sum(axis) / around.len() as f64);
        }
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

/// The terminals, with their neighbours, whose many edges would crumple the rest of the board
/// if they had to be short. Only where the rest holds together without them.
fn hubs(network: &Network, edges: &[[u32; 2]]) -> Vec<(u32, Vec<u32>)> {
    const MOST_SHORT_EDGES: usize = 6;
    let is_inner = |vertex: &u32| !network.terminals.contains(vertex);
    let inner = edges.iter().filter(|ends| ends.iter().all(is_inner));
    let parts = groups(network.size, inner.copied());
    let hub = |terminal: u32| {
        let ends = edges.iter().filter(|it| it.contains(&terminal)).flatten();
        let around: Vec<u32> = ends.copied().filter(is_inner).collect();
        let holds = around.iter().all(|&it| parts.equiv(it, around[0]));
        (holds && around.len() > MOST_SHORT_EDGES).then_some((terminal, around))
    };
    network.terminals.into_iter().filter_map(hub).collect()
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
    let margin = 0.5 + (top - bottom) / 6.0;
    points[a] = [(left - margin).min(0.0), (bottom + top) / 2.0];
    points[b] = [(right + margin).max(length), (bottom + top) / 2.0];
    let stretch = (LANDSCAPE * (top - bottom) / (points[b][0] - points[a][0])).max(1.0);
    points.iter_mut().for_each(|point| point[0] *= stretch);
    let unit = typical_length(edges, points).max(0.5);
    points
        .as_flattened_mut()
        .iter_mut()
        .for_each(|it| *it /= unit);
}

/// A random place within `reach` of `point` along each axis.
fn near(point: Point, reach: f64, rng: &mut Rng) -> Point {
    point.map(|it| it + (2.0 * rng.fraction() - 1.0) * reach)
}
