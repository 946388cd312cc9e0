//! A week of dailies as seven discs, with the way to earlier weeks.

use egui::{Align2, Key, Rect, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use crate::app::theme::{
    Button, Themed, Type, badge, cells, centred_text, focus_ring, paint_text, pane, pressable, size,
};
use crate::app::words;
use shannon_core::progress::puzzles::Dailies;
use shannon_core::puzzles::Day;
use shannon_core::text::msg;

const DAYS_HEIGHT: f32 = 58.0;
const DISC: f32 = 16.0;
pub(super) const HEIGHT: f32 = size::CONTROL + DAYS_HEIGHT + 4.0;

/// `caption` writes between the two arrows. Returns the day that was asked for.
pub(super) fn show(
    ui: &mut Ui,
    chosen: Day,
    today: Day,
    dailies: &Dailies,
    caption: impl FnOnce(&mut Ui, Rect),
) -> Option<Day> {
    let whole = ui.max_rect();
    let (top, days) = whole.split_top_bottom_at_y(whole.bottom() - DAYS_HEIGHT);
    let top = top.with_max_y(top.top() + size::CONTROL);
    caption(ui, top.shrink2(vec2(size::CONTROL, 0.0)));
    let monday = chosen.plus(-i32::from(chosen.weekday()));
    let mut asked = None;
    for (side, name, key, step) in [
        (Align2::LEFT_CENTER, "back", Key::PageUp, -7),
        (Align2::RIGHT_CENTER, "on", Key::PageDown, 7),
    ] {
        let square = side.align_size_within_rect(Vec2::splat(size::CONTROL), top);
        let button = Button::link(msg!(format!("week-{name}")))
            .symbol(msg!(format!("symbol-{name}")))
            .enabled(monday.plus(step) <= today);
        let place = &mut pane(ui, name, square);
        if button.key(key).repeating().show(place) {
            asked = Some(chosen.plus(step).min(today));
        }
    }
    for (weekday, cell) in (0..).zip(cells(days, 7, 0.0)) {
        let day = monday.plus(weekday);
        if show_day(ui, cell, day, [chosen, today], dailies) {
            asked = Some(day);
        }
    }
    asked
}

/// Whether it was pressed.
fn show_day(ui: &Ui, cell: Rect, day: Day, [chosen, today]: [Day; 2], dailies: &Dailies) -> bool {
    let (palette, result) = (ui.palette(), dailies.of(day));
    let name = match result.is_solved() {
        true => ui.say(&msg!("day-solved", day = words::day(day))),
        false => ui.say(&words::day(day)),
    };
    let (role, has_come) = (WidgetType::RadioButton, day <= today);
    let response = pressable(ui, cell, ui.id().with(day.weekday()), has_come, role, &name);
    response.widget_info(|| WidgetInfo::selected(role, has_come, day == chosen, &name));
    let centre = cell.center_top() + vec2(0.0, DISC + 4.0);
    if result.is_solved() {
        let tick = msg!("symbol-good");
        badge(ui.painter(), centre, DISC, &tick, palette.green);
    } else {
        let (fill, ink) = match has_come {
            true => (palette.card, palette.ink),
            false => (palette.paper, palette.faint),
        };
        let rim = Stroke::new(size::RULE, palette.rule);
        ui.painter().circle(centre, DISC, fill, rim);
        let disc = Rect::from_center_size(centre, Vec2::splat(2.0 * DISC));
        let number = day.ymd().2.to_string();
        centred_text(ui, disc, Type::Tag.tinted(ink), &number);
    }
    if day == chosen || response.hovered() && has_come {
        let width = if day == chosen { size::RIM } else { size::RULE };
        let ring = Stroke::new(width, palette.ink);
        ui.painter().circle_stroke(centre, DISC + 2.0, ring);
    }
    let letter = ui.say(&msg!("weekday-letter", weekday = day.weekday()));
    paint_text(
        ui,
        cell,
        Align2::CENTER_BOTTOM,
        Type::Note,
        palette.soft_ink,
        &letter,
    );
    focus_ring(ui, &response);
    response.clicked()
}
