//! A board on a sheet. Thickness, dots and dashes say all that colour does, for greyscale print.

use super::palette::{GREEN, INK, PAPER, PROOF, RED, SOFT_INK};
use super::sheet::{MARGIN, Sheet, WIDTH, escaped};
use crate::graph::Point;
use crate::graph::geometry::{distance, distance_to_segment, edge_curves, typical_length};
use crate::graph::layout::bounds;
use crate::level::error::shortened_to;
use crate::rules::switching::{Colour, EdgeId, Position};

const MOST_HEIGHT: f64 = 820.0;
const LONGEST_EDGE: f64 = 330.0;
/// Past this many edges nobody could read the numbers and the names.
const MOST_LABELLED: usize = 5000;
/// Up to this many, a number looks for a spot that no other edge crosses.
const MOST_TIDIED: usize = 200;

/// What the answer adds to the picture.
#[derive(Default)]
pub(super) struct Highlights {
    pub(super) opening: Option<EdgeId>,
    pub(super) sets: [Vec<EdgeId>; 2],
}

pub(super) fn draw(sheet: &mut Sheet, position: &Position, marks: &Highlights) {
    let board = position.board();
    let (edges, mut points) = (board.network().edges, board.drawing().into_owned());
    let mut curves = edge_curves(&edges, &points);
    let [low, high] = bounds(curves.iter().flatten().chain(&points).copied());
    let edge_length = typical_length(&edges, &points);
    let scale = ((WIDTH - 3.0 * MARGIN) / (high[0] - low[0]))
        .min(MOST_HEIGHT / (high[1] - low[1]))
        .min(LONGEST_EDGE / edge_length.max(1e-9));
    let top = sheet.filled + 1.2 * MARGIN;
    for [x, y] in curves.iter_mut().flatten().chain(&mut points) {
        *x = WIDTH / 2.0 + (*x - (low[0] + high[0]) / 2.0) * scale;
        *y = top + (high[1] - *y) * scale;
    }
    sheet.filled = top + (high[1] - low[1]) * scale + MARGIN;
    let room = (WIDTH * (sheet.filled - top) / points.len() as f64).sqrt();
    let unit = ((edge_length * scale).min(room) / 120.0).clamp(0.02, 1.0);
    let mut picture = Picture {
        sheet,
        curves,
        unit,
    };
    picture.marks(marks);
    picture.edges(position);
    if edges.len() <= MOST_LABELLED {
        picture.numbers(position, marks.opening);
    }
    picture.vertices(position, &points);
}

struct Picture<'a> {
    sheet: &'a mut Sheet,
    curves: Vec<Vec<Point>>,
    /// 1 on a roomy board; lines and circles shrink with it.
    unit: f64,
}

