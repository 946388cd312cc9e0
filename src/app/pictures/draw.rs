//! Draws a picture, finished or while it fills.

use std::f32::consts::TAU;

use egui::emath::Rot2;
use egui::epaint::tessellator::path::rounded_rectangle;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::BoardPicture;
use super::patch::{Form, Patch};
use crate::app::theme::{Themed, size};

/// The width of a line, as a share of the picture's radius.
const LINE: f32 = 0.016;

/// The outline of a picture's sky and ground.
#[derive(Clone, Copy)]
pub(crate) enum Frame {
    Disc(Pos2, f32),
    Card(Rect),
}

/// Where a picture's points fall on the screen.
#[derive(Clone, Copy)]
pub(crate) struct Placing {
    /// Of the point (0, 0).
    origin: Pos2,
    scale: f32,
    /// Clockwise, in radians.
    angle: f32,
}

impl Frame {
    fn outline(self) -> Vec<Pos2> {
        let mut outline = Vec::new();
        match self {
            Self::Disc(centre, radius) => {
                let angles = (0..64_u8).map(|step| TAU * f32::from(step) / 64.0);
                outline.extend(angles.map(|angle| centre + Vec2::angled(angle) * radius));
            }
            Self::Card(rect) => rounded_rectangle(&mut outline, rect, (2.0 * size::CORNER).into()),
        }
        outline
    }
}

impl Placing {
    fn point(self, at: Pos2) -> Pos2 {
        self.origin + Rot2::from_angle(self.angle) * vec2(at.x, -at.y) * self.scale
    }

    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        Self {
            origin: self.origin.lerp(other.origin, share),
            scale: self.scale + (other.scale - self.scale) * share,
            angle: self.angle + (other.angle - self.angle) * share,
        }
    }
}

impl BoardPicture {
    /// The largest card that suits it, in the middle of this room.
    pub(crate) fn card_in(&self, room: Rect) -> Frame {
        let widest = (1.15 * self.bounds.aspect_ratio()).max(1.3) * room.height();
        let most = vec2(widest, 1.25 * room.width());
        Frame::Card(Rect::from_center_size(room.center(), room.size().min(most)))
    }

    pub(crate) fn fitted(&self, frame: Frame) -> Placing {
        let (centre, scale) = match frame {
            Frame::Disc(centre, radius) => (centre, 0.9 * radius / self.radius),
            Frame::Card(rect) => {
                let scales = rect.size() / self.bounds.size();
                (rect.center(), 0.86 * scales.min_elem())
            }
        };
        let middle = self.bounds.center();
        Placing {
            origin: centre - vec2(middle.x, -middle.y) * scale,
            scale,
            angle: 0.0,
        }
    }

    /// Exactly over its board, whose points (0, 0) and (1, 0) are at these places.
    pub(crate) fn over_board(&self, [origin, unit]: [Pos2; 2]) -> Placing {
        Placing {
            origin,
            scale: origin.distance(unit),
            angle: (unit - origin).angle() + self.turn,
        }
    }

    pub(crate) fn draw(&self, painter: &Painter, frame: Frame) {
        self.draw_filling(painter, frame, self.fitted(frame), 1.0);
    }

    /// As `done` runs from 0 to 1 come the sky, the cells one by one, and the touches.
    pub(crate) fn draw_filling(&self, painter: &Painter, frame: Frame, place: Placing, done: f32) {
        let brush = |opacity: f32| {
            let mut painter = painter.clone();
            painter.multiply_opacity(opacity);
            Brush {
                is_night: painter.ctx().is_dark(),
                line: (LINE * self.radius * place.scale).clamp(0.8, 3.5),
                painter,
                place,
            }
        };
        let stage = |from: f32, to: f32| ((done - from) / (to - from)).clamp(0.0, 1.0);
        self.draw_backdrop(&brush(stage(0.0, 0.3)), frame);
        brush(stage(0.55, 0.85)).patches(&self.behind);
        let (full, count) = (brush(1.0), self.cells.len() + self.lenses.len());
        for (order, cell) in self.cells.iter().chain(&self.lenses).enumerate() {
            let start = 0.1 + 0.45 * order as f32 / count as f32;
            full.patch(cell, 1.0 - (1.0 - stage(start, start + 0.2)).powi(3));
        }
        let ink = self.edge_paint.colour(full.is_night);
        for edge in &self.edges {
            let line = Vec::from_iter(edge.iter().map(|&it| place.point(it)));
            full.stroke(&line, Stroke::new(full.line, ink), true);
        }
        brush(stage(0.7, 1.0)).patches(&self.touches);
    }

    fn draw_backdrop(&self, brush: &Brush, frame: Frame) {
        let fill = |outline, colour| {
            let shape = Shape::convex_polygon(outline, colour, Stroke::NONE);
            brush.painter.add(shape);
        };
        fill(frame.outline(), self.sky.colour(brush.is_night));
        if let Some((paint, horizon)) = self.ground {
            let level = self.fitted(frame).point(pos2(0.0, horizon)).y;
            fill(below(&frame.outline(), level), paint.colour(brush.is_night));
        }
    }
}

/// The part of a convex outline that lies under this level of the screen.
fn below(outline: &[Pos2], level: f32) -> Vec<Pos2> {
    let mut part = Vec::new();
    for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        if from.y > level {
            part.push(from);
        }
        if (from.y > level) != (to.y > level) {
            part.push(from.lerp(to, (level - from.y) / (to.y - from.y)));
        }
    }
    part
}

struct Brush {
    painter: Painter,
    place: Placing,
    is_night: bool,
    line: f32,
}

impl Brush {
    fn patches(&self, patches: &[Patch]) {
        patches.iter().for_each(|patch| self.patch(patch, 1.0));
    }

    /// It grows from its middle, to its whole size at 1.
    fn patch(&self, patch: &Patch, grown: f32) {
        let colour = patch.paint.colour(self.is_night);
        if grown == 0.0 || colour == Color32::TRANSPARENT {
            return;
        }
        let (middle, ink) = (patch.middle(), patch.ink.map(|it| it.colour(self.is_night)));
        let place = |&point: &Pos2| self.place.point(middle.lerp(point, grown));
        let points = Vec::from_iter(patch.points.iter().map(place));
        match patch.form {
            Form::Area(ref triangles) => {
                let mut mesh = Mesh {
                    indices: triangles.clone(),
                    ..Mesh::default()
                };
                for &point in &points {
                    mesh.colored_vertex(point, colour);
                }
                self.painter.add(mesh);
                // A mesh has a jagged rim, which even a hairline smooths.
                let rim = match ink {
                    Some(ink) => Stroke::new(0.8 * self.line, ink),
                    None => Stroke::new(0.8, colour),
                };
                self.painter.add(Shape::closed_line(points, rim));
            }
            Form::Stroke { width, is_smooth } => {
                let width = width * self.place.scale;
                let outline = ink.map(|ink| Stroke::new(width + 1.6 * self.line, ink));
                for stroke in outline.into_iter().chain([Stroke::new(width, colour)]) {
                    self.stroke(&points, stroke, is_smooth);
                }
            }
        }
    }

    /// With round ends and round corners.
    fn stroke(&self, points: &[Pos2], stroke: Stroke, is_smooth: bool) {
        if !is_smooth {
            for piece in points.windows(2) {
                self.stroke(piece, stroke, true);
            }
            return;
        }
        self.painter.add(Shape::line(points.to_vec(), stroke));
        if stroke.width > 1.5 {
            for &end in [points.first(), points.last()].into_iter().flatten() {
                (self.painter).circle_filled(end, stroke.width / 2.0, stroke.color);
            }
        }
    }
}
