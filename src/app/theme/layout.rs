//! Pages, cards, rows and dialogs.

use bevy_egui::egui::{
    Align, Align2, Color32, Context, Frame, Id, Key, LayerId, Layout, Modal, Rect, ScrollArea,
    Stroke, Ui, UiBuilder, Vec2, vec2,
};

use super::{Button, Themed, Type, label, paint_text, shortcut, size};
use crate::text::{Message, msg};

/// The whole window inside its margins, and the width that a side panel takes on it.
pub(crate) fn page(context: &Context, name: &str) -> (Ui, f32) {
    let window = context.viewport_rect();
    let (margin, panel) = if window.width() < size::ROOMY_WIDTH {
        (size::TIGHT_MARGIN, size::TIGHT_PANEL)
    } else {
        (size::MARGIN, size::PANEL)
    };
    let builder = UiBuilder::new()
        .layer_id(LayerId::background())
        .max_rect(window.shrink(margin));
    let mut ui = Ui::new(context.clone(), Id::new(name), builder);
    ui.set_clip_rect(window);
    (ui, panel)
}

/// A column in a given place, apart from the flow of its parent.
pub(crate) fn pane(ui: &mut Ui, name: impl std::hash::Hash + std::fmt::Debug, rect: Rect) -> Ui {
    let id = ui.id().with(("pane", name));
    ui.new_child(
        UiBuilder::new()
            .id(id)
            .max_rect(rect)
            .layout(Layout::top_down(Align::Min)),
    )
}

/// A side panel: room for cards, above two rows of buttons.
pub(crate) fn side_panel(ui: &mut Ui, rect: Rect) -> [Ui; 2] {
    let (cards, buttons) =
        rect.split_top_bottom_at_y(rect.bottom() - 2.0 * size::BUTTON - size::GAP);
    let mut buttons = pane(ui, "buttons", buttons);
    buttons.spacing_mut().item_spacing.y = size::GAP;
    [
        pane(
            ui,
            "cards",
            cards.with_max_y(cards.bottom() - size::GAP / 2.0),
        ),
        buttons,
    ]
}

/// Equal cells side by side.
pub(crate) fn row<const N: usize>(ui: &mut Ui, height: f32) -> [Ui; N] {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let pitch = (rect.width() + size::GAP) / N as f32;
    std::array::from_fn(|index| {
        let corner = rect.min + vec2(pitch * index as f32, 0.0);
        pane(
            ui,
            (id, index),
            Rect::from_min_size(corner, vec2(pitch - size::GAP, height)),
        )
    })
}

/// Scrolls only where its content is taller than the room left.
pub(crate) fn scroll<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    ScrollArea::vertical()
        .auto_shrink([false, true])
        .min_scrolled_height(0.0)
        .show(ui, content)
        .inner
}

/// Scrolling cells of at least this size. Only those in sight, and a row either way, cost anything.
pub(crate) fn grid(
    ui: &mut Ui,
    count: usize,
    least: Vec2,
    scroll_to: Option<usize>,
    mut cell: impl FnMut(&mut Ui, usize, Rect),
) {
    ScrollArea::vertical()
        .auto_shrink(false)
        .show_viewport(ui, |ui, in_sight| {
            let room = ui.available_width() - size::GAP;
            let columns = (((room + size::GAP) / (least.x + size::GAP)) as usize).max(1);
            let pitch = vec2((room + size::GAP) / columns as f32, least.y + size::GAP);
            let corner = ui.max_rect().min + Vec2::splat(size::GAP / 2.0);
            ui.set_min_size(vec2(room, count.div_ceil(columns) as f32 * pitch.y));
            let first = ((in_sight.top() / pitch.y) as usize).saturating_sub(1);
            let last = (in_sight.bottom() / pitch.y) as usize + 2;
            let rect = |index: usize| {
                let place = vec2((index % columns) as f32, (index / columns) as f32) * pitch;
                Rect::from_min_size(corner + place, pitch - Vec2::splat(size::GAP))
            };
            scroll_to.inspect(|&index| ui.scroll_to_rect(rect(index), Some(Align::Center)));
            for index in first * columns..count.min(last * columns) {
                cell(ui, index, rect(index));
            }
        });
}

