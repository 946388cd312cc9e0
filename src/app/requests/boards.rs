//! Making a board, laying one out, and appraising one.

use serde::{Deserialize, Serialize};

use crate::ai::Opponent;
use crate::app::platform::Request;
use crate::graph::layout::layout;
use crate::graph::{Network, Point};
use crate::level::SavedGame;
use crate::level::difficulty::difficulty;
use crate::level::generator::{self, generate};
use crate::rules::Outcome;
use crate::solver::switching::winner;
use crate::solver::value;
use crate::text::Message;
use crate::work::Control;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Generate(pub(crate) generator::Request);

impl Request for Generate {
    type Answer = Result<SavedGame, Message>;

    fn answer(self, control: &Control) -> Self::Answer {
        generate(&self.0, control).map(SavedGame::from)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct LayOut(pub(crate) Network);

impl Request for LayOut {
    type Answer = Vec<Point>;

    fn answer(self, _: &Control) -> Self::Answer {
        layout(&self.0)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Solve(pub(crate) SavedGame);

impl Request for Solve {
    type Answer = Result<Outcome, Message>;

    fn answer(self, _: &Control) -> Self::Answer {
        value(&self.0.state())
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct MeasureDifficulty(pub(crate) SavedGame);

impl Request for MeasureDifficulty {
    /// In bits.
    type Answer = Option<f64>;

    fn answer(self, control: &Control) -> Self::Answer {
        let state = self.0.state();
        let position = state.position()?;
        difficulty(position, winner(position), Opponent::Perfect, control)
    }
}
