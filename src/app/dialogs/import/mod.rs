//! Takes in a file or a share code: shows what was read, asks for what is missing, offers what to do.

mod backup;
mod choices;
mod link_game;
mod preview;
mod received;

use bevy::prelude::*;
use egui::Ui;

use crate::app::data::{DataIntent, Shelves};
use crate::app::navigation::{Dialog, Import, OpenEditor, OpenReplay, Show};
use crate::app::notices::Notices;
use crate::app::platform::Memo;
use crate::app::play::{FileHomework, Start};
use crate::app::theme::{
    Button, Surface, Type, dialog, hold_focus, label, progress_bar, row, size, text_field,
};
use crate::app::words;
use choices::Choices;
use link_game::IncomingLinkGame;
use preview::Picture;
use shannon_core::requests::{Opened, ReadImport, Source};

use shannon_core::clock::now_seconds;
use shannon_core::editor::Draft;
use shannon_core::import::ReadOptions;
use shannon_core::level::SavedGame;
use shannon_core::link_play::LinkGame;
use shannon_core::session::Session;
use shannon_core::store::Backup;
use shannon_core::text::msg;
use shannon_core::versus::Origin;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|import: On<Import>, mut commands: Commands| {
        commands.insert_resource(Importing::new(import.0.clone()));
        commands.trigger(Show(Dialog::Import));
    })
    .add_systems(OnExit(Dialog::Import), |mut commands: Commands| {
        commands.remove_resource::<Importing>()
    });
}

#[derive(Resource)]
pub(super) struct Importing {
    request: ReadImport,
    reading: Memo<ReadImport>,
    choices: Choices,
    picture: Picture,
    incoming: Option<IncomingLinkGame>,
}

enum Chosen {
    Board(Use, Box<SavedGame>),
    Restore(Box<Backup>),
    File(FileHomework),
}

enum Use {
    Play,
    Watch,
    Edit,
    Keep,
}

pub(super) fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    mut importing: ResMut<Importing>,
    mut shelves: Shelves,
    mut notices: ResMut<Notices>,
) {
    let mut chosen = None;
    let title = match importing.reading.latest() {
        Some(Opened::Backup(_)) => msg!("backup"),
        Some(Opened::Received(_)) => msg!("sets"),
        Some(Opened::LinkGame(_)) => msg!("invite-title"),
        Some(Opened::Board(_)) | None => msg!("import"),
    };
    let content = |ui: &mut Ui| {
        chosen = importing.show(ui);
        if let Some(incoming) = importing.incoming(&mut shelves) {
            incoming.show(ui, &mut commands, &shelves, &mut notices);
        }
    };
    if dialog(&surface, &title, 1.3 * size::DIALOG, content) || chosen.is_some() {
        commands.trigger(Show(Dialog::Closed));
    }
    let (chosen, game) = match chosen {
        None => return,
        Some(Chosen::Board(chosen, game)) => (chosen, *game),
        Some(Chosen::File(homework)) => return commands.trigger(homework),
        Some(Chosen::Restore(backup)) => {
            commands.trigger(DataIntent::Restore(backup));
            return notices.remark(msg!("backup-restored"));
        }
    };
    // Someone else's game earns no stars here.
    let session = || Session::as_winner(game.clone(), now_seconds()).unranked();
    match chosen {
        Use::Play => commands.trigger(Start::new(session(), Origin::MyLevels)),
        Use::Watch => commands.trigger(OpenReplay::new(session(), Origin::Elsewhere)),
        Use::Edit => commands.trigger(OpenEditor {
            game: Some(game),
            slot: None,
        }),
        Use::Keep => commands.trigger(DataIntent::KeepLevel(Box::new(game))),
    }
}

impl Importing {
    fn new(source: Source) -> Self {
        Self {
            request: ReadImport::new(source),
            reading: Memo::default(),
            choices: Choices::default(),
            picture: Picture::default(),
            incoming: None,
        }
    }

