//! The rules of the switching game and of Nim, each in three pictures.

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

use crate::app::board::ShownPosition;
use crate::app::navigation::{Dialog, Show};
use crate::app::theme::{Button, Surface, Themed, Type, dialog, label, row, segments, size};
use crate::app::thumbnail::Thumbnail;
use shannon_core::games::Kind;
use shannon_core::level::SavedGame;
use shannon_core::text::msg;

const RULES: [(&str, &str); 3] = [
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

/// With the matches that are left of nine.
const NIM_RULES: [(&str, u32); 3] = [("how-take", 7), ("how-last", 1), ("how-backwards", 5)];

type Rules = [(&'static str, Option<Thumbnail>); 3];

static SWITCHING: LazyLock<Rules> = LazyLock::new(|| {
    RULES.map(|(key, board)| {
        (
            key,
            SavedGame::from_ron(board).ok().as_ref().map(Thumbnail::of),
        )
    })
});

static NIM: LazyLock<Rules> = LazyLock::new(|| {
    NIM_RULES.map(|(key, left)| {
        let (full, left) = (vec![9], vec![left]);
        (key, Some(Thumbnail::Matches { full, left }))
    })
});

/// It opens on the game that is being played.
pub(super) fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    shown: Option<Res<ShownPosition>>,
    dialog_state: Res<State<Dialog>>,
    mut is_nim: Local<bool>,
) {
    if dialog_state.is_changed() {
        *is_nim = shown.is_some_and(|shown| shown.state.kind() != Kind::Switching);
    }
    let mut next = None;
    let dismissed = dialog(&surface, &msg!("how-to-play"), size::WIDE_DIALOG, |ui| {
        let games = [(false, msg!("how-switching")), (true, msg!("how-nim"))];
        segments(ui, &mut *is_nim, &games);
        let (rules, advice) = if *is_nim {
            (&*NIM, msg!("how-nim-advice"))
        } else {
            (&*SWITCHING, msg!("how-advice"))
        };
        if ui.available_width() > 560.0 {
            ui.columns(rules.len(), |columns| {
                for (ui, (key, picture)) in columns.iter_mut().zip(rules) {
                    let height = if ui.is_roomy() { 170.0 } else { 96.0 };
                    paint(ui, picture.as_ref(), vec2(ui.available_width(), height));
                    ui.vertical_centered(|ui| explain(ui, key));
                }
            });
        } else {
            for (key, picture) in rules {
                ui.horizontal_top(|ui| {
                    paint(ui, picture.as_ref(), vec2(112.0, 96.0));
                    ui.vertical(|ui| explain(ui, key));
                });
            }
        }
        ui.vertical_centered(|ui| label(ui, Type::Note, &advice));
        let [ok, keys] = &mut row(ui);
        if Button::new(msg!("understood")).primary().show(ok) {
            next = Some(Dialog::Closed);
        }
        if Button::new(msg!("keys")).show(keys) {
            next = Some(Dialog::Keys);
        }
    });
    if let Some(next) = next.or(dismissed.then_some(Dialog::Closed)) {
        commands.trigger(Show(next));
    }
}

fn paint(ui: &mut Ui, picture: Option<&Thumbnail>, size: bevy_egui::egui::Vec2) {
    let (_, rect) = ui.allocate_space(size);
    if let Some(picture) = picture {
        picture.draw(ui, rect, false);
    }
}

fn explain(ui: &mut Ui, key: &'static str) {
    ui.spacing_mut().item_spacing.y = 2.0;
    label(ui, Type::Heading, &msg!(format!("{key}-title")));
    label(ui, Type::Body, &msg!(key));
}
