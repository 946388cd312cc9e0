//! A small picture of a knot.

use egui::{Color32, Painter, Rect, Stroke, vec2};

use shannon_core::games::switching::ties::Knot;

/// One that has no name has no drawing either, and gets two linked rings.
pub(crate) fn paint_knot(painter: &Painter, rect: Rect, knot: &Knot, ink: Color32) {
    let half = 0.42 * rect.size().min_elem();
    let stroke = Stroke::new((half / 11.0).max(1.2), ink);
    let Some((network, points)) = knot.drawing() else {
        for side in [-1.0, 1.0] {
            painter.circle_stroke(
                rect.center() + vec2(0.38 * side * half, 0.0),
                0.62 * half,
                stroke,
            );
        }
        return;
    };
    let place = |vertex: u32| {
        let [x, y] = points[vertex as usize];
        rect.center() + vec2(x as f32, -y as f32) * half
    };
    for ends in network.edges {
        painter.line_segment(ends.map(place), stroke);
    }
    for vertex in 0..network.size as u32 {
        painter.circle_filled(place(vertex), 1.9 * stroke.width, ink);
    }
}