pub(crate) fn card<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    card_with_rim(ui, ui.palette().rule, content)
}

pub(crate) fn card_with_rim<R>(ui: &mut Ui, rim: Color32, content: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = card_frame(ui.ctx(), rim).inner_margin(vec2(size::PADDING.into(), 12.0));
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui)
    });
    ui.add_space(size::GAP / 2.0);
    shown.inner
}

fn card_frame(context: &Context, rim: Color32) -> Frame {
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

/// Keeps the pointer and the keys from everything behind it. Returns whether it should close.
pub(crate) fn dialog(
    context: &Context,
    title: &Message,
    width: f32,
    content: impl FnOnce(&mut Ui),
) -> bool {
    let frame = card_frame(context, context.palette().rule).inner_margin(size::MARGIN - 4.0);
    let modal = Modal::new(Id::new(title.key()))
        .frame(frame)
        .backdrop_color(context.palette().veil);
    let shown = modal.show(context, |ui| {
        ui.set_width(width);
        let (_, top) = ui.allocate_space(vec2(width, size::CONTROL));
        let (words, corner) = top.split_left_right_at_x(top.right() - size::CONTROL);
        label(&mut pane(ui, "title", words), Type::Title, title);
        content(ui);
        let close = Button::new(msg!("close"))
            .symbol(msg!("symbol-close"))
            .small();
        close.show(&mut pane(ui, "close", corner))
            || ui.input_mut(|input| input.consume_key(Default::default(), Key::Escape))
    });
    shown.inner || shown.backdrop_response.clicked()
}

/// Asks before something that cannot be undone. `None` until it is answered.
pub(crate) fn confirm(
    context: &Context,
    question: &Message,
    warning: &Message,
    [no, yes]: [Message; 2],
) -> Option<bool> {
    let mut answer = None;
    let closed = dialog(context, question, size::DIALOG, |ui| {
        label(ui, Type::Body, warning);
        ui.add_space(size::GAP);
        let [left, right] = &mut row(ui, size::BUTTON);
        let refused = Button::new(no).primary().show(left).then_some(false);
        answer = refused.or(Button::new(yes).show(right).then_some(true));
    });
    answer.or(closed.then_some(false))
}

/// The top of a page: the way back at the left, and the title in the middle.
pub(crate) struct Header {
    pub(crate) back: Message,
    pub(crate) title: Message,
    pub(crate) subtitle: Option<Message>,
}

impl Header {
    pub(crate) fn new(back: Message, title: Message) -> Self {
        Self {
            back,
            title,
            subtitle: None,
        }
    }

    /// Whether the player asks to go back.
    pub(crate) fn show(self, ui: &mut Ui) -> bool {
        const LONGEST_SUBTITLE: usize = 260;
        let (_, top) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
        let link = Button::link(msg!("back-to", place = self.back));
        let back = link.response(&mut pane(ui, "back", top));
        let width = top.width() - 2.0 * back.rect.width().max(100.0);
        let at = (top.center(), Align2::CENTER_CENTER);
        paint_text(
            ui,
            at,
            width,
            Type::Title,
            ui.palette().ink,
            &ui.say(&self.title),
        );
        if let Some(subtitle) = self.subtitle {
            let bounded: String = ui.say(&subtitle).chars().take(LONGEST_SUBTITLE).collect();
            ui.add_space(-size::GAP / 2.0);
            ui.vertical_centered(|ui| {
                ui.set_max_width(top.width() - size::GAP);
                label(ui, Type::Note, &Message::verbatim(bounded));
            });
        }
        ui.add_space(size::GAP / 2.0);
        back.clicked() || shortcut(ui, Key::Escape)
    }
}
