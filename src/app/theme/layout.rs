//! Panes, rows, grids and cards.

use std::fmt::Debug;
use std::hash::Hash;

use egui::style::ScrollAnimation;
use egui::{
    Align, Color32, Context, Frame, Layout, Painter, Rect, ScrollArea, Stroke, StrokeKind, Ui,
    UiBuilder, Vec2, vec2,
};

use super::{Themed, size};

/// A column in a given place, apart from the flow of its parent.
pub(crate) fn pane(ui: &mut Ui, name: impl Hash + Debug, rect: Rect) -> Ui {
    let builder = UiBuilder::new()
        .id(ui.id().with(("pane", name)))
        .max_rect(rect)
        .layout(Layout::top_down(Align::Min));
    ui.new_child(builder)
}

/// Equal rectangles side by side, with a gap between them.
pub(crate) fn cells(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (rect.width() + gap) / count as f32;
    (0..count).map(move |index| {
        let corner = rect.min + vec2(pitch * index as f32, 0.0);
        Rect::from_min_size(corner, vec2(pitch - gap, rect.height()))
    })
}

/// A row of equal controls.
pub(crate) fn row<const N: usize>(ui: &mut Ui) -> [Ui; N] {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
    let cells: Vec<Rect> = cells(rect, N, size::GAP).collect();
    std::array::from_fn(|index| pane(ui, (id, index), cells[index]))
}

/// Scrolls only where its content is taller than the room left. Returns the content's height.
pub(crate) fn scroll(ui: &mut Ui, content: impl FnOnce(&mut Ui)) -> f32 {
    let area = ScrollArea::vertical()
        .auto_shrink([false, true])
        .min_scrolled_height(0.0);
    area.show(ui, content).content_size.y
}

/// Scrolling cells of at least this size. Only those in sight, and a row either way, cost anything.
pub(crate) fn grid(
    ui: &mut Ui,
    count: usize,
    least: Vec2,
    scroll_to: Option<usize>,
    mut cell: impl FnMut(&mut Ui, usize, Rect),
) {
    let area = ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    area.show_viewport(ui, |ui, in_sight| {
        let room = ui.available_width();
        let columns = (((room + size::GAP) / (least.x + size::GAP)) as usize).max(1);
        let pitch = vec2((room + size::GAP) / columns as f32, least.y + size::GAP);
        let corner = ui.max_rect().min;
        let height = count.div_ceil(columns) as f32 * pitch.y - size::GAP;
        ui.set_min_size(vec2(room, height.max(0.0)));
        let rect = |index: usize| {
            let place = vec2((index % columns) as f32, (index / columns) as f32) * pitch;
            Rect::from_min_size(corner + place, pitch - Vec2::splat(size::GAP))
        };
        if let Some(index) = scroll_to {
            ui.scroll_to_rect_animation(rect(index), Some(Align::Center), ScrollAnimation::none());
        }
        let first = ((in_sight.top() / pitch.y) as usize).saturating_sub(1);
        let last = (in_sight.bottom() / pitch.y) as usize + 2;
        for index in first * columns..count.min(last * columns) {
            cell(ui, index, rect(index));
        }
    });
}

pub(crate) fn card<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    card_with_rim(ui, ui.palette().rule, content)
}

pub(crate) fn card_with_rim<R>(ui: &mut Ui, rim: Color32, content: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = card_frame(ui.ctx(), rim).inner_margin(vec2(size::PADDING, 10.0));
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = size::GAP / 2.0;
        content(ui)
    });
    shown.inner
}

/// The face of a card, for what is laid out by hand.
pub(crate) fn paint_card(painter: &Painter, rect: Rect) {
    let palette = painter.ctx().palette();
    let rim = Stroke::new(size::RULE, palette.rule);
    painter.rect(rect, size::CORNER, palette.card, rim, StrokeKind::Inside);
}

pub(super) fn card_frame(context: &Context, rim: Color32) -> Frame {
    let palette = context.palette();
    let width = if rim == palette.rule {
        size::RULE
    } else {
        size::RIM
    };
    Frame::new()
        .fill(palette.card)
        .stroke(Stroke::new(width, rim))
        .corner_radius(size::CORNER)
}
