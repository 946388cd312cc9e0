//! Evenly spaced vertices in columns or rings, about 1 apart and centred on the origin.

use std::f64::consts::{PI, TAU};

use crate::graph::Point;
use crate::rng::Rng;

/// Makes nearly equal triangles.
const COLUMN_GAP: f64 = 0.88;
const RING_GAP: f64 = 0.98;
/// A terminal is too far from the corners of a taller column to be joined to them.
const TALLEST_END: usize = 4;
/// Of a small shape. With more columns, or taller ones, edges would be too short on a phone.
const MOST_COLUMNS: usize = 5;
const TALLEST: usize = 5;

pub(crate) struct Shape {
    /// From left to right, so A is the first and B the last.
    pub(super) points: Vec<Point>,
    /// The sides of its boundary.
    pub(super) rim: Vec<[Point; 2]>,
}

/// Its height in points, and how far its middle lies above the axis.
type Column = (usize, f64);

impl Shape {
    pub(crate) const MOST_SMALL: usize = 19;

    /// With just so many vertices, from 4 to `MOST_SMALL`. Lopsided shapes are many more.
    pub(crate) fn small(vertices: usize, is_lopsided: bool, rng: &mut Rng) -> Self {
        let surrounds = |&outer: &usize| (outer + 1..=outer + 7.min(outer - 1)).contains(&vertices);
        let outers = Vec::from_iter([6, 8, 10, 12].into_iter().filter(surrounds));
        match rng.pick(&outers).filter(|_| rng.below(2) == 0) {
            Some(outer) if vertices - outer > 5 => {
                Self::rings(&[1, vertices - outer - 1, outer], is_lopsided, rng)
            }
            Some(outer) => Self::rings(&[vertices - outer, outer], is_lopsided, rng),
            None => Self::columns(&few_columns(vertices - 2, is_lopsided, rng)),
        }
    }

    /// With about so many vertices. `breadth` runs from 0 to 1: a broad board offers Red more ways
    /// round, and more edges at A and B.
    pub(crate) fn large(vertices: usize, breadth: f64, is_lopsided: bool, rng: &mut Rng) -> Self {
        let is_round = rng.below(if is_lopsided { 8 } else { 3 }) == 0 && breadth > 0.3;
        let mut any = || match (is_round, is_lopsided) {
            (true, _) => Self::rings(&ring_counts(vertices, rng), is_lopsided, rng),
            (false, true) => Self::columns(&lopsided_columns(vertices, breadth, rng)),
            (false, false) => Self::columns(&mirrored_columns(vertices, breadth, rng)),
        };
        let miss = |shape: &Self| shape.points.len().abs_diff(vertices);
        (1..12).fold(any(), |best, _| std::cmp::min_by_key(best, any(), miss))
    }

    /// `inner` is those between A and B.
    fn columns(inner: &[Column]) -> Self {
        let columns = [&[(1, inner[0].1)], inner, &[(1, inner[inner.len() - 1].1)]].concat();
        let centred = |place: usize, count: usize| place as f64 - (count - 1) as f64 / 2.0;
        let (mut points, mut top, mut bottom) = (Vec::new(), Vec::new(), Vec::new());
        for (place, &(height, middle)) in columns.iter().enumerate() {
            let x = COLUMN_GAP * centred(place, columns.len());
            let point = |row| rounded([x, middle + centred(row, height)]);
            points.extend((0..height).map(point));
            top.push(point(height - 1));
            bottom.push(point(0));
        }
        Self::new(points, &[top, bottom])
    }

    /// `counts` go outwards, and a ring of one is a hub. The last is even, and has A and B.
    pub(crate) fn rings(counts: &[usize], is_lopsided: bool, rng: &mut Rng) -> Self {
        let (mut points, mut ring, mut radius) = (Vec::new(), Vec::new(), -RING_GAP);
        for (place, &count) in counts.iter().enumerate() {
            radius += RING_GAP;
            if count > 1 {
                radius = radius.max(0.52 / libm::sin(PI / count as f64));
            }
            // An even ring keeps its mirrors only if it is turned by half a step.
            let turn = match count {
                _ if place + 1 == counts.len() => 0.0,
                _ if is_lopsided || count % 2 == 1 => rng.below(4) as f64 / 4.0,
                _ => rng.below(2) as f64 / 2.0,
            };
            let point = |step| {
                let (sine, cosine) = libm::sincos(TAU * (step as f64 + turn) / count as f64);
                rounded([radius * cosine, radius * sine])
            };
            ring = (0..count).map(point).collect();
            points.extend(&ring);
        }
        ring.push(ring[0]);
        Self::new(points, &[ring])
    }

