//! Whether the edges of a drawing meet anywhere but at their shared ends.

use super::Point;
use super::geometry::bounds;

/// `curves` has a polyline for each edge. Touching, overlapping and having no length all count.
pub fn has_crossing(edges: &[[u32; 2]], curves: &[Vec<Point>]) -> bool {
    if curves.iter().any(|curve| curve[0] == curve[1]) {
        return true;
    }
    let boxes: Vec<[Point; 2]> = (curves.iter())
        .map(|curve| bounds(curve.iter().copied()))
        .collect();
    let mut order: Vec<usize> = (0..edges.len()).collect();
    order.sort_by(|&one, &other| boxes[one][0][0].total_cmp(&boxes[other][0][0]));
    order.iter().enumerate().any(|(place, &one)| {
        let [low, high] = boxes[one];
        let later = order[place + 1..].iter();
        later
            .take_while(|&&other| boxes[other][0][0] <= high[0])
            .filter(|&&other| boxes[other][0][1] <= high[1] && low[1] <= boxes[other][1][1])
            .any(|&other| {
                let ends = [curves[one][0], curves[one][curves[one].len() - 1]];
                let shared =
                    [0, 1].map(|end| edges[other].contains(&edges[one][end]).then_some(ends[end]));
                curves_meet(&curves[one], &curves[other], shared)
            })
    })
}

fn curves_meet(one: &[Point], other: &[Point], shared: [Option<Point>; 2]) -> bool {
    let touches = |piece: &[Point], line: &[Point]| {
        let mut tips = piece.iter().filter(|&&tip| !shared.contains(&Some(tip)));
        tips.any(|&tip| lies_on(line, tip))
    };
    one.windows(2).any(|one| {
        other
            .windows(2)
            .any(|other| cross(one, other) || touches(one, other) || touches(other, one))
    })
}

/// Whether two segments pass through each other. Touching does not count.
#[inline]
pub fn cross(one: &[Point], other: &[Point]) -> bool {
    straddles(one, other) && straddles(other, one)
}

/// Positive to the left of the line, and negative to its right.
#[inline]
pub(super) fn side(line: &[Point], [x, y]: Point) -> f64 {
    let [[x0, y0], [x1, y1]] = [line[0], line[1]];
    (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
}

#[inline]
pub fn straddles(line: &[Point], piece: &[Point]) -> bool {
    side(line, piece[0]) * side(line, piece[1]) < 0.0
}

fn lies_on(line: &[Point], point: Point) -> bool {
    let is_between = |axis: usize| {
        let (from, to) = (line[0][axis], line[1][axis]);
        (from.min(to)..=from.max(to)).contains(&point[axis])
    };
    side(line, point) == 0.0 && is_between(0) && is_between(1)
}
