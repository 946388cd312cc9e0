//! Starts the boards of a set, and notes the work in its binder.

use bevy::prelude::*;

use super::{Playing, Start};
use crate::app::board::TableSet;
use crate::app::data::Data;
use crate::app::navigation::{Go, Screen};
use shannon_core::clock::now_seconds;
use shannon_core::homework::Binder;
use shannon_core::session::Session;
use shannon_core::versus::Origin;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenBinder>()
        .add_observer(play_board)
        .add_observer(play_next)
        .add_systems(
            Update,
            note_work
                .in_set(TableSet::Follow)
                .run_if(resource_exists_and_changed::<Playing>),
        );
}

/// The set whose screens are on show, or were last.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct OpenBinder(pub(crate) Option<u32>);

/// Goes on with the try at this board of the open set, or starts one.
#[derive(Event)]
pub(crate) struct PlayBoard(pub(crate) usize);

/// The first unsolved board after this one, or else the set's own screen.
#[derive(Event)]
pub(crate) struct PlayAfter(pub(crate) usize);

fn play_board(
    play: On<PlayBoard>,
    mut commands: Commands,
    open: Res<OpenBinder>,
    mut data: ResMut<Data>,
) {
    let (board, Some(id)) = (play.0, open.0) else {
        return;
    };
    if let Some(binder) = data.record::<Binder>(id)
        && let Some(level) = binder.set.levels().get(board)
    {
        let game = binder.work(board).open_game();
        let session = Session::resume(game.unwrap_or(level.clone().into()), now_seconds());
        let origin = Origin::Homework {
            binder: id,
            board,
            seed: binder.set.seed(board),
        };
        commands.trigger(Start::new(session, origin));
    }
}

fn play_next(
    after: On<PlayAfter>,
    mut commands: Commands,
    open: Res<OpenBinder>,
    mut data: ResMut<Data>,
) {
    let binder = open.0.and_then(|id| data.record::<Binder>(id));
    match binder.and_then(|it| it.unsolved_from(after.0 + 1)) {
        Some(board) => commands.trigger(PlayBoard(board)),
        None => commands.trigger(Go(Screen::Set)),
    }
}

fn note_work(playing: Res<Playing>, mut open: ResMut<OpenBinder>, mut data: ResMut<Data>) {
    if let Origin::Homework { binder, board, .. } = playing.origin() {
        open.set_if_neq(OpenBinder(Some(binder)));
        data.change_record(binder, |binder: &mut Binder| {
            binder.note(board, playing.session())
        });
    }
}
