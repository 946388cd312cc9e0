//! Keyboard shortcuts.

use egui::{Event, Key, Modifiers, Ui};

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
    let is_letter = |event: &Event| matches!(event, Event::Text(text) if text.chars().count() == 1);
    if !takes_keys(ui) {
        return false;
    }
    ui.input_mut(|input| {
        let Some(index) = input.events.iter().position(is_it) else {
            return false;
        };
        input.events.remove(index);
        // Its letter goes too, or it would be typed into whatever the key opens.
        input.events.retain(|event| !is_letter(event));
        true
    })
}
