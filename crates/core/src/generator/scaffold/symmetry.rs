//! The reflections and turns that leave a set of points as it is.

use std::f64::consts::TAU;

use crate::graph::Point;
use crate::graph::geometry::distance;

/// A vertex this near the image of another is taken for that image. A share of the usual edge.
const ROUNDING: f64 = 0.03;

/// For each vertex, the one that it is taken to.
pub(crate) struct Symmetry(Vec<u32>);

impl Symmetry {
    /// Of the reflections in the axes and the turns about the origin. `unit` is the usual edge.
    pub(super) fn all_of(points: &[Point], unit: f64) -> Vec<Self> {
        let reflections = [[[-1.0, 0.0], [0.0, 1.0]], [[1.0, 0.0], [0.0, -1.0]]];
        let turns = (2..=6).map(|parts| {
            let (sine, cosine) = libm::sincos(TAU / f64::from(parts));
            [[cosine, -sine], [sine, cosine]]
        });
        let symmetry = |matrix: [Point; 2]| {
            let image = |&[x, y]: &Point| {
                let place = matrix.map(|[across, up]| across * x + up * y);
                let is_there = |&point: &Point| distance(point, place) < ROUNDING * unit;
                points.iter().position(is_there).map(|it| it as u32)
            };
            points.iter().map(image).collect::<Option<_>>().map(Self)
        };
        let matrices = reflections.into_iter().chain(turns);
        matrices.filter_map(symmetry).collect()
    }

    /// With its lower end first.
    pub(super) fn edge_image(&self, ends: [u32; 2]) -> [u32; 2] {
        let [from, to] = ends.map(|end| self.0[end as usize]);
        [from.min(to), from.max(to)]
    }
}
