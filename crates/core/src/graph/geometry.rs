//! The line that each edge is drawn along, and the box around a drawing.

use std::f64::consts::TAU;

use rustc_hash::FxHashMap;

use super::Point;

const SEGMENTS: u32 = 20;

/// The lower left and the upper right corner.
pub fn bounds(points: impl IntoIterator<Item = Point>) -> [Point; 2] {
    let nothing = [[f64::INFINITY; 2], [f64::NEG_INFINITY; 2]];
    points.into_iter().fold(nothing, |[low, high], [x, y]| {
        [
            [low[0].min(x), low[1].min(y)],
            [high[0].max(x), high[1].max(y)],
        ]
    })
}

pub fn distance([x, y]: Point, [u, v]: Point) -> f64 {
    ((x - u) * (x - u) + (y - v) * (y - v)).sqrt()
}

/// The place on a segment that is nearest to the point.
pub fn foot(point: Point, [x, y]: Point, to: Point) -> Point {
    let [dx, dy] = [to[0] - x, to[1] - y];
    let length = (dx * dx + dy * dy).max(f64::MIN_POSITIVE);
    let along = (((point[0] - x) * dx + (point[1] - y) * dy) / length).clamp(0.0, 1.0);
    [x + dx * along, y + dy * along]
}

pub fn distance_to_segment(point: Point, from: Point, to: Point) -> f64 {
    distance(point, foot(point, from, to))
}

pub fn distance_to_line(point: Point, line: &[Point]) -> f64 {
    let pieces = line.windows(2);
    let distances = pieces.map(|it| distance_to_segment(point, it[0], it[1]));
    distances.fold(f64::INFINITY, f64::min)
}

pub fn between(from: Point, to: Point, share: f64) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

/// This share of the way through the points of a line.
pub fn along(line: &[Point], share: f64) -> Point {
    let place = share * (line.len() - 1) as f64;
    let piece = (place as usize).min(line.len() - 2);
    between(line[piece], line[piece + 1], place - piece as f64)
}

/// The middle of an edge's line, and its heading there.
pub(super) fn middle(line: &[Point]) -> (Point, f64) {
    let [[x, y], [u, v]] = [0.49, 0.51].map(|share| along(line, share));
    (along(line, 0.5), libm::atan2(v - y, u - x))
}

/// The median length of an edge, which is the scale of a drawing; 1 where no edge has a length.
pub fn typical_length(edges: &[[u32; 2]], points: &[Point]) -> f64 {
    let length = |&[from, to]: &[u32; 2]| distance(points[from as usize], points[to as usize]);
    let mut lengths: Vec<f64> = edges.iter().map(length).filter(|&it| it > 0.0).collect();
    match lengths.len() {
        0 => 1.0,
        count => *lengths.select_nth_unstable_by(count / 2, f64::total_cmp).1,
    }
}

/// A polyline for each edge, from its first end to its second: two points when it is straight.
/// Parallel edges bow apart, and loops are small rings on the free side of their vertex.
pub fn edge_curves(edges: &[[u32; 2]], points: &[Point]) -> Vec<Vec<Point>> {
    let pair = |&[from, to]: &[u32; 2]| [from.min(to), from.max(to)];
    let mut bundles = FxHashMap::<_, u32>::default();
    let mut rank = |edge| {
        let count = bundles.entry(pair(edge)).or_default();
        *count += 1;
        *count - 1
    };
    let ranks: Vec<u32> = edges.iter().map(&mut rank).collect();
    let (scale, free_sides) = (typical_length(edges, points), free_sides(edges, points));
    let curve = |(edge @ &[from, to], rank): (&[u32; 2], u32)| {
        let (rank, count) = (f64::from(rank), f64::from(bundles[&pair(edge)]));
        let (start, end) = (points[from as usize], points[to as usize]);
        if from == to {
            let radius = scale * (0.16 + rank * (0.3 / count).min(0.08));
            return ring(start, free_sides[&from], radius);
        }
        let bulge = (rank - (count - 1.0) / 2.0) * (0.9 / count).min(0.26);
        // A long bundle bows no wider than a usual one, so that it keeps off its neighbours.
        let bulge = bulge * (1.5 * scale / distance(start, end)).min(1.0);
        bow(start, end, if from < to { bulge } else { -bulge })
    };
    edges.iter().zip(ranks).map(curve).collect()
}

