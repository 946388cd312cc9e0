//! Files sets and returns, starts the boards of a set, and notes the work in its assignment.

use bevy::prelude::*;

use super::{Playing, Start};
use crate::app::data::Data;
use crate::app::navigation::{Go, Screen};
use shannon_core::clock::now_seconds;
use shannon_core::homework::{Assignment, Role, Set, Submission, homeworks};
use shannon_core::session::Session;
use shannon_core::versus::Origin;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenAssignment>()
        .add_observer(play_board)
        .add_observer(play_next)
        .add_observer(file_homework);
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

/// Puts homework on the shelf of sets, and opens it there.
#[derive(Event, Clone)]
pub(crate) enum FileHomework {
    /// To be done as a student.
    Given(Set),
    /// The player has made these sets, or has said that they are the teacher.
    Own(Vec<Set>),
    Returns(Vec<Submission>),
}

/// A set has been opened that somebody has already handed in from this device.
#[derive(Event)]
pub(crate) struct AskWhoIsWorking;

fn file_homework(
    homework: On<FileHomework>,
    mut commands: Commands,
    mut data: ResMut<Data>,
    mut open: ResMut<OpenAssignment>,
) {
    match homework.event() {
        FileHomework::Given(set) => {
            let id = data.file_set(set.clone());
            open.0 = Some(id);
            commands.trigger(Go(Screen::Set));
            let is_taken =
                |it: Assignment| it.role() == Role::Student && !it.student_name().is_empty();
            if data.record(id).is_some_and(is_taken) {
                commands.trigger(AskWhoIsWorking);
            }
        }
        FileHomework::Own(sets) => {
            for together in homeworks(sets) {
                open.0 = Some(data.file_own_sets(&together));
            }
            commands.trigger(Go(Screen::Set));
        }
        FileHomework::Returns(returns) => {
            open.0 = data.file_submissions(returns);
            commands.trigger(Go(Screen::Results));
        }
    }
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
