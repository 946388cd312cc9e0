//! Draws an acyclic digraph in tiers, after Sugiyama. An arc gets a bend in every tier that it
//! skips, and bends are ordered and spaced like vertices, so no arc runs through a vertex.

mod heights;
mod order;
mod route;
#[cfg(test)]
mod tests;
mod tiers;

use super::Point;
use tiers::Tiers;

/// x is a vertex's longest way from a source. The vertices of a tier are at least 1 apart, and
/// the drawing is centred on y = 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Layered {
    pub points: Vec<Point>,
    /// For each arc, a smooth line from the centre of its tail to that of its head.
    pub routes: Vec<Vec<Point>>,
}

impl Layered {
    /// The same on every computer. `None` for a digraph with a cycle, or one too large to look at.
    pub fn new(size: usize, arcs: &[[usize; 2]]) -> Option<Self> {
        let mut tiers = Tiers::new(size, arcs)?;
        order::untangle(&mut tiers);
        let heights = heights::straighten(&tiers);
        let point = |node: usize| [tiers.tier_of[node] as f64, heights[node]];
        let obstacles: Vec<Vec<Point>> = (tiers.rows.iter())
            .map(|row| row.iter().filter(|&&node| !tiers.is_bend(node)))
            .map(|vertices| vertices.map(|&vertex| point(vertex)).collect())
            .collect();
        let route = |chain: &Vec<usize>| {
            let stops: Vec<Point> = chain.iter().map(|&node| point(node)).collect();
            route::through(&stops, &obstacles)
        };
        Some(Self {
            points: (0..size).map(point).collect(),
            routes: tiers.chains.iter().map(route).collect(),
        })
    }
}
