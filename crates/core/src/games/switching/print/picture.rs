//! A board on a sheet. Thickness, dots and dashes say all that colour does, for greyscale print.

use super::names::{self, Surroundings};
use crate::encoding::error::shortened_to;
use crate::games::switching::{Board, Colour, EdgeId, Position};
use crate::graph::geometry::{
    along, bounds, distance, distance_to_line, edge_curves, typical_length,
};
use crate::graph::{Point, membership};
use crate::paper::frame::Frame;
use crate::paper::palette::{GREEN, INK, PAPER, PROOF, RED};
use crate::paper::sheet::Sheet;
use crate::paper::{Drawing, Lettering, Paint, Pattern, Pen};

const LONGEST_EDGE: f64 = 300.0;
/// An edge this long has room for its number between its ends, all at full size.
const ROOMY_EDGE: f64 = 100.0;
/// Past this many edges nobody could read the numbers and the names.
const MOST_LABELLED: usize = 5000;
/// Up to this many, a number or a name looks for a spot that no other edge crosses.
const MOST_TIDIED: usize = 200;
const LONGEST_NAME: usize = 28;

/// What the answer adds to the picture.
#[derive(Default)]
pub(crate) struct Highlights {
    pub(crate) opening: Option<EdgeId>,
    pub(crate) sets: [Vec<EdgeId>; 2],
}

pub(crate) fn draw(sheet: &mut Sheet, position: &Position, marks: &Highlights) {
    let board = position.board();
    let (edges, mut points) = (&board.network().edges, board.drawing().into_owned());
    let mut curves = edge_curves(edges, &points);
    let [low, high] = bounds(curves.iter().flatten().chain(&points).copied());
    let has_long_names = (0..points.len() as u32).any(|it| is_long(board.name(it)));
    let margin = if has_long_names { 66.0 } else { 34.0 };
    let (width, edge_length) = (sheet.drawing.width, typical_length(edges, &points));
    let scale = ((width - 2.0 * margin) / (high[0] - low[0]))
        .min(sheet.tallest_picture / (high[1] - low[1]))
        .min(LONGEST_EDGE / edge_length.max(1e-9));
    let top = sheet.drawing.height + margin;
    for [x, y] in curves.iter_mut().flatten().chain(&mut points) {
        *x = width / 2.0 + (*x - (low[0] + high[0]) / 2.0) * scale;
        *y = top + (high[1] - *y) * scale;
    }
    let height = (high[1] - low[1]) * scale + 2.0 * margin;
    let room = (width * height / points.len() as f64).sqrt();
    sheet.label_scale = ((edge_length * scale).min(room) / ROOMY_EDGE).clamp(0.02, 1.0);
    sheet.skip(height);

    let mut picture = Picture {
        drawing: &mut sheet.drawing,
        position,
        curves,
        points,
        unit: sheet.label_scale,
    };
    picture.marks(marks);
    picture.edges();
    let names = picture.long_names();
    if edges.len() <= MOST_LABELLED {
        picture.numbers(marks.opening, &names);
    }
    picture.vertices();
}

fn is_long(name: &str) -> bool {
    name.chars().count() > 2
}

struct Picture<'a> {
    drawing: &'a mut Drawing,
    position: &'a Position,
    curves: Vec<Vec<Point>>,
    points: Vec<Point>,
    /// 1 on a roomy board; lines and circles shrink with it.
    unit: f64,
}

