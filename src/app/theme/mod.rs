//! Ink on paper: every colour, size and shared widget.

mod button;
mod controls;
mod fonts;
mod layout;
mod palette;
pub(crate) mod size;
mod style;

use bevy_egui::egui::{Context, Event, Id, Key, Modifiers, Ui};

use crate::text::{Language, Message};

pub(crate) use button::{Button, announce, focus_ring, hold_focus, tile};
pub(crate) use controls::{paint_star, progress_bar, segments, stepper, text_field, toggle};
pub(crate) use fonts::{Type, label, paint_text};
pub(crate) use layout::{
    Header, card, card_with_rim, confirm, dialog, grid, page, pane, row, scroll, side_panel,
};
pub(crate) use palette::Palette;
pub(crate) use style::{dress, largest_scale};

/// What every widget needs to know, kept in egui's context so that none has to be handed it.
#[derive(Clone, Copy, Default)]
struct Look {
    dark: bool,
    language: Language,
    reduced_motion: bool,
    /// The focus ring is for those who steer by keys.
    keyboard_in_use: bool,
    /// Animations that began before this moment are over.
    last_press: f64,
}

pub(crate) trait Themed {
    fn context(&self) -> &Context;

    fn palette(&self) -> &'static Palette {
        if look(self.context()).dark {
            &Palette::DARK
        } else {
            &Palette::LIGHT
        }
    }

    fn language(&self) -> Language {
        look(self.context()).language
    }

    fn say(&self, message: &Message) -> String {
        message.said_in(self.language())
    }

    fn keyboard_in_use(&self) -> bool {
        look(self.context()).keyboard_in_use
    }

    fn now(&self) -> f64 {
        self.context().input(|input| input.time)
    }

    /// How far an animation has come, from 0 to 1. Frames are drawn only until it ends.
    fn animation(&self, since: f64, seconds: f32) -> f32 {
        let look = look(self.context());
        let done = ((self.now() - since) as f32 / seconds).clamp(0.0, 1.0);
        if done == 1.0 || look.reduced_motion || since < look.last_press {
            return 1.0;
        }
        self.context().request_repaint();
        done
    }
}

fn look(context: &Context) -> Look {
    context
        .data(|data| data.get_temp(Id::NULL))
        .unwrap_or_default()
}

impl Themed for Context {
    fn context(&self) -> &Context {
        self
    }
}

impl Themed for Ui {
    fn context(&self) -> &Context {
        self.ctx()
    }
}

/// False under a dialog and while text is being typed.
pub(crate) fn takes_keys(ui: &Ui) -> bool {
    ui.memory(|memory| memory.allows_interaction(ui.layer_id())) && !ui.ctx().text_edit_focused()
}

/// Whether the key was pressed, which only the first to ask is told.
pub(crate) fn shortcut(ui: &Ui, key: Key) -> bool {
    shortcut_with(ui, Modifiers::NONE, key)
}

pub(crate) fn shortcut_with(ui: &Ui, wanted: Modifiers, wanted_key: Key) -> bool {
    let is_it = |event: &Event| {
        matches!(event, Event::Key { key, pressed: true, modifiers, .. }
            if *key == wanted_key && modifiers.matches_logically(wanted))
    };
    takes_keys(ui)
        && ui.input_mut(|input| {
            let found = input.events.iter().position(is_it);
            // Its letter goes too, or it would be typed into whatever the key opens.
            found
                .inspect(|&index| {
                    input.events.remove(index);
                    input.events.retain(
                        |event| !matches!(event, Event::Text(text) if text.chars().count() == 1),
                    );
                })
                .is_some()
        })
}
