//! Evenly spaced points, A at the left and B at the right, joined by edges that never cross.

use std::f64::consts::TAU;

use crate::graph::{Network, Point};
use crate::rng::Rng;

/// Between the columns of a lattice of equal triangles with sides of 1.
const COLUMN_GAP: f64 = 0.866;
/// The cosine of the widest angle that may face an edge: a wider one puts its vertex too near.
const WIDEST_ANGLE: f64 = -0.42;
/// A terminal is too far from the corners of a taller column to be joined to them.
const TALLEST_END: usize = 4;

struct Column {
    /// In points.
    height: usize,
    /// Above the axis.
    middle: f64,
}

/// A drawing with about `vertices` vertices, centred on the origin. `breadth` runs from 0 to 1:
/// a broad board offers Red more ways round, and more edges at A and B. Lopsided drawings are many more.
pub(super) fn drawing(
    vertices: usize,
    breadth: f64,
    is_lopsided: bool,
    rng: &mut Rng,
) -> (Network, Vec<Point>) {
    let round = rng.below(if is_lopsided { 8 } else { 3 }) == 0 && vertices >= 11 && breadth > 0.3;
    let tries = (0..12).map(|_| match vertices {
        _ if round => rings(vertices, rng),
        ..=12 => points_of(&on_the_axis(few_heights(vertices, rng))),
        _ if is_lopsided => points_of(&wandering_columns(vertices, breadth, rng)),
        _ => points_of(&on_the_axis(swelling_heights(vertices, breadth, rng))),
    });
    let mut points = tries
        .min_by_key(|it| it.len().abs_diff(vertices))
        .unwrap_or_default();
    for coordinate in points.as_flattened_mut() {
        // Adding zero turns −0 into 0.
        *coordinate = (*coordinate * 100.0).round() / 100.0 + 0.0;
    }
    points.sort_by(|left, right| {
        left[0]
            .total_cmp(&right[0])
            .then(right[1].total_cmp(&left[1]))
    });
    let network = Network {
        size: points.len(),
        edges: neighbours(&points),
        terminals: [0, points.len() as u32 - 1],
    };
    (network, points)
}

/// Any short columns that hold all the vertices but A and B.
fn few_heights(vertices: usize, rng: &mut Rng) -> Vec<usize> {
    let mut heights = Vec::new();
    let mut left = vertices.max(4) - 2;
    while left > 0 {
        let height = if left <= 3 {
            left
        } else {
            (2 + rng.below(3)).min(left - 2)
        };
        heights.push(height);
        left -= height;
    }
    heights
}

/// Columns that swell and narrow, from a lens to an hourglass, the same from either end.
fn swelling_heights(vertices: usize, breadth: f64, rng: &mut Rng) -> Vec<usize> {
    let [mut last, tallest] = first_and_tallest(vertices, breadth, rng);
    let mut left = vec![last];
    while 2 * left.iter().sum::<usize>() + 3 < vertices + last {
        let narrows = last >= tallest || (last + 1 >= tallest && last > 2 && rng.below(3) == 0);
        last = if narrows { last - 1 } else { last + 1 };
        left.push(last);
    }
    left.iter()
        .chain(left.iter().rev().skip(1))
        .copied()
        .collect()
}

/// Columns that grow, shrink or step aside at random, in ways that keep the triangles equal.
fn wandering_columns(vertices: usize, breadth: f64, rng: &mut Rng) -> Vec<Column> {
    let [mut height, tallest] = first_and_tallest(vertices, breadth, rng);
    let tallest = tallest.max(TALLEST_END);
    let (mut middle, mut placed) = (0.0, height);
    let mut columns = vec![Column { height, middle }];
    while placed + 2 + height / 2 < vertices {
        if height > 2 && rng.below(4) == 0 {
            let aside = [-0.5, 0.5][rng.below(2)];
            middle = if middle == 0.0 { aside } else { 0.0 };
        } else if height >= tallest || (height > 2 && rng.below(5) < 2) {
            height -= 1;
        } else {
            height += 1;
        }
        placed += height;
        columns.push(Column { height, middle });
    }
    let taper = (TALLEST_END..height).rev();
    columns.extend(taper.map(|height| Column { height, middle }));
    columns
}

