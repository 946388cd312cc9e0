//! What every screen and dialog is handed, and the requests by which one leads to another.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::play::{Intent, Start};
use super::screen::Screen;
use super::services::{Data, Notices, Seeds};
use super::theme::dress;
use super::view::Cue;
use crate::level::campaign::Entry;
use crate::level::{Level, SavedGame};
use crate::session::{Origin, Session, fit_for_window};
use crate::store::{Settings, Shelf, Slot};
use crate::text::{Language, msg};
use crate::work::now_seconds;

pub(super) fn plugin(app: &mut App) {
    let drawn = (GuiSet::Screen, GuiSet::Dialog, GuiSet::Notice).chain();
    app.add_message::<Open>()
        .configure_sets(
            EguiPrimaryContextPass,
            drawn
                .after(prepare)
                .run_if(|canvas: Res<Canvas>| canvas.ready),
        )
        .add_systems(EguiPrimaryContextPass, prepare);
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GuiSet {
    Screen,
    Dialog,
    Notice,
}

/// The egui context to draw on: the window's, or in a test one of its own.
#[derive(Resource, Default)]
pub(crate) struct Canvas {
    pub(crate) context: egui::Context,
    pub(crate) system_language: Language,
    ready: bool,
}

fn prepare(mut canvas: ResMut<Canvas>, data: Res<Data>) {
    canvas.ready = dress(&canvas.context, data.settings(), canvas.system_language);
}

/// Whichever screen or dialog is meant picks it up, so that none has to know another.
#[derive(Message, Clone)]
pub(crate) enum Open {
    Replay {
        session: Box<Session>,
        /// What a second try from it counts towards.
        origin: Origin,
        at_turning_point: bool,
        /// Its name on the shelf of games, where it comes from there.
        stored_as: Option<String>,
    },
    /// A blank board, or this one. The slot is its place in My levels.
    Editor(Option<(Box<SavedGame>, Option<Slot>)>),
    Share(Box<SavedGame>),
    ChooseFile,
    File(PathBuf),
    Paste(String),
    Settings,
    HowToPlay,
    Keys,
    Quit,
}

#[derive(SystemParam)]
pub(crate) struct Gui<'w, 's> {
    canvas: Res<'w, Canvas>,
    pub(crate) data: ResMut<'w, Data>,
    pub(crate) notices: ResMut<'w, Notices>,
    pub(crate) seeds: ResMut<'w, Seeds>,
    next_screen: ResMut<'w, NextState<Screen>>,
    intents: MessageWriter<'w, Intent>,
    /// Writes the `Open` requests, which leaves a dialog free to read them too.
    commands: Commands<'w, 's>,
    cues: MessageWriter<'w, Cue>,
}

// Each request takes effect on the next frame, so each asks for one.
impl Gui<'_, '_> {
    pub(crate) fn context(&self) -> egui::Context {
        self.canvas.context.clone()
    }

    pub(crate) fn go(&mut self, screen: Screen) {
        NextState::set_if_neq(&mut self.next_screen, screen);
        self.canvas.context.request_repaint();
    }

    pub(crate) fn ask(&mut self, intent: Intent) {
        self.intents.write(intent);
        self.canvas.context.request_repaint();
    }

    pub(crate) fn open(&mut self, request: Open) {
        self.commands.write_message(request);
        self.canvas.context.request_repaint();
    }

    pub(crate) fn sound(&mut self, cue: Cue) {
        self.cues.write(cue);
        self.canvas.context.request_repaint();
    }

    pub(crate) fn begin(&mut self, start: Start) {
        if self.admits(start.session.level()) {
            self.ask(Intent::Begin(Box::new(start)));
            self.go(Screen::Play);
        }
    }

    pub(crate) fn attempt(&mut self, entry: &Entry) {
        self.begin(Start::new(
            Session::attempt(entry, now_seconds()),
            Origin::Campaign,
        ));
    }

    /// Whether the window can take the level. If not, the player is told why.
    pub(crate) fn admits(&mut self, level: &Level) -> bool {
        let refusal = fit_for_window(level).err();
        refusal
            .map(|cause| self.notices.warn(msg!("cannot-open", cause = cause)))
            .is_none()
    }

    /// Saves to My levels, and tells the player whether that worked.
    pub(crate) fn keep_level(&mut self, slot: &mut Slot, level: &SavedGame) -> bool {
        let saved = self.data.save(slot, level);
        self.notices.remark = Some(msg!(if saved {
            "saved-to-my-levels"
        } else {
            "not-saved"
        }));
        saved
    }

    /// A stored game, with its undo history.
    pub(crate) fn load_game(&mut self, name: &str) -> Option<(Session, Slot)> {
        let loaded = self.data.load(Shelf::Games, name);
        if loaded.is_none() {
            self.notices.remark = Some(msg!("game-is-gone"));
            self.data
                .change_progress(|progress| progress.forget_game(name));
        }
        loaded.map(|(level, slot)| (Session::resume(level, now_seconds()), slot))
    }

    pub(crate) fn resume(&mut self, name: &str) {
        if let Some((session, slot)) = self.load_game(name) {
            let origin = self
                .data
                .progress()
                .origin_of(name)
                .unwrap_or(Origin::of(&session));
            self.begin(Start {
                slot: Some(slot),
                ..Start::new(session, origin)
            });
        }
    }

    pub(crate) fn replay_stored(&mut self, name: &str) {
        let Some((session, _)) = self.load_game(name) else {
            return;
        };
        self.open(Open::Replay {
            origin: Origin::of(&session),
            session: Box::new(session),
            at_turning_point: false,
            stored_as: Some(name.to_owned()),
        });
    }

    /// Lets widgets work on a copy of the settings, and saves it if they changed it.
    pub(crate) fn with_settings<R>(&mut self, widgets: impl FnOnce(&mut Settings) -> R) -> R {
        let mut settings = self.data.settings().clone();
        let result = widgets(&mut settings);
        if settings != *self.data.settings() {
            self.data.change_settings(|stored| *stored = settings);
            self.canvas.context.request_repaint();
        }
        result
    }
}