/// The flattest line between two of the points that keeps `clearance` from the others, or else the
/// one that comes nearest to doing so. It may bow, or wind to one side and then the other.
pub fn detour(start @ [x, y]: Point, end: Point, points: &[Point], clearance: f64) -> Vec<Point> {
    const PULLS: [f64; 9] = [0.0, 2.0, -2.0, 3.5, -3.5, 5.5, -5.5, 8.0, -8.0];
    let straight = vec![start, end];
    let is_near = |&it: &Point| distance_to_line(it, &straight) < 7.0 * clearance;
    let others = points
        .iter()
        .copied()
        .filter(|&it| it != start && it != end);
    let others = Vec::from_iter(others.filter(is_near));
    // `None` as soon as it reaches `limit`.
    let overlap = |line: &[Point], limit: f64| {
        others.iter().try_fold(0.0, |sum, &other| {
            let depth = (clearance - distance_to_line(other, line)).max(0.0);
            Some(sum + depth * depth).filter(|&sum| sum < limit)
        })
    };
    let mut best = (overlap(&straight, f64::MAX).unwrap_or(0.0), straight);
    let mut pairs = Vec::from_iter(PULLS.into_iter().flat_map(|a| PULLS.map(|b| [a, b])));
    let bending = |[a, b]: [f64; 2]| a.abs() + b.abs() + (a - b).abs();
    pairs.sort_by(|&one, &other| bending(one).total_cmp(&bending(other)));
    let ([dx, dy], unit) = ([end[0] - x, end[1] - y], clearance / distance(start, end));
    for [early, late] in pairs {
        if best.0 == 0.0 {
            break;
        }
        let line = polyline(start, end, |along| {
            let aside = unit * 3.0 * along * (1.0 - along) * (early + (late - early) * along);
            [x + dx * along - dy * aside, y + dy * along + dx * aside]
        });
        if let Some(overlap) = overlap(&line, best.0) {
            best = (overlap, line);
        }
    }
    best.1
}

/// For each vertex with a loop, the angle in the middle of the widest gap between its edges.
fn free_sides(edges: &[[u32; 2]], points: &[Point]) -> FxHashMap<u32, f64> {
    let looped = edges.iter().filter(|[from, to]| from == to);
    let mut angles: FxHashMap<u32, Vec<f64>> = looped.map(|it| (it[0], Vec::new())).collect();
    for [from, to] in edges
        .iter()
        .flat_map(|&[from, to]| [[from, to], [to, from]])
    {
        if let Some(angles) = angles.get_mut(&from).filter(|_| from != to) {
            let ([x, y], [u, v]) = (points[from as usize], points[to as usize]);
            angles.push(libm::atan2(v - y, u - x));
        }
    }
    let middle = |mut angles: Vec<f64>| {
        angles.sort_by(f64::total_cmp);
        angles.extend(angles.first().map(|first| first + TAU));
        let gaps = angles.windows(2);
        let widest = gaps.max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])));
        widest.map_or(TAU / 4.0, |gap| (gap[0] + gap[1]) / 2.0)
    };
    (angles.into_iter())
        .map(|(vertex, angles)| (vertex, middle(angles)))
        .collect()
}

/// `bulge` is how far the middle lies to the left, as a share of the length.
fn bow(start @ [x, y]: Point, end: Point, bulge: f64) -> Vec<Point> {
    if bulge == 0.0 {
        return vec![start, end];
    }
    let [dx, dy] = [end[0] - x, end[1] - y];
    polyline(start, end, |along| {
        let aside = 4.0 * bulge * along * (1.0 - along);
        [x + dx * along - dy * aside, y + dy * along + dx * aside]
    })
}

fn ring(vertex @ [x, y]: Point, side: f64, radius: f64) -> Vec<Point> {
    polyline(vertex, vertex, |along| {
        let angle = side + TAU * along;
        [
            x + radius * (libm::cos(side) - libm::cos(angle)),
            y + radius * (libm::sin(side) - libm::sin(angle)),
        ]
    })
}

fn polyline(start: Point, end: Point, at: impl Fn(f64) -> Point) -> Vec<Point> {
    let inner = (1..SEGMENTS).map(|step| at(f64::from(step) / f64::from(SEGMENTS)));
    [start].into_iter().chain(inner).chain([end]).collect()
}
