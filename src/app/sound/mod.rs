//! A soft sound for each move and result. The platform's speaker plays the cues.

mod cue;
mod synth;

use bevy::prelude::*;

use super::board::BoardSet;
use super::play::{Happened, Playing};
use shannon_core::games::switching::ties::TieResult;
use shannon_core::session::Ruling;
use shannon_core::store::Settings;

pub(crate) use cue::Cue;
pub(crate) use synth::{RATE, sounds};

pub(super) fn plugin(app: &mut App) {
    let cue_moves = cue_moves.run_if(resource_exists::<Playing>);
    app.add_systems(Update, cue_moves.in_set(BoardSet::Move));
}

/// From 0 to 1. It is squared, so that the steps sound even.
pub(crate) fn loudness(settings: &Settings) -> f32 {
    (settings.volume_percent.min(100) as f32 / 100.0).powi(2)
}

fn cue_moves(mut commands: Commands, mut happened: MessageReader<Happened>, playing: Res<Playing>) {
    let session = playing.session();
    for event in happened.read() {
        match event {
            Happened::Moved(side) => commands.trigger(Cue::of_move(*side)),
            // A puzzle's ruling has the sound instead.
            Happened::Ended if session.goal().is_some() => {}
            Happened::Ended if session.is_lost() => commands.trigger(Cue::Lose),
            Happened::Ended => commands.trigger(Cue::Win),
            Happened::TookBack => commands.trigger(Cue::Back),
            Happened::Marked(result, ties) => commands.trigger(match result {
                TieResult::Tied(_) => Cue::Tie((*ties).clamp(1, Cue::TIES)),
                TieResult::Mismatched(..) | TieResult::Refused | TieResult::Untaught => Cue::Wrong,
                TieResult::Untied => Cue::Back,
                TieResult::Picked | TieResult::Supposed => Cue::Tick,
            }),
            Happened::Proved => commands.trigger(Cue::Proof),
            Happened::Ruled(Ruling::Solved | Ruling::Helped) => commands.trigger(Cue::Win),
            Happened::Ruled(Ruling::Missed) => commands.trigger(Cue::Wrong),
            Happened::Ruled(Ruling::GivenUp) => commands.trigger(Cue::Hint),
            Happened::GaveUp | Happened::Began { .. } | Happened::Hinted => {}
        }
    }
}
