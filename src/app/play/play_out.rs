//! Plays the answers of the person's own proof, once they have asked for that.

use bevy::prelude::*;

use super::computer::Pace;
use super::{Intent, Playing};
use crate::app::board::BoardSet;
use crate::app::navigation::Screen;
use crate::app::platform::Alarm;
use shannon_core::games::Move;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        answer
            .in_set(BoardSet::Ask)
            .run_if(in_state(Screen::Play).and_then(resource_exists::<Playing>)),
    );
}

fn answer(
    playing: Res<Playing>,
    pace: Res<Pace>,
    time: Res<Time<Real>>,
    mut due: Local<Option<Alarm>>,
    mut intents: MessageWriter<Intent>,
) {
    let is_owed = playing.is_playing_out() && playing.awaits_human();
    let answer = playing.own_proof().and_then(|it| it.opening);
    let Some(edge) = answer.filter(|_| is_owed) else {
        *due = None;
        return;
    };
    let now = time.elapsed_secs_f64();
    let alarm = due.get_or_insert_with(|| Alarm::after(now, 0.6 * pace.0));
    if alarm.has_rung(now) {
        *due = None;
        intents.write(Intent::Move(Move::Edge(edge)));
    }
}
