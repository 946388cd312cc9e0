//! Switches, bars and small signs.

use std::f32::consts::TAU;

use egui::{
    Align2, Color32, Mesh, Painter, Pos2, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, WidgetType,
    pos2, vec2,
};

use super::{Themed, Type, announce, focus_ring, left_text, pressable, repeats, size};
use shannon_core::text::Message;

/// Whether it was switched.
pub(crate) fn toggle(ui: &mut Ui, name: &Message, on: &mut bool) -> bool {
    let (palette, text) = (ui.palette(), ui.say(name));
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
    let response = pressable(ui, rect, id, true, WidgetType::Checkbox, &text);
    repeats(ui, rect);
    if response.clicked() {
        *on = !*on;
    }
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, *on, &text));
    let track = Align2::RIGHT_CENTER.anchor_size(rect.right_center(), vec2(42.0, 24.0));
    let slid = ui.ctx().animate_bool(id, *on);
    ui.painter()
        .rect_filled(track, 12.0, palette.rule.lerp_to_gamma(palette.ink, slid));
    let knob = pos2(track.left() + 12.0 + 18.0 * slid, track.center().y);
    let knob_colour = if *on { palette.card } else { palette.soft_ink };
    ui.painter().circle_filled(knob, 9.0, knob_colour);
    let words = rect.with_max_x(track.left() - size::GAP);
    left_text(ui, words, Type::Body, &text);
    focus_ring(ui, &response);
    response.clicked()
}

/// `done` runs from 0 to 1. The window keeps drawing for as long as the bar is shown.
pub(crate) fn progress_bar(ui: &mut Ui, name: &Message, done: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    announce(&response, WidgetType::ProgressIndicator, name);
    ui.painter().rect_filled(rect, 3.0, ui.palette().rule);
    let filled = rect.split_left_right_at_fraction(done.clamp(0.03, 1.0)).0;
    ui.painter().rect_filled(filled, 3.0, ui.palette().ink);
    ui.ctx().request_repaint();
}

/// A sign on a disc.
pub(crate) fn badge(painter: &Painter, at: Pos2, radius: f32, sign: &Message, fill: Color32) {
    let context = painter.ctx();
    let font = Type::Mark(radius * 1.2).font();
    painter.circle_filled(at, radius, fill);
    let ink = context.palette().card;
    painter.text(at, Align2::CENTER_CENTER, context.say(sign), font, ink);
}

pub(crate) fn paint_star(ui: &Ui, centre: Pos2, radius: f32, earned: bool) {
    let corner = |index: u32| {
        let reach = if index.is_multiple_of(2) {
            radius
        } else {
            radius * 0.48
        };
        centre + Vec2::angled(TAU * (index as f32 / 10.0 - 0.25)) * reach
    };
    let colour = if earned {
        ui.palette().gold
    } else {
        ui.palette().faint
    };
    if earned {
        // egui fills only convex outlines.
        let mut fan = Mesh::default();
        for index in 0..10 {
            fan.colored_vertex(corner(index), colour);
            fan.add_triangle(index, (index + 1) % 10, 10);
        }
        fan.colored_vertex(centre, colour);
        ui.painter().add(fan);
    }
    ui.painter().add(Shape::closed_line(
        (0..10).map(corner).collect(),
        Stroke::new(1.2, colour),
    ));
}
