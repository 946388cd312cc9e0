//! Draws edges, vertices and marks, for the live board, the editor and thumbnails alike.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2};

use super::curve::Curve;
use super::sketch::{Sketch, Viewpoint};
use crate::app::theme::{Palette, Themed, Type, size};
use crate::rules::switching::{Board, Colour};
use crate::text::printable;

pub(crate) struct Pen<'a> {
    pub(crate) painter: Painter,
    pub(crate) palette: &'static Palette,
    pub(crate) sketch: &'a Sketch,
    /// All sizes are multiplied by this.
    pub(crate) unit: f32,
    /// Draws everything in one faint colour.
    pub(crate) faded: bool,
    view: Viewpoint,
    centre: Pos2,
}

impl<'a> Pen<'a> {
    pub(crate) fn new(ui: &Ui, rect: Rect, sketch: &'a Sketch, view: Viewpoint) -> Self {
        Self {
            painter: ui.painter_at(rect),
            palette: ui.palette(),
            unit: sketch.roominess(view.scale),
            faded: false,
            centre: rect.center(),
            sketch,
            view,
        }
    }

    pub(crate) fn point(&self, vertex: u32) -> Pos2 {
        self.view
            .project(self.centre, self.sketch.points[vertex as usize])
    }

    pub(crate) fn curve(&self, edge: usize) -> Curve {
        Curve(
            self.sketch.curves[edge]
                .iter()
                .map(|&it| self.view.project(self.centre, it))
                .collect(),
        )
    }

    /// For what must catch the eye however crowded the board: it shrinks only so far.
    pub(crate) fn noticeable(&self, width: f32) -> f32 {
        width * (0.3 / self.unit).max(1.0)
    }

    fn tone(&self, colour: Color32) -> Color32 {
        if self.faded {
            self.palette.faint
        } else {
            colour
        }
    }

    pub(crate) fn stroke(&self, curve: Curve, width: f32, colour: Color32) {
        let stroke = Stroke::new((width * self.unit).max(1.0), self.tone(colour));
        self.painter.add(match curve.0[..] {
            [from, to] => Shape::line_segment([from, to], stroke),
            _ => Shape::line(curve.0, stroke),
        });
    }

    pub(crate) fn dot(&self, at: Pos2, radius: f32, colour: Color32) {
        self.painter
            .circle_filled(at, (radius * self.unit).max(0.7), self.tone(colour));
    }

    /// A wide pale band with round ends, to go under an edge.
    pub(crate) fn band(&self, edge: usize, width: f32, colour: Color32) {
        let curve = self.curve(edge);
        for end in [curve.0.first(), curve.0.last()].into_iter().flatten() {
            self.dot(*end, width / 2.0, colour);
        }
        self.stroke(curve, width, colour);
    }

    pub(crate) fn beads(&self, curve: &Curve, step: f32, radius: f32, colour: Color32) {
        for (at, _) in curve.beads((step * self.unit).max(3.5), 0.5) {
            self.dot(at, radius, colour);
        }
    }

    /// `drawn` runs from 0 to 1 while a move draws itself.
    pub(crate) fn edge(&self, curve: Curve, colour: Colour, drawn: f32) {
        let palette = self.palette;
        if colour == Colour::Black || drawn < 1.0 {
            let fading = if colour == Colour::Green {
                1.0 - drawn
            } else {
                1.0
            };
            self.stroke(
                Curve(curve.0.clone()),
                size::BLACK_EDGE,
                palette.ink.gamma_multiply(fading),
            );
        }
        match colour {
            Colour::Black => {}
            Colour::Red => self.stroke(
                curve.part(drawn),
                self.noticeable(size::RED_EDGE),
                palette.red,
            ),
            Colour::Green => {
                let (middle, gap) = (curve.middle(), 1.3 * size::CUT_MARK * self.unit);
                let dots = curve.beads((size::DOT_STEP * self.unit).max(3.5), 0.5);
                for (at, _) in dots.filter(|(at, _)| at.distance(middle) > gap) {
                    self.dot(at, size::DOT, palette.green);
                }
                self.cut_mark(&curve, drawn, palette.green);
            }
        }
    }

    pub(crate) fn cut_mark(&self, curve: &Curve, grown: f32, colour: Color32) {
        let (middle, along) = curve.at(curve.length() / 2.0);
        let across = along.rot90() * (size::CUT_MARK * self.unit).max(2.5) * grown;
        for side in [-1.0, 1.0] {
            let at = middle + along * side * (0.65 * size::CUT_MARK * self.unit).max(1.3);
            self.stroke(Curve(vec![at - across, at + across]), 4.0, colour);
            for end in [at - across, at + across]
                .into_iter()
                .filter(|_| self.unit > 0.4)
            {
                self.dot(end, 2.0, colour);
            }
        }
    }

