//! Makes puzzles in the background before they are asked for, and starts the one that is.

use bevy::prelude::*;

use super::{Playing, Start};
use crate::app::data::Data;
use crate::app::navigation::{Go, Screen};
use crate::app::notices::Notices;
use crate::app::platform::{Memo, RequestRedraw};
use shannon_core::clock::now_seconds;
use shannon_core::level::SavedGame;
use shannon_core::puzzles::Endless;
use shannon_core::requests::MakePuzzle;
use shannon_core::session::{DailyBoard, PuzzleId, Session};
use shannon_core::text::{self, msg};
use shannon_core::versus::Origin;

/// All that are made ahead, and the last days that were looked at.
const MOST_KEPT: usize = 14;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PuzzleCache>()
        .add_observer(|open: On<OpenPuzzle>, mut cache: ResMut<PuzzleCache>| {
            cache.awaited = Some(open.0);
        })
        .add_observer(|_: On<Go>, mut cache: ResMut<PuzzleCache>| cache.awaited = None)
        .add_systems(PreUpdate, (start_awaited, make_ahead).chain())
        .add_systems(Last, stay_awake);
}

/// Goes on with it if it is begun.
#[derive(Event)]
pub(crate) struct OpenPuzzle(pub(crate) PuzzleId);

#[derive(Resource, Default)]
pub(crate) struct PuzzleCache {
    /// The one that was last asked for is last.
    made: Vec<(MakePuzzle, Memo<MakePuzzle>)>,
    awaited: Option<PuzzleId>,
}

impl PuzzleCache {
    /// `None` until it is made.
    pub(crate) fn ask(&mut self, request: MakePuzzle) -> Option<&Result<SavedGame, text::Message>> {
        let known = self.made.iter().position(|(made, _)| *made == request);
        let entry = known.map_or((request, Memo::default()), |index| self.made.remove(index));
        self.made.push(entry);
        self.made.drain(..self.made.len().saturating_sub(MOST_KEPT));
        self.made.last_mut()?.1.ask(request)
    }

    #[cfg(test)]
    pub(crate) fn is_ready(&self, request: MakePuzzle) -> bool {
        let mut made = self.made.iter();
        made.any(|(asked, memo)| *asked == request && memo.answer().is_some())
    }

    pub(crate) fn is_awaited(&self) -> bool {
        self.awaited.is_some()
    }
}

fn make_ahead(
    screen: Res<State<Screen>>,
    playing: Option<Res<Playing>>,
    data: Res<Data>,
    mut cache: ResMut<PuzzleCache>,
) {
    let progress = data.progress();
    let (rated, run) = (progress.puzzles.stream.recipes(), progress.endless());
    let rated = rated.map(MakePuzzle::Recipe);
    let after = |result: fn(&mut Endless)| {
        let mut next = run;
        result(&mut next);
        next
    };
    let endless = [run, after(Endless::advance), after(Endless::lose)].map(MakePuzzle::endless);
    let wanted = match (**screen, playing.map(|it| it.origin())) {
        (Screen::Puzzles, _) => [&rated[..], &endless[..1]].concat(),
        (Screen::Play, Some(Origin::Puzzle(PuzzleId::Rated(_)))) => rated.to_vec(),
        (Screen::Play, Some(Origin::Puzzle(PuzzleId::Daily(day, _)))) => {
            (DailyBoard::ALL.map(|it| MakePuzzle::Daily(day, it))).to_vec()
        }
        (Screen::Endless, _) | (Screen::Play, Some(Origin::Endless(_))) => endless.to_vec(),
        _ => return,
    };
    // One at a time, so that the first is ready soonest.
    for request in wanted {
        if cache.ask(request).is_none() {
            break;
        }
    }
}

fn start_awaited(
    mut commands: Commands,
    mut cache: ResMut<PuzzleCache>,
    mut data: ResMut<Data>,
    mut notices: ResMut<Notices>,
) {
    let Some(puzzle_id) = cache.awaited else {
        return;
    };
    let origin = Origin::Puzzle(puzzle_id);
    let puzzles = &data.progress().puzzles;
    let begun = puzzles.game_of(puzzle_id).map(str::to_owned);
    if let Some((session, slot)) = begun.and_then(|name| data.resume(&name)) {
        cache.awaited = None;
        return commands.trigger(Start {
            slot: Some(slot),
            ..Start::new(session, origin)
        });
    }
    let puzzles = &data.progress().puzzles;
    let made = match puzzle_id {
        PuzzleId::Rated(_) => cache
            .ask(MakePuzzle::Recipe(puzzles.stream.recipes()[0]))
            .cloned(),
        PuzzleId::Daily(day, board) => cache.ask(MakePuzzle::Daily(day, board)).cloned(),
        PuzzleId::Mistake(id) => {
            let puzzle = puzzles.mistakes.puzzle(id).map(SavedGame::from);
            if puzzle.is_none() {
                data.change_progress(|progress| progress.puzzles.mistakes.forget(id));
            }
            Some(puzzle.ok_or(msg!("game-is-gone")))
        }
    };
    match made {
        None => return,
        Some(Ok(game)) => {
            let mut session = Session::resume(game, now_seconds());
            if data.progress().puzzles.is_helped(puzzle_id) {
                session.note_hint();
            }
            commands.trigger(Start::new(session, origin));
        }
        Some(Err(cause)) => notices.warn(msg!("fresh-failed", cause = cause)),
    }
    cache.awaited = None;
}

/// A button asks for a puzzle after this frame's chance to start it.
fn stay_awake(cache: Res<PuzzleCache>, mut redraw: MessageWriter<RequestRedraw>) {
    if cache.is_awaited() {
        redraw.write(RequestRedraw);
    }
}
