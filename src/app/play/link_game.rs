//! A game with a friend on the board: opening it, and keeping its record.

use bevy::prelude::*;

use super::{Happened, Playing, Start, game_began};

use crate::app::data::Data;
use crate::app::navigation::{Go, Screen};
use shannon_core::clock::now_seconds;

use shannon_core::link_play::{Action, Arrival, StoredLinkGame};
use shannon_core::session::Session;
use shannon_core::versus::Origin;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(begin);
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
    let session = Session::with_friend(record, now_seconds());
    commands.trigger(Start::new(session, Origin::Friend(open.0)));
}

fn begin(begin: On<BeginLinkGame>, mut commands: Commands, mut data: ResMut<Data>) {
    let id = match data.arrival(&begin.0.game) {
        Arrival::Old(id) | Arrival::Continues(id) | Arrival::Conflicts(id, _) => id,
        Arrival::Unknown | Arrival::Rematch(_) => data.add_record(&begin.0),
    };
    commands.trigger(ResumeLinkGame(id));
}

/// Each link opens a tab of its own, and an older tab must not write over what a newer one has stored.
pub(super) fn keep_record(
    mut commands: Commands,
    playing: Res<Playing>,
    happened: MessageReader<Happened>,
    mut data: ResMut<Data>,
    mut last_stored: Local<Vec<Action>>,
) {
    let is_new_game = game_began(happened);
    let (Origin::Friend(id), Some(record)) = (playing.origin(), playing.session.stored_link_game())
    else {
        return;
    };
    let actions = record.game.actions().to_vec();
    if is_new_game {
        last_stored.clone_from(&actions);
    }
    data.change_record(id, |stored: &mut StoredLinkGame| {
        if stored.game.actions() == *last_stored {
            (*stored, *last_stored) = (record, actions);
        } else {
            commands.trigger(ResumeLinkGame(id));
        }
    });
}