impl Picture<'_> {
    fn line(&mut self, points: &[Point], colour: &str, width: f64, extra: &str) {
        let steps: Vec<String> = points
            .iter()
            .map(|[x, y]| format!("{x:.1} {y:.1}"))
            .collect();
        let (path, width) = (steps.join("L"), width * self.unit);
        self.sheet.add(&format!(
            r#"<path d="M{path}" fill="none" stroke="{colour}" stroke-width="{width:.2}"{extra}/>"#
        ));
    }

    fn circle(&mut self, [x, y]: Point, radius: f64, [fill, stroke]: [&str; 2], width: f64) {
        let (radius, width) = (radius * self.unit, width * self.unit);
        self.sheet.add(&format!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.2}" fill="{fill}" stroke="{stroke}" stroke-width="{width:.2}"/>"#
        ));
    }

    fn text(&mut self, [x, y]: Point, text: &str, size: f64, colour: &str) {
        let size = size * self.unit;
        self.sheet.add(&format!(
            r#"<text x="{x:.1}" y="{:.1}" font-size="{size:.1}" fill="{colour}">{}</text>"#,
            y + 0.35 * size,
            escaped(text),
        ));
    }

    fn dashes(&self, dash: f64, gap: f64) -> String {
        let [dash, gap] = [dash, gap].map(|it| it * self.unit);
        format!(r#" stroke-dasharray="{dash:.2} {gap:.2}""#)
    }

    fn marks(&mut self, marks: &Highlights) {
        let striped = format!(r#"{} stroke-linecap="butt""#, self.dashes(6.0, 6.0));
        for ((set, colour), style) in marks.sets.iter().zip(PROOF).zip(["", &striped]) {
            for edge in set {
                let curve = self.curves[edge.index()].clone();
                self.line(&curve, colour, 15.0, &format!(r#" opacity="0.6"{style}"#));
            }
        }
    }

    fn edges(&mut self, position: &Position) {
        let dots = self.dashes(0.5, 8.0);
        for (index, colour) in position.colours().iter().enumerate() {
            let curve = self.curves[index].clone();
            match colour {
                Colour::Black => self.line(&curve, INK, 3.0, ""),
                Colour::Red => self.line(&curve, RED, 10.0, ""),
                Colour::Green => {
                    self.line(&curve, GREEN, 3.5, &dots);
                    self.cut(&curve);
                }
            }
        }
    }

    /// Two bars across the middle.
    fn cut(&mut self, curve: &[Point]) {
        let [before, [x, y], after] = [0.49, 0.5, 0.51].map(|share| along(curve, share));
        let step = self.unit / distance(before, after).max(1e-9);
        let [dx, dy] = [0, 1].map(|axis| (after[axis] - before[axis]) * step);
        for shift in [-6.0, 6.0] {
            let bar = [-11.0, 11.0].map(|it| [x + dx * shift - dy * it, y + dy * shift + dx * it]);
            self.line(&bar, GREEN, 4.0, "");
        }
    }

    fn numbers(&mut self, position: &Position, opening: Option<EdgeId>) {
        for edge in position.board().edge_ids() {
            let shares = match position.colour(edge) {
                Colour::Green => &[0.25, 0.75][..],
                _ => &[0.5, 0.4, 0.6, 0.3, 0.7],
            };
            let spots = shares
                .iter()
                .map(|&it| along(&self.curves[edge.index()], it));
            let crowding = spots.map(|spot| (self.crowding(spot, edge), spot));
            let (_, spot) = crowding
                .min_by(|a, b| a.0.total_cmp(&b.0))
                .unwrap_or_default();
            let number = edge.number().to_string();
            let radius = 6.0 + 3.5 * number.len() as f64;
            if opening == Some(edge) {
                self.circle(spot, radius + 6.0, [INK, PAPER], 2.0);
                self.text(spot, &number, 19.0, PAPER);
            } else {
                self.circle(spot, radius, [PAPER, "none"], 0.0);
                self.text(spot, &number, 16.0, SOFT_INK);
            }
        }
    }

    fn crowding(&self, spot: Point, own: EdgeId) -> f64 {
        if self.curves.len() > MOST_TIDIED {
            return 0.0;
        }
        let others = self
            .curves
            .iter()
            .enumerate()
            .filter(|it| it.0 != own.index());
        let segments = others.flat_map(|(_, curve)| curve.windows(2));
        let depths = segments.map(|it| 24.0 * self.unit - distance_to_segment(spot, it[0], it[1]));
        depths.fold(0.0, f64::max)
    }

    fn vertices(&mut self, position: &Position, points: &[Point]) {
        let board = position.board();
        let mut is_red = vec![false; points.len()];
        for end in position.edges_of(Colour::Red).flat_map(|it| board.ends(it)) {
            is_red[end as usize] = true;
        }
        for (vertex, &point) in (0..).zip(points) {
            if !board.terminals().contains(&vertex) {
                let (fill, stroke, ink) = match is_red[vertex as usize] {
                    true => (RED, RED, PAPER),
                    false => (PAPER, INK, INK),
                };
                self.circle(point, 13.0, [fill, stroke], 3.0);
                if self.curves.len() <= MOST_LABELLED {
                    self.name(point, board.name(vertex), 13.0, ink);
                }
            }
        }
        self.unit = self.unit.max(0.4);
        for terminal in board.terminals() {
            let point = points[terminal as usize];
            self.circle(point, 29.0, [PAPER, RED], 2.0);
            self.circle(point, 24.0, [RED, "none"], 0.0);
            self.name(point, board.name(terminal), 22.0, PAPER);
        }
    }

    /// A short name goes inside its circle, and a long one above it.
    fn name(&mut self, point @ [x, y]: Point, name: &str, radius: f64, ink: &str) {
        match name.chars().count() {
            0..=2 => self.text(point, name, 1.1 * radius, ink),
            _ => {
                let above = [x, y - (1.3 * radius + 10.0) * self.unit];
                let name = shortened_to(name, 16);
                let halo = format!(
                    r#"<g stroke="{PAPER}" stroke-width="{:.2}">"#,
                    5.0 * self.unit
                );
                self.sheet.add(&halo);
                self.text(above, &name, 15.0, PAPER);
                self.sheet.add("</g>");
                self.text(above, &name, 15.0, INK);
            }
        }
    }
}

/// The point that share of the way along a curve of equal steps.
fn along(curve: &[Point], share: f64) -> Point {
    let steps = share * (curve.len() - 1) as f64;
    let [from, to] = [curve[steps as usize], curve[steps as usize + 1]];
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * steps.fract())
}
