//! Switches, choices, numbers and other small controls.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Align2, Color32, Margin, Mesh, Pos2, Rect, Response, Sense, Shape, Stroke, StrokeKind,
    TextEdit, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use super::button::pressable;
use super::{Button, Themed, Type, announce, focus_ring, paint_text, pane, size};
use crate::text::{Message, msg};

/// Whether it was switched.
pub(crate) fn toggle(ui: &mut Ui, name: &Message, on: &mut bool) -> bool {
    let (palette, text) = (ui.palette(), ui.say(name));
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL - 3.0));
    let response = pressable(ui, rect, id, true, WidgetType::Checkbox, &text);
    *on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, *on, &text));
    let track = Align2::RIGHT_CENTER.anchor_size(rect.right_center(), vec2(40.0, 22.0));
    let slid = ui.ctx().animate_bool(id, *on);
    ui.painter()
        .rect_filled(track, 11.0, palette.rule.lerp_to_gamma(palette.ink, slid));
    let knob = pos2(track.left() + 11.0 + 18.0 * slid, track.center().y);
    ui.painter()
        .circle_filled(knob, 8.0, if *on { palette.card } else { palette.soft_ink });
    let width = rect.width() - track.width() - size::GAP / 2.0;
    paint_text(
        ui,
        (rect.left_center(), Align2::LEFT_CENTER),
        width,
        Type::Body,
        palette.ink,
        &text,
    );
    focus_ring(
        ui,
        &response
            .clone()
            .with_new_rect(rect.expand2(vec2(4.0, -1.0))),
    );
    response.clicked()
}

/// One of a few, side by side. Returns whether the choice changed.
pub(crate) fn segments<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    options: &[(T, Message)],
) -> bool {
    let (palette, before) = (ui.palette(), *chosen);
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL + 2.0));
    let rule = Stroke::new(size::RULE, palette.rule);
    ui.painter().rect(
        rect,
        size::CORNER - 1.0,
        palette.paper,
        rule,
        StrokeKind::Inside,
    );
    let inner = rect.shrink(3.0);
    let texts: Vec<String> = options.iter().map(|(_, name)| ui.say(name)).collect();
    let natural = |text: &String| {
        ui.painter()
            .layout_no_wrap(text.clone(), Type::Mark(14.0).font(), palette.ink)
            .size()
            .x
    };
    let share = |text: &String| natural(text) + size::GAP;
    let unit = inner.width() / texts.iter().map(share).sum::<f32>();
    // One size for all, so that a crowded row stays even.
    let kind = Type::Mark((28.0 * unit.clamp(0.75, 1.0)).floor() / 2.0);
    let mut left = inner.left();
    for (index, (&(value, _), text)) in options.iter().zip(&texts).enumerate() {
        let cell = Rect::from_x_y_ranges(left..=left + unit * share(text), inner.y_range());
        left = cell.right();
        let response = pressable(
            ui,
            cell,
            id.with(index),
            true,
            WidgetType::RadioButton,
            text,
        );
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::RadioButton, true, value == before, text)
        });
        if response.clicked() {
            *chosen = value;
        }
        let (fill, ink) = match (value == before, response.hovered()) {
            (true, _) => (palette.ink, palette.card),
            (false, true) => (palette.rule, palette.ink),
            (false, false) => (Color32::TRANSPARENT, palette.ink),
        };
        ui.painter().rect_filled(cell, size::CORNER - 3.0, fill);
        paint_text(
            ui,
            (cell.center(), Align2::CENTER_CENTER),
            cell.width() - 6.0,
            kind,
            ink,
            text,
        );
        focus_ring(ui, &response);
    }
    *chosen != before
}

/// A named number with a button on either side. Shift takes ten steps. Returns whether it changed.
pub(crate) fn stepper(
    ui: &mut Ui,
    name: &Message,
    value: &mut u32,
    (range, step): (RangeInclusive<u32>, u32),
    spell: impl Fn(u32) -> Message,
) -> bool {
    let (palette, before) = (ui.palette(), *value);
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
    let longest = ui.say(&spell(*range.end()));
    let longest = ui
        .painter()
        .layout_no_wrap(longest, Type::Strong.font(), palette.ink);
    let gap = (longest.size().x + size::GAP).clamp(58.0, 110.0);
    let (words, controls) = rect.split_left_right_at_x(rect.right() - 2.0 * size::CONTROL - gap);
    let step = step
        * if ui.input(|input| input.modifiers.shift) {
            10
        } else {
            1
        };
    for (key, sign, anchor, next) in [
        (
            "step-down",
            "symbol-minus",
            Align2::LEFT_CENTER,
            before.saturating_sub(step),
        ),
        (
            "step-up",
            "symbol-plus",
            Align2::RIGHT_CENTER,
            before.saturating_add(step),
        ),
    ] {
        let next = next.clamp(*range.start(), *range.end());
        let square = anchor.align_size_within_rect(Vec2::splat(size::CONTROL), controls);
        let button = Button::new(msg!(key, name = name.clone()))
            .symbol(msg!(sign))
            .small();
        if button
            .enabled(next != before)
            .show(&mut pane(ui, id.with(key), square))
        {
            *value = next;
        }
    }
    let at = (words.left_center(), Align2::LEFT_CENTER);
    paint_text(
        ui,
        at,
        words.width() - 4.0,
        Type::Body,
        palette.ink,
        &ui.say(name),
    );
    let at = (controls.center(), Align2::CENTER_CENTER);
    paint_text(
        ui,
        at,
        gap,
        Type::Strong,
        palette.ink,
        &ui.say(&spell(*value)),
    );
    *value != before
}

pub(crate) fn text_field(ui: &mut Ui, name: &Message, text: &mut String) -> Response {
    let name = ui.say(name);
    let field = TextEdit::singleline(text)
        .hint_text(&name)
        .margin(Margin::symmetric(10, 7));
    let response = ui.add(field.desired_width(f32::INFINITY));
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_label(name));
    response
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
