//! Moves apart the vertices that lie too close, as those with the same neighbours do.

use rustc_hash::FxHashMap;

use super::near;
use crate::graph::Point;
use crate::graph::geometry::{bounds, distance};
use crate::rng::Rng;

/// Returns the gap that there is room for. No two vertices are left within 0.7 of it.
pub(super) fn spread(points: &mut [Point], [a, b]: [usize; 2], rng: &mut Rng) -> f64 {
    let [[left, bottom], [right, top]] = bounds(points.iter().copied());
    let area = (right - left) * (top - bottom).max(1.0);
    let gap = (0.6 * (area / points.len() as f64).sqrt()).min(0.5);
    let cell = |point: Point| point.map(|it| (it / (0.7 * gap)).floor() as i32);
    let mut taken = FxHashMap::<[i32; 2], Point>::default();
    let others = (0..points.len()).filter(|vertex| ![a, b].contains(vertex));
    let mut crowded_reach = gap;
    for vertex in [a, b].into_iter().chain(others) {
        let is_free = |point: Point| {
            let [x, y] = cell(point);
            let around = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| [x + dx, y + dy]));
            !taken.contains_key(&[x, y])
                && (around.filter_map(|it| taken.get(&it)))
                    .all(|&it| distance(it, point) >= 0.7 * gap)
        };
        let mut point = points[vertex];
        // Crowded vertices come in runs, so each starts from about the reach that the last needed.
        let mut reach = (crowded_reach / 2.0).max(gap / 2.0);
        let is_pinned = [a, b].contains(&vertex);
        let fits =
            |point: Point| is_pinned || (left < point[0] && point[0] < right && is_free(point));
        while !fits(point) {
            reach *= 1.15;
            point = near(points[vertex], reach, rng);
            crowded_reach = reach;
        }
        points[vertex] = point;
        taken.insert(cell(point), point);
    }
    gap
}
