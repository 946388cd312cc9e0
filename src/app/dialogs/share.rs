//! Gives a level or a game away: as a share code, or as a file in one of the export formats.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::files::{Choice, FileChooser};
use crate::app::gui::{Gui, GuiSet, Open};
use crate::app::theme::{Button, Themed, Type, dialog, label, row, size};
use crate::app::words;
use crate::formats::export;
use crate::level::SavedGame;
use crate::store::{file_stem, write_atomically};
use crate::text::{self, Language, msg};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(GuiSet::Dialog));
}

#[derive(Clone, Copy)]
enum Format {
    Ron,
    Dot,
    Worksheet,
    Answer,
}

impl Format {
    /// Of the file's name.
    fn ending(self) -> &'static str {
        match self {
            Self::Ron => ".ron",
            Self::Dot => ".dot",
            Self::Worksheet => ".svg",
            Self::Answer => "-answer.svg",
        }
    }

    fn text(self, game: &SavedGame, language: Language) -> String {
        // A printed sheet is read by people, so a shipped level takes its title in their language.
        let printed = || {
            let mut printed = game.clone();
            printed.level.title = words::title(&game.level).said_in(language);
            printed.level.lesson = words::lesson(&game.level)
                .map(|it| it.said_in(language))
                .unwrap_or_default();
            printed
        };
        match self {
            Self::Ron => game.to_ron(),
            Self::Dot => export::dot(game),
            Self::Worksheet => export::svg(&printed(), false, language),
            Self::Answer => export::svg(&printed(), true, language),
        }
    }
}

struct Sharing {
    game: Box<SavedGame>,
    saving: Option<(Format, FileChooser)>,
}

fn draw(mut gui: Gui, mut requests: MessageReader<Open>, mut state: Local<Option<Sharing>>) {
    for request in requests.read() {
        if let Open::Share(level) = request {
            *state = Some(Sharing {
                game: level.clone(),
                saving: None,
            });
        }
    }
    let Some(sharing) = &mut *state else { return };
    let context = gui.context();
    let finished = match sharing
        .saving
        .as_mut()
        .map(|(format, chooser)| (*format, chooser.show(&context)))
    {
        None => offer(&mut gui, sharing),
        Some((_, Choice::Pending)) => false,
        Some((_, Choice::Cancelled)) => sharing.saving.take().is_none(),
        Some((format, Choice::Picked(path))) => {
            save(
                &mut gui,
                &format.text(&sharing.game, context.language()),
                path,
            );
            true
        }
    };
    state
        .take_if(|_| finished)
        .inspect(|_| context.request_repaint());
}

/// Whether the dialog should close.
fn offer(gui: &mut Gui, sharing: &mut Sharing) -> bool {
    let mut copied = false;
    let closed = dialog(&gui.context(), &msg!("share-title"), size::DIALOG, |ui| {
        ui.spacing_mut().item_spacing.y = size::GAP;
        label(ui, Type::Note, &msg!("share-help"));
        copied = Button::new(msg!("copy-code")).primary().show(ui);
        if copied {
            ui.ctx().copy_text(sharing.game.share_code());
            gui.notices.remark = Some(msg!("code-copied"));
        }
        label(ui, Type::Caption, &msg!("save-as"));
        let formats = [
            [(Format::Ron, "as-ron"), (Format::Dot, "as-dot")],
            [
                (Format::Worksheet, "as-worksheet"),
                (Format::Answer, "as-answer"),
            ],
        ];
        for pair in formats {
            let cells: [_; 2] = row(ui, size::BUTTON);
            for ((format, key), mut cell) in pair.into_iter().zip(cells) {
                if Button::new(msg!(key)).show(&mut cell) {
                    let name = file_stem(&sharing.game.level.title) + format.ending();
                    sharing.saving = Some((format, FileChooser::new(ui.ctx(), Some(&name))));
                }
            }
        }
    });
    closed || copied
}

fn save(gui: &mut Gui, text: &str, path: PathBuf) {
    let written = write_atomically(&path, text).map_err(|error| text::Message::of_io(&error));
    let path = path.display().to_string();
    match written {
        Ok(()) => gui.notices.remark = Some(msg!("saved-to", path = path)),
        Err(cause) => gui
            .notices
            .warn(msg!("cannot-write", path = path, cause = cause)),
    }
}