    pub(crate) fn vertex(&self, vertex: u32, colour: Colour) {
        let at = self.point(vertex);
        if colour == Colour::Red {
            return self.dot(at, size::VERTEX, self.palette.red);
        }
        // A stroke, since a thin ring is lost between the smoothed edges of two discs.
        let ring = Stroke::new(
            (size::BLACK_EDGE * self.unit).max(1.2),
            self.tone(self.palette.ink),
        );
        let hole = size::VERTEX * self.unit - ring.width;
        if hole > 1.0 {
            self.painter.circle(at, hole, self.palette.card, ring);
        } else {
            self.dot(at, size::VERTEX, self.palette.ink);
        }
    }

    fn terminal_radius(&self) -> f32 {
        (size::TERMINAL * self.unit).max(size::SMALLEST_TERMINAL)
    }

    pub(crate) fn terminals(&self) {
        let (palette, radius) = (self.palette, self.terminal_radius());
        for (vertex, letter) in self.sketch.terminals.into_iter().zip(["A", "B"]) {
            let at = self.point(vertex);
            self.painter.circle(
                at,
                radius * 1.2,
                palette.paper,
                Stroke::new(radius / 12.0, palette.red),
            );
            self.painter.circle_filled(at, radius, palette.red);
            let font = Type::Mark(radius * 0.55 + 8.0).font();
            self.painter
                .text(at, Align2::CENTER_CENTER, letter, font, palette.card);
        }
    }

    pub(crate) fn badge(&self, at: Pos2, sign: &str, fill: Color32) {
        badge(
            &self.painter,
            at,
            (size::BADGE * self.unit).max(7.0),
            sign,
            fill,
        );
    }

    /// Small words on a scrap of card, legible over any line.
    pub(crate) fn tag(&self, at: Pos2, anchor: Align2, text: String) {
        if self.painter.clip_rect().contains(at) {
            let font = Type::Mark(9.0 + 4.0 * self.unit).font();
            let galley = self
                .painter
                .layout_no_wrap(text, font, self.palette.soft_ink);
            let rect = anchor.anchor_size(at, galley.size());
            let room = self.painter.clip_rect();
            let overhang =
                (room.min - rect.min).max(Vec2::ZERO) + (room.max - rect.max).min(Vec2::ZERO);
            let rect = rect.translate(overhang);
            self.painter
                .rect_filled(rect.expand2(Vec2::new(3.0, 0.5)), 5.0, self.palette.card);
            self.painter.galley(rect.min, galley, self.palette.soft_ink);
        }
    }

    /// Whether tags would do more good than harm at this zoom.
    pub(crate) fn has_room_for_tags(&self) -> bool {
        self.unit > 0.28
    }

    /// Each on the side of its vertex that is farthest from any edge.
    pub(crate) fn vertex_names(&self, board: &Board) {
        const SIDES: [(Vec2, Align2); 8] = [
            (Vec2::new(0.71, -0.71), Align2::LEFT_BOTTOM),
            (Vec2::new(-0.71, -0.71), Align2::RIGHT_BOTTOM),
            (Vec2::new(0.71, 0.71), Align2::LEFT_TOP),
            (Vec2::new(-0.71, 0.71), Align2::RIGHT_TOP),
            (Vec2::UP, Align2::CENTER_BOTTOM),
            (Vec2::DOWN, Align2::CENTER_TOP),
            (Vec2::RIGHT, Align2::LEFT_CENTER),
            (Vec2::LEFT, Align2::RIGHT_CENTER),
        ];
        if !self.has_room_for_tags() {
            return;
        }
        let mut crowding = vec![[-1.0_f32; SIDES.len()]; board.vertex_count()];
        for [one, other] in board.edge_ids().map(|edge| board.ends(edge)) {
            for (from, to) in [(one, other), (other, one)] {
                let along = (self.point(to) - self.point(from)).normalized();
                for (worst, (side, _)) in crowding[from as usize].iter_mut().zip(SIDES) {
                    *worst = worst.max(along.dot(side));
                }
            }
        }
        for (vertex, crowding) in (0..).zip(crowding) {
            let terminal = self.sketch.terminals.iter().position(|&it| it == vertex);
            if terminal.is_some_and(|it| board.name(vertex) == ["A", "B"][it]) {
                continue;
            }
            let radius =
                terminal.map_or(size::VERTEX * self.unit, |_| 1.2 * self.terminal_radius());
            let freest = crowding.iter().zip(SIDES).min_by(|a, b| a.0.total_cmp(b.0));
            let (side, anchor) = freest.map_or(SIDES[0], |it| it.1);
            let name = printable(board.name(vertex)).chars().take(24).collect();
            self.tag(self.point(vertex) + side * (radius + 4.0), anchor, name);
        }
    }
}

/// A sign on a disc.
pub(crate) fn badge(painter: &Painter, at: Pos2, radius: f32, sign: &str, fill: Color32) {
    let font = Type::Mark(radius * 1.2).font();
    painter.circle_filled(at, radius, fill);
    painter.text(
        at,
        Align2::CENTER_CENTER,
        sign,
        font,
        painter.ctx().palette().card,
    );
}
