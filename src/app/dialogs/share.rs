//! Gives a level or a game away: as a share code, or as a file in one of the export formats.

use bevy::prelude::*;

use crate::app::navigation::{Dialog, Share, Show};
use crate::app::notices::Notices;
use crate::app::platform::SaveFile;
use crate::app::play::Revealed;
use crate::app::theme::{Button, Surface, Themed, Type, dialog, label, row, size};
use crate::app::words;
use crate::formats::export;
use crate::level::SavedGame;
use crate::session::Session;
use crate::store::file_stem;
use crate::text::{Language, msg};
use crate::work::now_seconds;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|share: On<Share>, mut commands: Commands| {
        commands.insert_resource(Sharing(share.0.clone()));
        commands.trigger(Show(Dialog::Share));
    });
}

#[derive(Resource)]
pub(super) struct Sharing(SavedGame);

#[derive(Clone, Copy, PartialEq)]
enum Export {
    Ron,
    Dot,
    Worksheet,
    Answer,
}

impl Export {
    fn file(self, game: &SavedGame, language: Language) -> SaveFile {
        let (ending, text) = match self {
            Self::Ron => (".ron", game.to_ron()),
            Self::Dot => (".dot", export::dot(game)),
            Self::Worksheet => (
                ".svg",
                export::svg(&printed(game, language), false, language),
            ),
            Self::Answer => (
                "-answer.svg",
                export::svg(&printed(game, language), true, language),
            ),
        };
        let name = file_stem(&game.level.title) + ending;
        SaveFile { name, text }
    }
}

/// A printed sheet is read by people, so a shipped level takes its words in their language.
fn printed(game: &SavedGame, language: Language) -> SavedGame {
    let mut printed = game.clone();
    printed.level.title = words::title(&game.level).said_in(language);
    if let Some(lesson) = words::lesson(&game.level) {
        printed.level.lesson = lesson.said_in(language);
    }
    printed
}

pub(super) fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    sharing: Res<Sharing>,
    mut notices: ResMut<Notices>,
) {
    let (game, mut is_copied, mut chosen) = (&sharing.0, false, None);
    let dismissed = dialog(&surface, &msg!("share-title"), size::DIALOG, |ui| {
        label(ui, Type::Note, &msg!("share-help"));
        is_copied = Button::new(msg!("copy-code")).primary().show(ui);
        label(ui, Type::Caption, &msg!("save-as"));
        for pair in [
            [(Export::Ron, "as-ron"), (Export::Dot, "as-dot")],
            [
                (Export::Worksheet, "as-worksheet"),
                (Export::Answer, "as-answer"),
            ],
        ] {
            for ((export, key), mut ui) in pair.into_iter().zip(row::<2>(ui)) {
                if Button::new(msg!(key)).show(&mut ui) {
                    chosen = Some(export);
                }
            }
        }
    });
    if is_copied {
        surface.copy_text(game.share_code());
        notices.remark(msg!("code-copied"));
    }
    if let Some(export) = chosen {
        commands.trigger(export.file(game, surface.language()));
    }
    if chosen == Some(Export::Answer) {
        commands.trigger(Revealed {
            game: Session::resume(game.clone(), now_seconds()),
            from: game.moves.len(),
        });
    }
    if dismissed || is_copied || chosen.is_some() {
        commands.trigger(Show(Dialog::Closed));
    }
}
