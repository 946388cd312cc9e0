//! How to play, on one screen, and the list of keys.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Sense, Ui, WidgetType, vec2};

use crate::app::gui::{Gui, GuiSet, Open};
use crate::app::theme::{Button, Themed, Type, announce, dialog, label, paint_text, row, size};
use crate::app::view::Thumbnail;
use crate::level::SavedGame;
use crate::text::{self, msg};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (how_to_play, keys).chain().in_set(GuiSet::Dialog),
    );
}

const PICTURES: [(&str, &str); 3] = [
    (
        "how-turns",
        include_str!("../../../assets/boards/turns.ron"),
    ),
    (
        "how-red",
        include_str!("../../../assets/boards/red-wins.ron"),
    ),
    (
        "how-green",
        include_str!("../../../assets/boards/green-wins.ron"),
    ),
];

/// Each key's entry in the translation files is its keys, a bar, and what they do.
const KEYS: [(&str, &[&str]); 4] = [
    (
        "keys-playing",
        &[
            "arrows", "enter", "number", "undo", "redo", "hint", "restart", "overlays", "zoom",
            "nim", "views",
        ],
    ),
    (
        "keys-anywhere",
        &["tab", "escape", "mute", "settings", "full-screen", "paste"],
    ),
    ("keys-replay", &["step", "ends", "play", "try"]),
    ("keys-editor", &["tools", "cursor", "test", "save"]),
];

fn how_to_play(
    mut gui: Gui,
    mut requests: MessageReader<Open>,
    mut pictures: Local<Vec<Thumbnail>>,
) {
    if requests.read().any(|it| matches!(it, Open::HowToPlay)) {
        let levels = PICTURES
            .iter()
            .filter_map(|(_, board)| SavedGame::from_ron(board).ok());
        *pictures = levels.map(|level| Thumbnail::of_game(&level)).collect();
    }
    let mut done = pictures.is_empty();
    let closed = !done
        && dialog(
            &gui.context(),
            &msg!("how-to-play"),
            size::WIDE_DIALOG,
            |ui| {
                let columns: [Ui; 3] = row(ui, 290.0);
                for ((mut ui, picture), (key, _)) in
                    columns.into_iter().zip(pictures.iter()).zip(PICTURES)
                {
                    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 170.0));
                    picture.draw(&ui, rect.shrink2(vec2(size::GAP / 2.0, 0.0)), false);
                    ui.vertical_centered(|ui| {
                        label(ui, Type::Heading, &msg!(format!("{key}-title")));
                        label(ui, Type::Body, &msg!(key));
                    });
                }
                ui.vertical_centered(|ui| label(ui, Type::Note, &msg!("how-advice")));
                ui.add_space(size::GAP);
                let [ok, keys] = &mut row(ui, size::BUTTON);
                done = Button::new(msg!("understood")).primary().show(ok);
                done |= Button::new(msg!("keys"))
                    .show(keys)
                    .then(|| gui.open(Open::Keys))
                    .is_some();
            },
        );
    (closed || done).then(|| pictures.clear());
}

fn keys(gui: Gui, mut requests: MessageReader<Open>, mut open: Local<bool>) {
    *open |= requests.read().any(|it| matches!(it, Open::Keys));
    *open = *open
        && !dialog(&gui.context(), &msg!("keys"), size::WIDE_DIALOG, |ui| {
            let mut columns: [Ui; 2] = row(ui, 430.0);
            for ((title, entries), column) in KEYS.into_iter().zip([0, 1, 0, 1]) {
                key_group(&mut columns[column], title, entries);
            }
        });
}

fn key_group(ui: &mut Ui, title: &'static str, entries: &[&str]) {
    const KEY_WIDTH: f32 = 104.0;
    let palette = ui.palette();
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add_space(size::GAP);
    label(ui, Type::Caption, &msg!(title));
    for entry in entries {
        let said = ui.say(&msg!(format!("key-for-{entry}")));
        let (keys, effect) = said.split_once(" | ").unwrap_or_default();
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
        announce(
            &response,
            WidgetType::Label,
            &text::Message::verbatim(said.clone()),
        );
        paint_text(
            ui,
            (rect.left_center(), Align2::LEFT_CENTER),
            KEY_WIDTH - 6.0,
            Type::Mark(14.0),
            palette.ink,
            keys,
        );
        paint_text(
            ui,
            (
                rect.left_center() + vec2(KEY_WIDTH, 0.0),
                Align2::LEFT_CENTER,
            ),
            rect.width() - KEY_WIDTH,
            Type::Note,
            palette.ink,
            effect,
        );
    }
}
