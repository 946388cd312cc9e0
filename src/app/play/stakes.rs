//! What a result means for the puzzles: the rating, the daily, and a mistake to come back.

use bevy::prelude::*;

use super::{Happened, Playing, Revealed};
use crate::app::board::BoardSet;
use crate::app::data::Data;
use crate::app::platform::Calendar;
use shannon_core::cancel::Control;
use shannon_core::games::Move;
use shannon_core::games::switching::solver::winners_along;
use shannon_core::level::Level;
use shannon_core::puzzles::from_turning_point;
use shannon_core::session::{PuzzleId, Session};
use shannon_core::versus::Origin;

/// A larger board would make no puzzle, and would hold up the frame.
const MOST_EDGES: usize = 120;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        count_result
            .in_set(BoardSet::Follow)
            .run_if(resource_exists::<Playing>),
    );
}

fn count_result(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    playing: Res<Playing>,
    calendar: Res<Calendar>,
    mut data: ResMut<Data>,
) {
    let session = playing.session();
    for event in happened.read() {
        match (event, playing.origin()) {
            (&Happened::Ruled(ruling), origin) => {
                if let Origin::Puzzle(puzzle_id) = origin {
                    let today = calendar.today();
                    data.change_progress(|progress| {
                        progress.puzzles.settle(puzzle_id, ruling, today)
                    });
                }
                if matches!(origin, Origin::Puzzle(PuzzleId::Mistake(_))) {
                    commands.trigger(Revealed {
                        game: session.clone(),
                        from: 0,
                    });
                }
            }
            (Happened::Hinted, Origin::Puzzle(PuzzleId::Daily(day))) => {
                data.change_progress(|progress| progress.puzzles.dailies.note_help(day));
            }
            (Happened::Moved(_), _) => {
                if let Some(puzzle) = turning_point(session) {
                    let today = calendar.today().day;
                    data.change_progress(|progress| progress.puzzles.mistakes.add(puzzle, today));
                }
            }
            _ => {}
        }
    }
}

/// Where a person has lost to the computer: the position before their last move that gave the win away.
fn turning_point(session: &Session) -> Option<Level> {
    let (human, start) = (session.lone_human()?, session.level().start.position()?);
    if session.outcome()?.worth(human) >= 0 || start.board().edge_count() > MOST_EDGES {
        return None;
    }
    let edges = Vec::from_iter(session.moves().iter().copied().filter_map(Move::edge));
    let winners = winners_along(start, &edges, &Control::default());
    let index = winners.iter().rposition(|&winner| winner == human)?;
    let puzzle = from_turning_point(session.level(), session.moves(), index);
    // The level's name would give away a lesson that is remembered.
    Some(Level {
        title: String::new(),
        ..puzzle
    })
}