    /// Where what was read is a friend's game.
    fn incoming(&mut self, shelves: &mut Shelves) -> Option<&IncomingLinkGame> {
        let Some(Opened::LinkGame(game)) = self.reading.answer() else {
            return None;
        };
        self.incoming.take_if(|incoming| incoming.game != **game);
        Some(
            self.incoming
                .get_or_insert_with(|| IncomingLinkGame::new(LinkGame::clone(game), shelves)),
        )
    }

    fn show(&mut self, ui: &mut Ui) -> Option<Chosen> {
        // A friend's link is not for editing, and its field would take the name's focus.
        if self.incoming.is_none() && !self.show_source(ui) {
            return None;
        }
        let is_current = self.reading.ask(self.request.clone()).is_some();
        let answer = match self.reading.latest() {
            Some(Opened::Board(answer)) => answer,
            Some(Opened::Backup(backup)) => {
                return backup::offer(ui, backup)
                    .then(|| Chosen::Restore(Box::new(backup.clone())));
            }
            Some(Opened::LinkGame(_)) => return None,
            Some(Opened::Received(received)) => {
                return received::offer(ui, received)
                    .filter(|_| is_current)
                    .map(Chosen::File);
            }
            None => {
                progress_bar(ui, &msg!("import"), 0.0);
                return None;
            }
        };
        if is_current {
            self.choices.learn(answer);
        }
        match answer {
            Ok(preview) => self.picture.show(ui, preview, &mut self.request.number),
            // The question's own controls ask for the terminals.
            Err(_) if self.choices.is_answering(answer) => {}
            Err(refusal) => {
                let reason = msg!("cannot-open", cause = refusal.cause.clone());
                label(ui, Type::Body, &reason);
            }
        }
        let asked = self.request.options.clone();
        let is_complete = self.choices.show(ui, &mut self.request.options);
        let is_settled = self.request.options == asked;
        if !is_settled {
            ui.ctx().request_repaint();
        }
        let game = &answer.as_ref().ok()?.game;
        let chosen = offer(ui, game, is_current && is_complete && is_settled)?;
        Some(Chosen::Board(chosen, Box::new(game.clone())))
    }

    /// Whether there is anything to read.
    fn show_source(&mut self, ui: &mut Ui) -> bool {
        match &mut self.request.source {
            Source::File(path) | Source::Handed(path, _) => {
                let name = path.file_name().unwrap_or(path.as_os_str());
                let name = words::shortened(&name.to_string_lossy(), 120);
                label(ui, Type::Note, &name);
                true
            }
            Source::Several(files) => {
                label(ui, Type::Note, &msg!("files-count", count = files.len()));
                true
            }
            // A field holds one line, and editing more in it would run them together.
            Source::Text(text) if text.trim_end().contains('\n') => {
                let count = text.trim_end().lines().count();
                label(ui, Type::Note, &msg!("pasted-lines", count = count));
                true
            }
            Source::Text(text) => {
                let field = text_field(ui, &msg!("paste-here"), text);
                if field.changed() {
                    // The answers were about the old text.
                    self.request.options = ReadOptions::default();
                    self.choices = Choices::default();
                }
                if text.trim().is_empty() {
                    hold_focus(ui, &field);
                }
                !text.trim().is_empty()
            }
        }
    }
}

fn offer(ui: &mut Ui, game: &SavedGame, is_ready: bool) -> Option<Use> {
    let [play, other, keep] = &mut row(ui);
    let button = |key| Button::new(msg!(key)).enabled(is_ready);
    let mut chosen = None;
    if button("play").primary().show(play) {
        chosen = Some(Use::Play);
    }
    if !game.moves.is_empty() {
        if button("review").show(other) {
            chosen = Some(Use::Watch);
        }
    } else if button("edit")
        .enabled(is_ready && Draft::can_hold(&game.level))
        .show(other)
    {
        chosen = Some(Use::Edit);
    }
    if button("keep-in-my-levels").show(keep) {
        chosen = Some(Use::Keep);
    }
    chosen
}
