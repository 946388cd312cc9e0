//! Arrows and labelled nodes, for digraphs and game trees.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind};

use super::curve::Curve;
use crate::app::theme::{Type, paint_text};

/// From one centre to another, bowed to its left by `bow` points.
pub(crate) fn arc(from: Pos2, to: Pos2, bow: f32) -> Curve {
    let aside = (to - from).normalized().rot90() * bow;
    let steps = if bow == 0.0 { 1 } else { 16 };
    let at = |step| {
        let along = step as f32 / steps as f32;
        from.lerp(to, along) + aside * 4.0 * along * (1.0 - along)
    };
    Curve((0..=steps).map(at).collect())
}

/// Its head stops `clearance` short of the end, at the rim of the node there.
pub(crate) fn arrow(painter: &Painter, curve: Curve, clearance: f32, stroke: Stroke) {
    let (length, head) = (curve.length(), 4.0 + 2.0 * stroke.width);
    let (tip, along) = curve.at((length - clearance).max(0.0));
    let wing = |side: f32| tip - along * head + along.rot90() * side * head * 0.42;
    let shaft = (length - clearance - head / 2.0).max(0.0) / length.max(1.0);
    painter.add(Shape::line(curve.part(shaft).0, stroke));
    let corners = vec![tip, wing(-1.0), wing(1.0)];
    painter.add(Shape::convex_polygon(corners, stroke.color, Stroke::NONE));
}

#[derive(Clone, Copy)]
pub(crate) struct NodeStyle {
    pub(crate) square: bool,
    pub(crate) fill: Color32,
    pub(crate) rim: Stroke,
    pub(crate) ink: Color32,
}

impl NodeStyle {
    pub(crate) fn draw(self, painter: &Painter, rect: Rect, text: &str) {
        const LEAST_LABELLED: f32 = 17.0;
        if !painter.clip_rect().intersects(rect) {
            return;
        }
        let corner = rect.height() * if self.square { 0.16 } else { 0.5 };
        painter.rect(rect, corner, self.fill, self.rim, StrokeKind::Middle);
        if rect.height() >= LEAST_LABELLED {
            let kind = Type::Mark(rect.height() * 0.44);
            let line = Rect::from_center_size(rect.center(), [rect.width(), 0.0].into());
            paint_text(painter, line, Align2::CENTER_CENTER, kind, self.ink, text);
        }
    }
}
