//! Evenly spaced vertices inside a rim, in whole hundredths of an edge.

use std::f64::consts::TAU;

use crate::rng::Rng;

pub(super) type Spot = [i32; 2];

/// Half the gap between the columns of a lattice of equal triangles, and half that within a column.
const HALF_STEP: Spot = [44, 50];
/// Not counting A and B. With more, or taller ones, edges would be too short on a phone.
const MOST_COLUMNS: usize = 5;
const TALLEST: usize = 5;

pub(super) struct Shape {
    /// From left to right.
    pub(super) spots: Vec<Spot>,
    /// Once round the outside.
    pub(super) rim: Vec<Spot>,
}

impl Shape {
    pub(super) fn new(vertices: usize, wants_mirror: bool, rng: &mut Rng) -> Self {
        let mut shape = match rng.below(2) {
            0 => rings(vertices, wants_mirror, rng),
            _ => columns(&heights(vertices - 2, wants_mirror, rng)),
        };
        shape.spots.sort_unstable_by_key(|&[x, y]| (x, -y));
        shape
    }
}

/// Each differs from the next by one at most. Not every total can be mirrored.
fn heights(total: usize, wants_mirror: bool, rng: &mut Rng) -> Vec<usize> {
    let mut lists: Vec<Vec<usize>> = vec![vec![2], vec![3], vec![4]];
    let mut fitting = Vec::new();
    while let Some(list) = lists.pop() {
        let (sum, last) = (list.iter().sum::<usize>(), list[list.len() - 1]);
        if sum == total && last < TALLEST {
            fitting.push(list);
        } else if sum < total && list.len() < MOST_COLUMNS {
            let next = (last - 1).max(2)..=(last + 1).min(TALLEST);
            lists.extend(next.map(|height| [&list[..], &[height]].concat()));
        }
    }
    let is_mirrored = |list: &Vec<usize>| list.iter().eq(list.iter().rev());
    if wants_mirror && fitting.iter().any(is_mirrored) {
        fitting.retain(is_mirrored);
    }
    fitting.swap_remove(rng.below(fitting.len()))
}

fn columns(inner: &[usize]) -> Shape {
    let heights = [&[1], inner, &[1]].concat();
    let centred = |place: usize, count: usize| 2 * place as i32 + 1 - count as i32;
    let (mut spots, mut rim, mut bottom) = (Vec::new(), Vec::new(), Vec::new());
    for (column, &height) in heights.iter().enumerate() {
        let x = HALF_STEP[0] * centred(column, heights.len());
        let spot = |row| [x, HALF_STEP[1] * centred(row, height)];
        spots.extend((0..height).map(spot));
        rim.push(spot(height - 1));
        if height > 1 {
            bottom.push(spot(0));
        }
    }
    rim.extend(bottom.iter().rev());
    Shape { spots, rim }
}

/// A ring round a smaller one, which has a hub if it is large enough.
fn rings(vertices: usize, wants_mirror: bool, rng: &mut Rng) -> Shape {
    let fits = |outer: &usize| (1..=7.min(outer - 1)).contains(&vertices.saturating_sub(*outer));
    let choices: Vec<usize> = [6, 8, 10, 12].into_iter().filter(fits).collect();
    let outer = choices[rng.below(choices.len())];
    let has_hub = vertices - outer > 5;
    let inner = vertices - outer - usize::from(has_hub);
    let inner_radius = [0, 0, 52, 62, 74, 94, 104][inner];
    let rim = ring(outer, (inner_radius + 98).max(17 * outer as i32), 0);
    let twist = if wants_mirror {
        3 * rng.below(4)
    } else {
        rng.below(12)
    };
    let mut spots = [&rim[..], &ring(inner, inner_radius, twist)].concat();
    spots.extend(has_hub.then_some([0, 0]));
    Shape { spots, rim }
}

/// The first spot lies this many twelfths of a turn from the right.
fn ring(count: usize, radius: i32, twelfths: usize) -> Vec<Spot> {
    let spot = |place: usize| {
        let angle = TAU * (place as f64 / count as f64 + twelfths as f64 / 12.0);
        [libm::cos(angle), libm::sin(angle)].map(|it| (f64::from(radius) * it).round() as i32)
    };
    (0..count).map(spot).collect()
}
