//! Files sets and returns, starts the boards of a set, and notes the work in its assignment.

use bevy::prelude::*;

use super::{Playing, Start};
use crate::app::data::Data;
use crate::app::navigation::{Go, Screen};
use crate::app::requests::Received;
use shannon_core::clock::now_seconds;
use shannon_core::homework::{Assignment, Role};
use shannon_core::session::Session;
use shannon_core::versus::Origin;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenAssignment>()
        .add_observer(play_board)
        .add_observer(play_next)
        .add_observer(file_received);
}

/// The set whose screens are on show, or were last.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct OpenAssignment(pub(crate) Option<u32>);

/// Goes on with the try at this board of the open set, or starts one.
#[derive(Event)]
pub(crate) struct PlayBoard(pub(crate) usize);

/// The first unsolved board after this one, or else the set's own screen.
#[derive(Event)]
pub(crate) struct PlayAfter(pub(crate) usize);

/// Puts it on the shelf of sets, and opens it there.
#[derive(Event)]
pub(crate) struct FileReceived(pub(crate) Received);

/// Sets that come with returns are passed over, since anybody in a chat may have written them.
fn file_received(
    received: On<FileReceived>,
    mut commands: Commands,
    mut data: ResMut<Data>,
    mut open: ResMut<OpenAssignment>,
) {
    let Received {
        sets,
        returns,
        is_teachers,
        ..
    } = received.0.clone();
    if !returns.is_empty() {
        for submission in returns {
            open.0 = Some(data.file_submission(submission));
        }
        return commands.trigger(Go(Screen::Results));
    }
    let role = if is_teachers || sets.len() > 1 {
        Role::Teacher
    } else {
        Role::Student
    };
    for together in
        sets.chunk_by(|one, other| one.title() == other.title() && !other.student().is_empty())
    {
        let id = data.file_set(role, together[0].clone());
        if together.len() > 1 {
            data.change_record(id, |assignment: &mut Assignment| {
                assignment.dealt = together.to_vec()
            });
        }
        open.0 = Some(id);
    }
    commands.trigger(Go(Screen::Set));
}

fn play_board(
    play: On<PlayBoard>,
    mut commands: Commands,
    open: Res<OpenAssignment>,
    mut data: ResMut<Data>,
) {
    let (board, Some(id)) = (play.0, open.0) else {
        return;
    };
    if let Some(assignment) = data.record::<Assignment>(id)
        && let Some(level) = assignment.set.levels().get(board)
    {
        let game = assignment.work(board).open_game();
        let session = Session::resume(game.unwrap_or(level.clone().into()), now_seconds());
        let origin = Origin::Homework {
            assignment: id,
            board,
            seed: assignment.set.seed(board),
        };
        commands.trigger(Start::new(session, origin));
    }
}

fn play_next(
    after: On<PlayAfter>,
    mut commands: Commands,
    open: Res<OpenAssignment>,
    mut data: ResMut<Data>,
) {
    let assignment = open.0.and_then(|id| data.record::<Assignment>(id));
    match assignment.and_then(|it| it.unsolved_from(after.0 + 1)) {
        Some(board) => commands.trigger(PlayBoard(board)),
        None => commands.trigger(Go(Screen::Set)),
    }
}

pub(super) fn note_work(
    playing: Res<Playing>,
    mut open: ResMut<OpenAssignment>,
    mut data: ResMut<Data>,
) {
    if let Origin::Homework {
        assignment, board, ..
    } = playing.origin()
    {
        open.set_if_neq(OpenAssignment(Some(assignment)));
        data.change_record(assignment, |assignment: &mut Assignment| {
            assignment.note(board, playing.session())
        });
    }
}
