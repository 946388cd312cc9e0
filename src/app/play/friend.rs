//! A game with a friend on the board: opening it, and keeping its record.

use bevy::prelude::*;

use super::{OpenLinkGame, Playing, Start};
use crate::app::board::BoardSet;
use crate::app::data::Data;
use crate::app::navigation::{Go, Screen};
use shannon_core::clock::{now_millis, now_seconds};
use shannon_core::level::SavedGame;
use shannon_core::link_play::{Arrival, StoredLinkGame};
use shannon_core::session::Session;
use shannon_core::versus::Origin;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(begin).add_systems(
        Update,
        keep_record
            .in_set(BoardSet::Follow)
            .run_if(resource_exists_and_changed::<Playing>),
    );
}

/// By its record's id.
#[derive(Event)]
pub(crate) struct ResumeLinkGame(pub(crate) u32);

/// Adds it to the shelf and opens it. If it is there already, that one is opened.
#[derive(Event)]
pub(crate) struct BeginLinkGame(pub(crate) StoredLinkGame);

fn open(open: On<ResumeLinkGame>, mut commands: Commands, mut data: ResMut<Data>) {
    let Some(record) = data.record::<StoredLinkGame>(open.0) else {
        return commands.trigger(Go(Screen::Friends));
    };
    let mut game: SavedGame = record.game.game();
    let edges = game
        .level
        .start
        .position()
        .map_or(0, |it| it.board().edge_count());
    if record.marks.fit(edges) {
        game.marks = record.marks.clone();
    }
    commands.trigger(Start {
        link_game: Some(OpenLinkGame::new(record)),
        ..Start::new(Session::resume(game, now_seconds()), Origin::Friend(open.0))
    });
}

fn begin(begin: On<BeginLinkGame>, mut commands: Commands, mut data: ResMut<Data>) {
    let id = match data.arrival(&begin.0.game) {
        Arrival::Old(id) | Arrival::Continues(id) | Arrival::Conflicts(id, _) => id,
        Arrival::Unknown | Arrival::Rematch(_) => data.add_link_game(&begin.0, now_millis()),
    };
    commands.trigger(ResumeLinkGame(id));
}

/// Each link opens a tab of its own, and an older tab must not write over what a newer one has stored.
fn keep_record(mut commands: Commands, mut playing: ResMut<Playing>, mut data: ResMut<Data>) {
    let playing = playing.bypass_change_detection();
    let (Origin::Friend(id), Some(link_game)) = (playing.origin(), &mut playing.link_game) else {
        return;
    };
    link_game.record.marks = playing.session.marks().clone();
    data.change_record(id, |stored: &mut StoredLinkGame| {
        if stored.game.actions() == link_game.kept.actions() {
            stored.clone_from(&link_game.record);
            link_game.kept = link_game.record.game.clone();
        } else {
            commands.trigger(ResumeLinkGame(id));
        }
    });
}
