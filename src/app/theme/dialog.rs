//! A card over the page, never larger than the window.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Commands, Res};
use egui::{Context, Id, Key, Modal, Modifiers, Ui, Vec2, vec2};

use super::layout::card_frame;
use super::press::announce_at;
use super::{Button, Surface, Themed, Type, label, left_text, pane, row, scroll, size};
use crate::app::navigation::{Dialog, Show};
use shannon_core::text::{Message, msg};

/// Keeps the pointer and the keys from everything behind it. Returns whether it is dismissed.
pub(crate) fn dialog(
    context: &Context,
    title: &Message,
    width: f32,
    content: impl FnOnce(&mut Ui),
) -> bool {
    let palette = context.palette();
    let (padding, kind) = context.if_roomy((20.0, Type::Title), (12.0, Type::Heading));
    let room = context.viewport_rect().size() - Vec2::splat(2.0 * (padding + size::GAP));
    let modal = Modal::new(Id::new(("dialog", title.key())))
        .frame(card_frame(context, palette.rule).inner_margin(padding))
        .backdrop_color(palette.veil);
    let shown = modal.show(context, |ui| {
        ui.set_width(width.min(room.x));
        ui.set_max_height(room.y);
        let (_, top) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
        let (words, corner) = top.split_left_right_at_x(top.right() - size::CONTROL);
        announce_at(ui, words, title);
        left_text(ui, words, kind, &ui.say(title));
        scroll(ui, content);
        let close = Button::link(msg!("close")).symbol(msg!("symbol-close"));
        let is_pressed = close.show(&mut pane(ui, "close", corner));
        let takes = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        is_pressed || takes(Key::Escape) || takes(Key::BrowserBack)
    });
    shown.inner || shown.backdrop_response.clicked()
}

/// A dialog that the state `Dialog` has opened, and that closes when it is dismissed.
#[derive(SystemParam)]
pub(crate) struct DialogBox<'w, 's> {
    pub(crate) commands: Commands<'w, 's>,
    surface: Res<'w, Surface>,
}

impl DialogBox<'_, '_> {
    pub(crate) fn show(
        &mut self,
        title: &Message,
        width: f32,
        content: impl FnOnce(&mut Ui, &mut Commands),
    ) {
        let commands = &mut self.commands;
        if dialog(&self.surface, title, width, |ui| content(ui, commands)) {
            self.commands.trigger(Show(Dialog::Closed));
        }
    }

    /// Asks before something that cannot be undone. Either answer closes the dialog.
    pub(crate) fn confirm(
        &mut self,
        question: &Message,
        warning: &Message,
        [no, yes]: [Message; 2],
    ) -> bool {
        let mut agrees = false;
        self.show(question, size::DIALOG, |ui, commands| {
            label(ui, Type::Body, warning);
            let [left, right] = &mut row(ui);
            let declines = Button::new(no).primary().show(left);
            agrees = Button::new(yes).show(right);
            if agrees || declines {
                commands.trigger(Show(Dialog::Closed));
            }
        });
        agrees
    }
}