fn first_and_tallest(vertices: usize, breadth: f64, rng: &mut Rng) -> [usize; 2] {
    let tallest = (vertices as f64).sqrt() * (0.8 + 0.5 * breadth) + rng.fraction();
    let tallest = (tallest as usize).max(3);
    let first = (2.0 + 2.0 * breadth + rng.fraction()) as usize;
    [first.min(tallest), tallest]
}

fn on_the_axis(heights: Vec<usize>) -> Vec<Column> {
    let column = |height| Column {
        height,
        middle: 0.0,
    };
    heights.into_iter().map(column).collect()
}

fn points_of(columns: &[Column]) -> Vec<Point> {
    let centred = |place: usize, count: usize| place as f64 - (count - 1) as f64 / 2.0;
    let mut points = Vec::new();
    for (place, &Column { height, middle }) in columns.iter().enumerate() {
        let x = COLUMN_GAP * centred(place, columns.len());
        points.extend((0..height).map(|row| [x, middle + centred(row, height)]));
    }
    let half_width = points[0][0].abs();
    for (direction, end) in [(-1.0, &columns[0]), (1.0, &columns[columns.len() - 1])] {
        let reach = half_width + COLUMN_GAP.max(0.32 * end.height as f64);
        points.push([direction * reach, end.middle]);
    }
    points
}

/// Rings around a hub or a hole, a little wider than tall.
fn rings(vertices: usize, rng: &mut Rng) -> Vec<Point> {
    let mut count = [4, 6, 6][rng.below(3)];
    let hub = count == 6 || rng.below(2) == 0;
    let mut radius = if hub { 1.0 } else { 0.7 };
    let mut counts = Vec::new();
    let mut total = usize::from(hub);
    while total + count / 2 < vertices || counts.len() < 2 {
        counts.push(count);
        total += count;
        count += [4, 6, 6][rng.below(3)];
    }
    let mut points = Vec::from_iter(hub.then_some([0.0, 0.0]));
    for (ring, &count) in counts.iter().enumerate() {
        // The outer ring has A and B on the axis, and the others take turns to straddle it.
        let shift = 0.5 * ((counts.len() - 1 - ring) % 2) as f64;
        points.extend((0..count).map(|place| {
            let angle = TAU * (place as f64 + shift) / count as f64;
            [1.15 * radius * libm::cos(angle), radius * libm::sin(angle)]
        }));
        radius += 0.95;
    }
    points
}

/// The Delaunay edges, less those of slivers.
fn neighbours(points: &[Point]) -> Vec<[u32; 2]> {
    let sites: Vec<_> = points
        .iter()
        .map(|&[x, y]| delaunator::Point { x, y })
        .collect();
    let (mut edges, mut grazing) = (Vec::new(), Vec::new());
    for corners in delaunator::triangulate(&sites).triangles.chunks_exact(3) {
        for turn in 0..3 {
            let [apex, from, to] = [0, 1, 2].map(|it| corners[(turn + it) % 3]);
            let arm = |end: usize| [0, 1].map(|axis| points[end][axis] - points[apex][axis]);
            let ([ux, uy], [vx, vy]) = (arm(from), arm(to));
            let cosine = (ux * vx + uy * vy) / ((ux * ux + uy * uy) * (vx * vx + vy * vy)).sqrt();
            let span = (ux - vx) * (ux - vx) + (uy - vy) * (uy - vy);
            let clear = cosine >= WIDEST_ANGLE && span < 2.4 * 2.4;
            let list = if clear { &mut edges } else { &mut grazing };
            list.push([from.min(to) as u32, from.max(to) as u32]);
        }
    }
    edges.sort_unstable();
    edges.dedup();
    grazing.sort_unstable();
    edges.retain(|edge| grazing.binary_search(edge).is_err());
    edges
}
