//! Turns an arc's bends into a smooth line that keeps clear of the vertices.

use crate::graph::Point;
use crate::graph::geometry::{between, distance, distance_to_segment};

/// A straight link passes no nearer than this to the centre of another vertex.
const CLEARANCE: f64 = 0.4;
/// A steep link goes this far out of each tier before it turns, rising by no more than `LEAN`.
const SHOULDER: f64 = 0.4;
const LEAN: f64 = 0.2;
/// A corner is rounded from this far along each of its sides.
const ROUNDING: f64 = 0.3;
const STEPS_IN_A_CORNER: u32 = 6;

/// `stops` has a point in each tier from the tail's to the head's, and `vertices` is by tier.
pub(super) fn through(stops: &[Point], vertices: &[Vec<Point>]) -> Vec<Point> {
    let mut corners = vec![stops[0]];
    for link in stops.windows(2) {
        let (from, to) = (link[0], link[1]);
        let beside = vertices[from[0] as usize..=to[0] as usize].iter().flatten();
        let mut others = beside.filter(|&&it| it != from && it != to);
        if others.any(|&it| distance_to_segment(it, from, to) < CLEARANCE) {
            let lean = ((to[1] - from[1]) * SHOULDER).clamp(-LEAN, LEAN);
            corners.push([from[0] + SHOULDER, from[1] + lean]);
            corners.push([to[0] - SHOULDER, to[1] - lean]);
        }
        corners.push(to);
    }
    rounded(&corners)
}

fn rounded(corners: &[Point]) -> Vec<Point> {
    let mut line = vec![corners[0]];
    for sides in corners.windows(3) {
        let corner = sides[1];
        let towards =
            |end: Point| between(corner, end, 0.5_f64.min(ROUNDING / distance(corner, end)));
        let (entry, exit) = (towards(sides[0]), towards(sides[2]));
        for step in 0..=STEPS_IN_A_CORNER {
            let share = f64::from(step) / f64::from(STEPS_IN_A_CORNER);
            let (near, far) = (between(entry, corner, share), between(corner, exit, share));
            line.push(between(near, far, share));
        }
    }
    line.extend(corners.last());
    line
}
