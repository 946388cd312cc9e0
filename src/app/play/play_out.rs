//! Once the person has proved the win, their ties make the rest of their moves.

use bevy::prelude::*;

use super::computer::Pace;
use super::{Intent, Playing};
use crate::app::board::BoardSet;
use crate::app::data::Data;
use crate::app::navigation::Screen;
use crate::app::platform::Alarm;
use shannon_core::games::Move;

/// Long enough for the last tie to close and be seen.
const BEATS_TO_ADMIRE: f32 = 4.2;
/// About two seconds.
const BEATS_IN_ALL: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        go_on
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
    /// With the beats between moves.
    Running(f32),
}

impl PlayOut {
    /// Each edge of the proof makes about one move.
    pub(super) fn running(edges: usize) -> Self {
        Self::Running((BEATS_IN_ALL / edges as f32).min(0.7))
    }
}

fn go_on(
    (playing, data): (Res<Playing>, Res<Data>),
    (pace, time): (Res<Pace>, Res<Time<Real>>),
    mut due: Local<Option<Alarm>>,
    mut intents: MessageWriter<Intent>,
) {
    let beats = match playing.play_out() {
        PlayOut::Due => BEATS_TO_ADMIRE,
        PlayOut::Running(beats) if playing.awaits_human() => beats,
        PlayOut::Running(_) | PlayOut::Off => return *due = None,
    };
    let now = time.elapsed_secs_f64();
    if !due
        .get_or_insert_with(|| Alarm::after(now, beats * pace.0))
        .has_rung(now)
    {
        return;
    }
    *due = None;
    intents.write_batch(match playing.play_out() {
        PlayOut::Due if data.plays_by_hand(playing.session()) => Some(Intent::PlayByHand),
        PlayOut::Due => Some(Intent::PlayOut),
        _ => playing.proved_move().map(Move::Edge).map(Intent::Move),
    });
}