    fn new(mut points: Vec<Point>, boundary: &[Vec<Point>]) -> Self {
        points.sort_by(|[x, y], [u, v]| x.total_cmp(u).then(v.total_cmp(y)));
        let sides = boundary.iter().flat_map(|line| line.windows(2));
        let rim = sides.map(|side| [side[0], side[1]]).collect();
        Self { points, rim }
    }
}

/// To hundredths. Adding zero turns −0 into 0.
fn rounded(point: Point) -> Point {
    point.map(|it| (it * 100.0).round() / 100.0 + 0.0)
}

fn ring_counts(vertices: usize, rng: &mut Rng) -> Vec<usize> {
    let mut count = [4, 6, 6][rng.below(3)];
    let has_hub = count == 6 || rng.below(2) == 0;
    let mut counts = Vec::from_iter(has_hub.then_some(1));
    while counts.iter().sum::<usize>() + count / 2 < vertices {
        counts.push(count);
        count += [4, 6, 6][rng.below(3)];
    }
    counts
}

/// Each differs from the next by one at most. Not every total can be mirrored.
fn few_columns(total: usize, is_lopsided: bool, rng: &mut Rng) -> Vec<Column> {
    let mut lists = Vec::from_iter((2..=TALLEST_END).map(|height| vec![height]));
    let mut fitting = Vec::new();
    while let Some(list) = lists.pop() {
        let (sum, last) = (list.iter().sum::<usize>(), list[list.len() - 1]);
        if sum == total && last <= TALLEST_END {
            fitting.push(list);
        } else if sum < total && list.len() < MOST_COLUMNS {
            let next = (last - 1).max(2)..=(last + 1).min(TALLEST);
            lists.extend(next.map(|height| [&list[..], &[height]].concat()));
        }
    }
    let is_mirrored = |list: &Vec<usize>| list.iter().eq(list.iter().rev());
    if !is_lopsided && fitting.iter().any(is_mirrored) {
        fitting.retain(is_mirrored);
    }
    let heights = &fitting[rng.below(fitting.len())];
    heights.iter().map(|&height| (height, 0.0)).collect()
}

/// They grow and shrink, from a lens to an hourglass, the same from either end.
fn mirrored_columns(vertices: usize, breadth: f64, rng: &mut Rng) -> Vec<Column> {
    let [mut last, tallest] = first_and_tallest(vertices, breadth, rng);
    let mut left = vec![last];
    while 2 * left.iter().sum::<usize>() + 3 < vertices + last {
        let narrows = last >= tallest || (last + 1 >= tallest && last > 2 && rng.below(3) == 0);
        last = if narrows { last - 1 } else { last + 1 };
        left.push(last);
    }
    let heights = left.iter().chain(left.iter().rev().skip(1));
    heights.map(|&height| (height, 0.0)).collect()
}

/// They grow, shrink or step aside at random, in ways that keep the triangles equal.
fn lopsided_columns(vertices: usize, breadth: f64, rng: &mut Rng) -> Vec<Column> {
    let [mut height, tallest] = first_and_tallest(vertices, breadth, rng);
    let tallest = tallest.max(TALLEST_END);
    let (mut middle, mut placed) = (0.0, height);
    let mut columns = vec![(height, middle)];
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
        columns.push((height, middle));
    }
    columns.extend((TALLEST_END..height).rev().map(|it| (it, middle)));
    columns
}

fn first_and_tallest(vertices: usize, breadth: f64, rng: &mut Rng) -> [usize; 2] {
    let tallest = (vertices as f64).sqrt() * (0.8 + 0.5 * breadth) + rng.fraction();
    let tallest = (tallest as usize).max(3);
    let first = (2.0 + 2.0 * breadth + rng.fraction()) as usize;
    [first.min(tallest), tallest]
}
