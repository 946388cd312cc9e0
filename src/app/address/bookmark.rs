//! What a reload needs beyond the address: whose game it is, and what it counts towards.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::navigation::{Go, Import, OpenDraft, OpenReplay, Screen};
use crate::app::play::{Playing, ResumeLinkGame, Start};
use shannon_core::clock::now_seconds;
use shannon_core::level::SavedGame;
use shannon_core::requests::Source;
use shannon_core::session::Session;
use shannon_core::store::{Slot, Store};
use shannon_core::versus::Origin;

/// The page keeps it in the tab's history. One that a later release cannot read is passed over.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Bookmark {
    Screen(Screen),
    /// The player has yet to say what to do with the game in this code.
    Link(String),
    Play {
        game: SavedGame,
        origin: Origin,
        /// Its name on the shelf.
        stored: Option<String>,
    },
    /// The editor, with the name of its unsaved work.
    Draft(String),
    /// With its record's id, and its code for the address.
    #[serde(alias = "Friendly")]
    LinkGame(u32, String),
    Replay {
        game: SavedGame,
        origin: Origin,
        came_from: Screen,
        /// How many moves are on show.
        #[serde(default)]
        at: usize,
    },
}

/// The code of the link that the open dialog came from.
#[derive(Resource)]
pub(super) struct Linked(pub(super) String);

impl Bookmark {
    /// What follows the `#`.
    pub(super) fn fragment(&self) -> Option<String> {
        match self {
            Self::Screen(_) | Self::Draft(_) => None,
            Self::Link(code) | Self::LinkGame(_, code) => Some(code.clone()),
            Self::Play { game, .. } | Self::Replay { game, .. } => game.fragment(),
        }
    }

    pub(super) fn open(
        self,
        commands: &mut Commands,
        store: &mut Store,
        playing: Option<&Playing>,
    ) {
        match self {
            Self::Link(code) => {
                commands.trigger(Import(Source::Text(code.clone())));
                commands.insert_resource(Linked(code));
            }
            Self::Play { game, .. } if playing.is_some_and(|it| it.session().saved() == game) => {
                commands.trigger(Go(Screen::Play));
            }
            Self::LinkGame(id, _) => commands.trigger(ResumeLinkGame(id)),
            Self::Draft(name) => commands.trigger(OpenDraft(name)),
            // The editor's board is saved there.
            Self::Screen(Screen::Editor) => commands.trigger(Go(Screen::MyLevels)),
            Self::Screen(screen) => commands.trigger(Go(screen)),
            Self::Play {
                game,
                origin,
                stored,
            } => {
                let stored = stored.and_then(|name| store.resume(&name));
                commands.trigger(reopened(game, origin, stored));
            }
            Self::Replay {
                game,
                origin,
                came_from,
                at,
            } => {
                let session = Session::resume(game, now_seconds());
                commands.trigger(OpenReplay {
                    came_from: Some(came_from),
                    at: Some(at),
                    ..OpenReplay::new(session, origin)
                });
            }
        }
    }
}

/// The stored game knows of other tabs, but a reload may have come before its last move was written.
fn reopened(game: SavedGame, origin: Origin, stored: Option<(Session, Slot)>) -> Start {
    let origin = match origin {
        Origin::Editor => Origin::MyLevels,
        other => other,
    };
    let (stored, slot) = stored.unzip();
    let is_behind = |stored: &Session| {
        stored.moves().len() < game.moves.len() && game.moves.starts_with(stored.moves())
    };
    let session = match stored {
        Some(stored) if !is_behind(&stored) => stored,
        _ => Session::resume(game, now_seconds()),
    };
    Start {
        slot,
        ..Start::new(session, origin)
    }
}
