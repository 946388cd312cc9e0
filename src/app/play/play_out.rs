//! Once the person has proved the win, their ties make the rest of their moves.

use bevy::prelude::*;

use super::computer::Pace;
use super::{Intent, Playing};
use crate::app::board::BoardSet;
use crate::app::data::Data;
use crate::app::navigation::Screen;
use crate::app::platform::{Alarm, Memo, RequestRedraw};
use shannon_core::requests::FinishGame;

/// Long enough for the last tie to close and be seen.
const BEATS_TO_ADMIRE: f32 = 4.2;
/// About two seconds.
const BEATS_IN_ALL: f32 = 5.0;
const MOST_BEATS_TO_A_MOVE: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (begin, make_moves)
            .in_set(BoardSet::Ask)
            .run_if(in_state(Screen::Play).and_then(resource_exists::<Playing>)),
    );
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum PlayOut {
    #[default]
    Off,
    /// The last tie has just been made.
    Due,
    Running,
}

fn begin(
    (playing, data): (Res<Playing>, Res<Data>),
    (pace, time): (Res<Pace>, Res<Time<Real>>),
    mut due: Local<Option<Alarm>>,
    mut intents: MessageWriter<Intent>,
) {
    if playing.play_out() != PlayOut::Due {
        return *due = None;
    }
    let now = time.elapsed_secs_f64();
    let alarm = due.get_or_insert_with(|| Alarm::after(now, BEATS_TO_ADMIRE * pace.0));
    if alarm.has_rung(now) {
        intents.write(match data.plays_by_hand(playing.session()) {
            true => Intent::PlayByHand,
            false => Intent::PlayOut,
        });
    }
}

/// The moves of both sides are worked out at once, and made by the clock, however slow the frames are.
struct Rest {
    moves: Memo<FinishGame>,
    /// Of the position that they start from.
    revision: u64,
    made: usize,
    since: Option<f64>,
}

fn make_moves(
    playing: Res<Playing>,
    (pace, time): (Res<Pace>, Res<Time<Real>>),
    mut rest: Local<Option<Rest>>,
    mut intents: MessageWriter<Intent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if playing.play_out() != PlayOut::Running || playing.is_held() {
        return *rest = None;
    }
    rest.take_if(|it| it.revision + it.made as u64 != playing.revision);
    let rest = rest.get_or_insert_with(|| {
        let mut moves = Memo::default();
        moves.ask(FinishGame {
            game: playing.session.saved(),
            seed: playing.seed,
        });
        Rest {
            moves,
            revision: playing.revision,
            made: 0,
            since: None,
        }
    });
    let Some(moves) = rest.moves.ask_again() else {
        return;
    };
    let now = time.elapsed_secs_f64();
    let elapsed = (now - *rest.since.get_or_insert(now)) as f32;
    let step = pace.0 * MOST_BEATS_TO_A_MOVE.min(BEATS_IN_ALL / moves.len() as f32);
    while let Some(&choice) = moves.get(rest.made) {
        redraw.write(RequestRedraw);
        if elapsed < step * (rest.made + 1) as f32 {
            break;
        }
        let revision = rest.revision + rest.made as u64;
        intents.write(Intent::Reply { choice, revision });
        rest.made += 1;
    }
}
