//! The sounds that can be asked for.

use bevy::prelude::*;
use serde::Deserialize;

use shannon_core::games::Side;

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub(crate) enum Cue {
    Join,
    Cut,
    Back,
    Hint,
    /// Each step of a proof rings a note higher than the last, up to `Cue::TIES`.
    Tie(usize),
    Wrong,
    Tick,
    Proof,
    Win,
    Lose,
    Chapter,
    Finale,
}

impl Cue {
    pub(crate) const TIES: usize = 6;

    pub(crate) fn of_move(side: Side) -> Self {
        match side {
            Side::Red => Self::Join,
            Side::Green => Self::Cut,
        }
    }
}
