//! The transport buttons, and a strip that shows who wins with best play after each move.

use bevy_egui::egui::FocusDirection;
use bevy_egui::egui::{Align2, Key, Rect, Sense, Stroke, StrokeKind, Ui, WidgetType, pos2, vec2};

use super::reel::Reel;
use crate::ai::review::Review;
use crate::app::theme::takes_keys;
use crate::app::theme::{
    Button, Themed, Type, announce, card, label, paint_text, pane, progress_bar, row, shortcut,
    size,
};
use crate::app::view::pen::badge;
use crate::rules::{Kind, Outcome, Side};
use crate::text::msg;

pub(super) const HEIGHT: f32 = 96.0;
const TRANSPORT: f32 = 276.0;
/// From the middle of the strip to the middle of a side's lane.
const LANE: f32 = 14.0;

pub(super) fn show(ui: &mut Ui, reel: &mut Reel, review: Option<&Review>, progress: f32) {
    card(ui, |ui| {
        let (_, inside) = ui.allocate_space(vec2(ui.available_width(), HEIGHT - 26.0));
        let (buttons, strip) = inside.split_left_right_at_x(inside.left() + TRANSPORT);
        transport(&mut pane(ui, "transport", buttons), reel);
        let strip = name_lanes(
            ui,
            strip.with_min_x(strip.left() + size::GAP),
            reel.state().kind(),
        );
        draw_strip(ui, strip, reel, review);
        if progress < 1.0 {
            progress_bar(
                &mut pane(ui, "progress", strip),
                &msg!("timeline"),
                progress,
            );
        }
    });
}

fn transport(ui: &mut Ui, reel: &mut Reel) {
    label(ui, Type::Caption, &msg!("timeline"));
    ui.add_space(size::GAP / 2.0);
    // The arrows step through the game, so they must not move the focus as well.
    if takes_keys(ui)
        && ui.input(|input| input.key_pressed(Key::ArrowLeft) || input.key_pressed(Key::ArrowRight))
    {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    let free = ui.memory(|memory| memory.focused().is_none());
    let [first, back, play, on, last, speed] = &mut row(ui, size::BUTTON);
    let button = |name: &'static str| {
        Button::new(msg!(format!("replay-{name}"))).symbol(msg!(format!("symbol-{name}")))
    };
    button("first")
        .key(Key::Home)
        .show(first)
        .then(|| reel.seek(0));
    let back_pressed = button("back").response(back).clicked();
    let toggled = button(if reel.is_playing() { "pause" } else { "play" })
        .filled(true)
        .show(play);
    (toggled || (free && shortcut(ui, Key::Space))).then(|| reel.toggle());
    let on_pressed = button("on").response(on).clicked();
    let presses = |key| std::iter::from_fn(|| shortcut(ui, key).then_some(())).count();
    let (backwards, onwards) = (
        presses(Key::ArrowLeft) + usize::from(back_pressed),
        presses(Key::ArrowRight) + usize::from(on_pressed),
    );
    (backwards + onwards > 0).then(|| reel.seek((reel.at() + onwards).saturating_sub(backwards)));
    button("last")
        .key(Key::End)
        .show(last)
        .then(|| reel.seek(reel.len()));
    let pace = msg!(
        if reel.speed() < 1.0 {
            "symbol-half-speed"
        } else {
            "symbol-speed"
        },
        speed = f64::from(reel.speed())
    );
    Button::new(msg!("replay-speed"))
        .symbol(pace)
        .key(Key::S)
        .show(speed)
        .then(|| reel.change_speed());
}

/// Returns what is left of the strip.
fn name_lanes(ui: &Ui, strip: Rect, kind: Kind) -> Rect {
    let mut right = strip.left();
    for (side, lane) in Side::BOTH.into_iter().zip([-LANE, LANE]) {
        let at = (
            strip.left_center() + vec2(size::GAP / 2.0, lane),
            Align2::LEFT_CENTER,
        );
        let (colour, name) = (
            ui.palette().side(kind, side),
            ui.say(&kind.side_label(side)),
        );
        right =
            right.max(paint_text(ui, at, strip.width(), Type::Mark(12.0), colour, &name).right());
    }
    strip.with_min_x(right + size::GAP)
}

/// Red's cells ride high and Green's low, so that the strip reads in grey too.
fn draw_strip(ui: &Ui, strip: Rect, reel: &mut Reel, review: Option<&Review>) {
    let (palette, painter, kind) = (ui.palette(), ui.painter(), reel.state().kind());
    let pitch = (strip.width() / (reel.len() + 1) as f32).min(64.0);
    let response = ui.interact(strip, ui.id().with("strip"), Sense::CLICK | Sense::DRAG);
    announce(&response, WidgetType::Slider, &msg!("timeline"));
    if let Some(pointer) = response.interact_pointer_pos() {
        reel.seek(((pointer.x - strip.left()) / pitch) as usize);
    }
    let column = |at: usize| {
        Rect::from_min_size(
            pos2(strip.left() + pitch * at as f32, strip.top()),
            vec2(pitch, strip.height()),
        )
    };
    let in_game = reel.refuted().unwrap_or(reel.len());
    let value = |at: usize| review.and_then(|it| it.values.get(at.min(in_game)).copied());
    let lane = |at: usize| match value(at) {
        Some(Outcome::Win(Side::Red)) => -1.0,
        Some(Outcome::Win(Side::Green)) => 1.0,
        _ => 0.0,
    };
    let cell = |at: usize, lane: f32| {
        let width = if pitch > 8.0 {
            pitch - (pitch / 8.0).min(6.0)
        } else {
            pitch + 0.5
        };
        Rect::from_center_size(
            column(at).center() + vec2(0.0, LANE * lane),
            vec2(width, size::LINE),
        )
    };
    for at in 0..=reel.len() {
        let colour = value(at).map_or(palette.soft_ink, |it| palette.outcome(kind, it));
        let (fill, ink) = if at > in_game {
            (palette.card, colour)
        } else {
            (colour, palette.card)
        };
        let corner = if pitch > 8.0 { 4.0 } else { 0.0 };
        painter.rect(
            cell(at, lane(at)),
            corner,
            fill,
            Stroke::new(size::RULE, colour),
            StrokeKind::Inside,
        );
        if pitch > 17.0 {
            paint_text(
                ui,
                (cell(at, lane(at)).center(), Align2::CENTER_CENTER),
                pitch,
                Type::Mark(12.0),
                ink,
                &at.to_string(),
            );
        }
    }
    for &number in review
        .iter()
        .flat_map(|it| &it.mistakes)
        .filter(|&&number| number <= in_game)
    {
        let free_lane = if lane(number) == 0.0 {
            1.7
        } else {
            -lane(number)
        };
        badge(
            painter,
            cell(number, free_lane).center(),
            size::STAR,
            &ui.say(&msg!("symbol-bad")),
            palette.ink,
        );
    }
    let frame = column(reel.at()).expand2(vec2(if pitch < 8.0 { 2.0 } else { 0.0 }, -2.0));
    painter.rect_stroke(
        frame,
        7.0,
        Stroke::new(size::RIM, palette.ink),
        StrokeKind::Middle,
    );
}
