//! How a screen gives the board its room, the keyboard's focus and a name for screen readers.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use egui::{CursorIcon, EventFilter, Sense, Ui, WidgetType};

use super::{BoardViewport, Choice, Hovered, Mode, Previewed, Selected, ShownPosition};
use crate::app::theme::{Form, Themed, announce, hold_focus, takes_keys};
use shannon_core::games::Move;
use shannon_core::text::msg;

/// What the margins, the words and the buttons usually take of a tall page.
const AROUND_A_TALL_BOARD: egui::Vec2 = egui::vec2(20.0, 250.0);

#[derive(SystemParam)]
pub(crate) struct BoardSlot<'w, 's> {
    viewport: ResMut<'w, BoardViewport>,
    shown: Option<Res<'w, ShownPosition>>,
    selected: Query<'w, 's, &'static Choice, With<Selected>>,
    previewed: Query<'w, 's, &'static Choice, With<Previewed>>,
    hovered: Query<'w, 's, (), With<Hovered>>,
}

impl BoardSlot<'_, '_> {
    pub(crate) fn pointed_at(&self) -> Option<Move> {
        self.previewed.iter().next().map(|choice| choice.0)
    }

    /// After `fill`. Presses in this room, which holds no control, count as on the board too.
    pub(crate) fn reach_into(&mut self, room: egui::Rect) {
        if self.viewport.rect.is_positive() {
            self.viewport.reach |= room;
        }
    }

    /// Gives the board what is left of `ui`. Where it is `steered`, it takes the keyboard's focus.
    pub(crate) fn fill(&mut self, ui: &Ui, rect: egui::Rect, steered: bool) {
        const LEAST_HEIGHT: f32 = 80.0;
        let Some(shown) = self.shown.as_ref().filter(|_| rect.height() > LEAST_HEIGHT) else {
            return;
        };
        let sense = if steered {
            Sense::click_and_drag()
        } else {
            Sense::CLICK | Sense::DRAG
        };
        let response = ui.interact(rect, BoardViewport::id(), sense);
        if steered {
            hold_focus(ui, &response);
            let arrows = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        }
        let name = match self.selected.single() {
            _ if shown.mode == Mode::Edit => msg!("editor-sheet"),
            Ok(choice) => msg!("table-at", choice = shown.state.move_words(choice.0)),
            Err(_) => msg!("table"),
        };
        announce(&response, WidgetType::Other, &name);
        if shown.mode.takes_picks() && !self.hovered.is_empty() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let window = ui.ctx().viewport_rect().size();
        *self.viewport = BoardViewport {
            rect,
            reach: rect,
            upright_room: (ui.form() == Form::Tall).then_some(window - AROUND_A_TALL_BOARD),
            is_covered: !ui.memory(|memory| memory.allows_interaction(ui.layer_id())),
            takes_keys: takes_keys(ui),
            has_focus: ui.memory(|memory| memory.has_focus(response.id)),
        };
    }
}
