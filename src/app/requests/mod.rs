//! All the slow work that the window asks for. Nothing here names Bevy or egui.

mod boards;
mod import;
mod moves;
mod paths;
mod review;
mod strategies;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::level::{Level, SavedGame};
use crate::rules::{GameState, Move};

pub(crate) use boards::{Classify, Generate, MeasureDifficulty, Solve};
pub(crate) use import::{Preview, ReadImport, Refusal, Source};
pub(crate) use moves::{ChooseReply, Explain, GiveHints, JudgeLastMove, Judged, Suggest};
pub(crate) use paths::{CountPaths, FindCurrents, ListPaths};
pub(crate) use review::{Comment, Moment, Refute, ReviewGame};
pub(crate) use strategies::{Plan, RunTrial};

/// A start and the moves from it, which is all that most requests need of a game.
pub(crate) fn line(start: &GameState, moves: &[Move]) -> SavedGame {
    SavedGame {
        moves: moves.to_vec(),
        ..Level::new("", start.clone()).into()
    }
}

/// A game travels as its level file.
impl Serialize for SavedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_ron())
    }
}

impl<'de> Deserialize<'de> for SavedGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_ron(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
