//! The ways into a game: a new one, a level, or one from the shelf.

use bevy::prelude::*;

use super::{Intent, Start};
use crate::app::data::Data;
use crate::app::navigation::{Go, OpenReplay, Screen};
use crate::app::notices::Notices;
use shannon_core::campaign::Entry;
use shannon_core::clock::now_seconds;
use shannon_core::session::{Session, fit_for_window};

use shannon_core::text::msg;
use shannon_core::versus::Origin;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_observer(play_level)
        .add_observer(resume)
        .add_observer(open_stored);
}

/// Goes on with the level's own unfinished game, or starts one.
#[derive(Event)]
pub(crate) struct PlayLevel(pub(crate) &'static Entry);

/// Goes on with the game of this name.
#[derive(Event)]
pub(crate) struct Resume(pub(crate) String);

/// Replays the game of this name, or goes on with it if the computer is still waiting.
#[derive(Event)]
pub(crate) struct OpenStored(pub(crate) String);

fn start(
    start: On<Start>,
    mut commands: Commands,
    mut intents: MessageWriter<Intent>,
    mut notices: ResMut<Notices>,
) {
    if let Err(cause) = fit_for_window(start.session.level()) {
        notices.warn(msg!("cannot-open", cause = cause));
        return;
    }
    intents.write(Intent::Begin(Box::new(start.event().clone())));
    commands.trigger(Go(Screen::Play));
}

fn play_level(level: On<PlayLevel>, mut commands: Commands, mut data: ResMut<Data>) {
    let entry = level.0;
    let last = data.progress().game_to_resume(&entry.id).map(str::to_owned);
    let stored = last.and_then(|name| data.resume(&name));
    let start = match stored.filter(|(session, _)| session.outcome().is_none()) {
        Some((session, slot)) => Start {
            slot: Some(slot),
            ..Start::new(session, Origin::Campaign)
        },
        None => Start::new(Session::attempt(entry, now_seconds()), Origin::Campaign),
    };
    commands.trigger(start);
}

fn resume(
    game: On<Resume>,
    mut commands: Commands,
    mut data: ResMut<Data>,
    mut notices: ResMut<Notices>,
) {
    let Some((session, slot)) = data.resume(&game.0) else {
        notices.remark(msg!("game-is-gone"));
        return;
    };
    let origin = data.origin_of(&game.0);
    let origin = origin.unwrap_or(Origin::of(&session));
    commands.trigger(Start {
        slot: Some(slot),
        ..Start::new(session, origin)
    });
}

fn open_stored(
    game: On<OpenStored>,
    mut commands: Commands,
    mut data: ResMut<Data>,
    mut notices: ResMut<Notices>,
) {
    let Some((session, _)) = data.resume(&game.0) else {
        notices.remark(msg!("game-is-gone"));
        return;
    };
    // Its review would show the winning moves.
    if !session.is_finished() && session.lone_human().is_some() {
        return commands.trigger(Resume(game.0.clone()));
    }
    let origin = Origin::of(&session);
    commands.trigger(OpenReplay::new(session, origin));
}
