//! Finds room beside a vertex for a name that is too long to go inside it.

use std::f64::consts::TAU;

use crate::graph::Point;
use crate::paper::frame::Frame;

const DIRECTIONS: u32 = 24;
/// Between the vertex and its name, in heights of the name. Nearer is better.
const DISTANCES: [f64; 3] = [0.1, 0.6, 1.2];

/// What a name should keep off.
pub(super) struct Surroundings<'a> {
    pub(super) curves: &'a [Vec<Point>],
    /// The vertices, and the names that have their places.
    pub(super) taken: Vec<Frame>,
    /// Of the sheet.
    pub(super) width: f64,
}

impl Surroundings<'_> {
    /// Takes the clearest place for a name of this half size.
    pub(super) fn place(&mut self, vertex: Frame, half: Point) -> Frame {
        let mut best = (f64::INFINITY, above(vertex, half));
        for distance in DISTANCES {
            for step in 0..DIRECTIONS {
                let turn = f64::from(step) / f64::from(DIRECTIONS);
                let frame = beside(vertex, half, turn, 2.0 * half[1] * distance);
                let cost = 10.0 * self.clashes(frame) + distance;
                if cost < best.0 {
                    best = (cost, frame);
                }
            }
        }
        self.taken.push(best.1);
        best.1
    }

    /// A name can be read over an edge, but not over another name or off the paper.
    fn clashes(&self, frame: Frame) -> f64 {
        let edges = self.curves.iter().filter(|it| frame.is_crossed_by(it));
        let frames = self.taken.iter().filter(|it| it.overlaps(frame));
        let overhang =
            (frame.centre[0] - self.width / 2.0).abs() + frame.half[0] - self.width / 2.0;
        (edges.count() + 5 * frames.count()) as f64 + overhang.max(0.0)
    }
}

pub(super) fn above(vertex: Frame, half: Point) -> Frame {
    beside(vertex, half, 0.0, 0.2 * half[1])
}

/// `turn` is a share of a whole one, clockwise from the top.
fn beside(vertex: Frame, half: Point, turn: f64, gap: f64) -> Frame {
    let direction = [libm::sin(TAU * turn), -libm::cos(TAU * turn)];
    // The frame slides round the vertex, and always turns a side to it.
    let longer = direction[0].abs().max(direction[1].abs());
    let reach = |axis: usize| (vertex.half[axis] + gap + half[axis]) * direction[axis] / longer;
    Frame {
        centre: [0, 1].map(|axis| vertex.centre[axis] + reach(axis)),
        half,
    }
}
