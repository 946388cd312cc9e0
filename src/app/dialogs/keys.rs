//! The list of keys.

use egui::os::OperatingSystem;
use egui::{Sense, Ui, WidgetType, vec2};

use crate::app::theme::{DialogBox, Themed, Type, announce, label, size, text_width, top_text};
use shannon_core::text::{self, msg};

/// Each key's entry in the translation files is its keys, a bar, and what they do.
const GROUPS: [(&str, &[&str]); 4] = [
    (
        "keys-playing",
        &[
            "arrows", "enter", "number", "undo", "redo", "hint", "restart", "modes", "suppose",
            "paint", "play-out", "overlays", "zoom", "nim", "views",
        ],
    ),
    (
        "keys-anywhere",
        &["tab", "escape", "mute", "settings", "full-screen", "paste"],
    ),
    (
        "keys-replay",
        &["step", "ends", "play", "try", "answer", "variation", "walk"],
    ),
    ("keys-editor", &["tools", "cursor", "test", "save"]),
];

pub(super) fn draw(mut dialog: DialogBox) {
    dialog.show(&msg!("keys"), size::WIDE_DIALOG, |ui, _| {
        let count = if ui.available_width() > 600.0 { 2 } else { 1 };
        ui.columns(count, |columns| {
            for (index, (title, entries)) in GROUPS.into_iter().enumerate() {
                group(&mut columns[index % count], title, entries);
            }
        });
    });
}

fn group(ui: &mut Ui, title: &'static str, entries: &[&str]) {
    const KEY_WIDTH: f32 = 100.0;
    let ink = ui.palette().ink;
    let command = match ui.ctx().os() {
        OperatingSystem::Mac | OperatingSystem::IOS => msg!("key-command"),
        _ => msg!("key-control"),
    };
    ui.spacing_mut().item_spacing.y = 2.0;
    label(ui, Type::Caption, &msg!(title));
    for entry in entries {
        let said = ui.say(&msg!(format!("key-for-{entry}"), command = command.clone()));
        let (keys, effect) = said.split_once(" | ").unwrap_or_default();
        let fits = text_width(ui, Type::Note, effect) <= ui.available_width() - KEY_WIDTH;
        let height = if fits { size::LINE } else { 1.7 * size::LINE };
        let (line, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let spoken = text::Message::verbatim(said.clone());
        announce(&response, WidgetType::Label, &spoken);
        let (left, right) = line.split_left_right_at_x(line.left() + KEY_WIDTH);
        top_text(ui, left, Type::Tag, keys);
        top_text(ui, right, Type::Note.tinted(ink), effect);
    }
    ui.add_space(size::GAP);
}
