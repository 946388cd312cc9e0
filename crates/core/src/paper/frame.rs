//! An upright rectangle round some words.

use crate::graph::Point;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(crate) centre: Point,
    /// Half its width and half its height.
    pub(crate) half: Point,
}

impl Frame {
    pub(crate) fn square(centre: Point, half: f64) -> Self {
        Self {
            centre,
            half: [half; 2],
        }
    }

    pub(crate) fn corners(self) -> [Point; 4] {
        let ([x, y], [u, v]) = (self.centre, self.half);
        [
            [x - u, y - v],
            [x + u, y - v],
            [x + u, y + v],
            [x - u, y + v],
        ]
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        let is_near = |axis: usize| {
            (self.centre[axis] - other.centre[axis]).abs() < self.half[axis] + other.half[axis]
        };
        is_near(0) && is_near(1)
    }

    pub(crate) fn is_crossed_by(self, line: &[Point]) -> bool {
        line.windows(2).any(|it| self.meets(it[0], it[1]))
    }

    /// A segment misses only where an upright, a level or its own line parts the two.
    fn meets(self, from: Point, to: Point) -> bool {
        let span = Self {
            centre: [0, 1].map(|axis| (from[axis] + to[axis]) / 2.0),
            half: [0, 1].map(|axis| (from[axis] - to[axis]).abs() / 2.0),
        };
        let [dx, dy] = [0, 1].map(|axis| to[axis] - from[axis]);
        let aside = dx * (self.centre[1] - from[1]) - dy * (self.centre[0] - from[0]);
        self.overlaps(span) && aside.abs() <= dx.abs() * self.half[1] + dy.abs() * self.half[0]
    }
}
