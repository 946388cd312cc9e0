//! Each game's rules in three pictures.

use std::sync::LazyLock;

use bevy::prelude::*;
use egui::{Ui, vec2};

use crate::app::board::ShownPosition;
use crate::app::games::{RulesPage, view_of};
use crate::app::navigation::{Dialog, Show};
use crate::app::theme::{Button, DialogBox, Themed, Type, label, row, segments, size};
use crate::app::thumbnail::Thumbnail;
use shannon_core::games::Kind;
use shannon_core::text::msg;

struct Page {
    words: &'static RulesPage,
    steps: [(&'static str, Option<Thumbnail>); 3],
}

/// Games that share a page give it one tab.
static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let mut pages = Vec::from(Kind::ALL.map(|kind| view_of(kind).rules()));
    pages.dedup_by_key(|words| words.title);
    let with_pictures = |words: &'static RulesPage| Page {
        words,
        steps: (words.steps)().map(|(key, game)| (key, game.as_ref().map(Thumbnail::of))),
    };
    pages.into_iter().map(with_pictures).collect()
});

/// It opens on the game that is being played.
pub(super) fn draw(
    mut dialog: DialogBox,
    shown: Option<Res<ShownPosition>>,
    dialog_state: Res<State<Dialog>>,
    mut open: Local<usize>,
) {
    if dialog_state.is_changed() {
        let title = shown.map(|shown| view_of(shown.state.kind()).rules().title);
        *open = PAGES
            .iter()
            .position(|it| Some(it.words.title) == title)
            .unwrap_or(0);
    }
    dialog.show(&msg!("how-to-play"), size::WIDE_DIALOG, |ui, commands| {
        let tabs = Vec::from_iter(PAGES.iter().map(|it| msg!(it.words.title)).enumerate());
        segments(ui, &mut *open, &tabs);
        let (rules, advice) = (&PAGES[*open].steps, msg!(PAGES[*open].words.advice));
        if ui.available_width() > 560.0 {
            ui.columns(rules.len(), |columns| {
                for (ui, (key, picture)) in columns.iter_mut().zip(rules) {
                    let height = ui.if_roomy(170.0, 96.0);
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
            commands.trigger(Show(Dialog::Closed));
        }
        if Button::new(msg!("keys")).show(keys) {
            commands.trigger(Show(Dialog::Keys));
        }
    });
}

fn paint(ui: &mut Ui, picture: Option<&Thumbnail>, size: egui::Vec2) {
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