impl<'a> Picture<'a> {
    fn board(&self) -> &'a Board {
        self.position.board()
    }

    fn marks(&mut self, marks: &Highlights) {
        let patterns = [Pattern::Solid, Pattern::Stripes(6.0 * self.unit)];
        for ((set, colour), pattern) in marks.sets.iter().zip(PROOF).zip(patterns) {
            let band = Pen::solid(colour, 15.0 * self.unit);
            for edge in set {
                (self.drawing).line(&self.curves[edge.index()], Pen { pattern, ..band });
            }
        }
    }

    fn edges(&mut self) {
        let unit = self.unit;
        for (curve, colour) in self.curves.iter().zip(self.position.colours()) {
            match colour {
                Colour::Black => self.drawing.line(curve, Pen::solid(INK, 2.6 * unit)),
                Colour::Red => self.drawing.line(curve, Pen::solid(RED, 9.0 * unit)),
                Colour::Green => {
                    let (pen, pattern) = (Pen::solid(GREEN, 3.5 * unit), Pattern::Dots(8.0 * unit));
                    self.drawing.line(curve, Pen { pattern, ..pen });
                    for bar in bars_across(curve, unit) {
                        self.drawing.line(&bar, pen);
                    }
                }
            }
        }
    }

    /// The square round a vertex's circle. The terminals must stand out on any board.
    fn vertex_frame(&self, vertex: u32) -> Frame {
        let radius = match self.board().terminals().contains(&vertex) {
            true => 24.0 * self.unit.max(0.4),
            false => 13.0 * self.unit,
        };
        Frame::square(self.points[vertex as usize], radius)
    }

    fn is_named(&self, vertex: u32) -> bool {
        self.curves.len() <= MOST_LABELLED || self.board().terminals().contains(&vertex)
    }

    /// Returns the room that they took.
    fn long_names(&mut self) -> Vec<Frame> {
        let vertices = 0..self.points.len() as u32;
        let is_tidied = self.curves.len().max(self.points.len()) <= MOST_TIDIED;
        let mut surroundings = Surroundings {
            curves: &self.curves,
            taken: vertices.clone().map(|it| self.vertex_frame(it)).collect(),
            width: self.drawing.width,
        };
        let mut frames = Vec::new();
        for vertex in vertices {
            if !self.is_named(vertex) || !is_long(self.board().name(vertex)) {
                continue;
            }
            let name = shortened_to(self.board().name(vertex), LONGEST_NAME);
            let circle = self.vertex_frame(vertex);
            let size = (1.25 * circle.half[0]).min(18.0);
            let half = [
                Lettering::plain(size, INK).width(&name) / 2.0 + 0.2 * size,
                0.65 * size,
            ];
            let frame = match is_tidied {
                true => surroundings.place(circle, half),
                false => names::above(circle, half),
            };
            // Where no spot is clear, the edge gives way to the name.
            self.drawing.polygon(&frame.corners(), Paint::flat(PAPER));
            self.drawing.label(frame.centre, &name, size, INK);
            frames.push(frame);
        }
        frames
    }

    fn numbers(&mut self, opening: Option<EdgeId>, names: &[Frame]) {
        let unit = self.unit;
        for edge in self.board().edge_ids() {
            let number = edge.number().to_string();
            let radius = (6.0 + 3.5 * number.len() as f64) * unit;
            let shares = match self.position.colour(edge) {
                Colour::Green => &[0.25, 0.75][..],
                Colour::Black | Colour::Red => &[0.5, 0.4, 0.6, 0.3, 0.7],
            };
            let spots = (shares.iter()).map(|&it| along(&self.curves[edge.index()], it));
            let ranked =
                spots.map(|it| (self.crowding(Frame::square(it, radius), edge, names), it));
            let (_, spot) = ranked
                .min_by(|a, b| a.0.total_cmp(&b.0))
                .unwrap_or_default();
            if opening == Some(edge) {
                let paint = Paint::rimmed(INK, PAPER, 2.0 * unit);
                self.drawing.disc(spot, radius + 6.0 * unit, paint);
                self.drawing.label(spot, &number, 19.0 * unit, PAPER);
            } else {
                self.drawing.disc(spot, radius, Paint::flat(PAPER));
                self.drawing.label(spot, &number, 16.0 * unit, INK);
            }
        }
    }

    fn crowding(&self, spot: Frame, own: EdgeId, names: &[Frame]) -> f64 {
        if self.curves.len() > MOST_TIDIED {
            return 0.0;
        }
        if names.iter().any(|it| it.overlaps(spot)) {
            return f64::INFINITY;
        }
        let others = (self.curves.iter().enumerate()).filter(|it| it.0 != own.index());
        let depths = others.map(|(_, it)| 24.0 * self.unit - distance_to_line(spot.centre, it));
        depths.fold(0.0, f64::max)
    }

    fn vertices(&mut self) {
        let board = self.board();
        let red_ends = (self.position.edges_of(Colour::Red)).flat_map(|it| board.ends(it));
        let is_red = membership(self.points.len(), red_ends.map(|end| end as usize));
        let inner = (0..self.points.len() as u32).filter(|it| !board.terminals().contains(it));
        for vertex in inner.chain(board.terminals()) {
            let Frame { centre, half } = self.vertex_frame(vertex);
            let (mut radius, mut ink) = (half[0], PAPER);
            if board.terminals().contains(&vertex) {
                (self.drawing).disc(centre, radius, Paint::rimmed(PAPER, RED, radius / 12.0));
                radius *= 0.82;
                self.drawing.disc(centre, radius, Paint::flat(RED));
            } else if is_red[vertex as usize] {
                self.drawing.disc(centre, 1.1 * radius, Paint::flat(RED));
            } else {
                (self.drawing).disc(centre, radius, Paint::rimmed(PAPER, INK, radius / 5.0));
                ink = INK;
            }
            if self.is_named(vertex) && !is_long(board.name(vertex)) {
                (self.drawing).label(centre, board.name(vertex), 1.15 * radius, ink);
            }
        }
    }
}

/// The two that mark a cut, at the middle of its edge.
fn bars_across(curve: &[Point], unit: f64) -> [[Point; 2]; 2] {
    let [before, [x, y], after] = [0.49, 0.5, 0.51].map(|share| along(curve, share));
    let step = unit / distance(before, after).max(1e-9);
    let [dx, dy] = [0, 1].map(|axis| (after[axis] - before[axis]) * step);
    let bar =
        |shift: f64| [-11.0, 11.0].map(|it| [x + dx * shift - dy * it, y + dy * shift + dx * it]);
    [-6.0, 6.0].map(bar)
}
