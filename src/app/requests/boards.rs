//! Making a board, laying one out, and appraising one.

use serde::{Deserialize, Serialize};

use crate::ai::Opponent;
use crate::app::platform::Request;
use crate::graph::layout::layout;
use crate::graph::{Network, Point};
use crate::level::SavedGame;
use crate::level::difficulty::difficulty;
use crate::level::generator::{self, generate};
use crate::level::puzzle::{self, Day};
use crate::rules::Outcome;
use crate::solver::switching::{Class, class, winner};
use crate::solver::value;
use crate::store::Recipe;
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

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum MakePuzzle {
    Rated(Recipe),
    Daily(Day),
}

impl Request for MakePuzzle {
    type Answer = Result<SavedGame, Message>;

    fn answer(self, control: &Control) -> Self::Answer {
        let mut level = match self {
            Self::Rated(it) => puzzle::generate(it.goal, it.grade, it.seed, control)?,
            Self::Daily(day) => puzzle::daily(day),
        };
        // The window names it by its goal, in the player's language.
        level.title.clear();
        Ok(level.into())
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
pub(crate) struct Classify(pub(crate) SavedGame);

impl Request for Classify {
    type Answer = Option<Class>;

    fn answer(self, _: &Control) -> Self::Answer {
        self.0.state().position().map(class)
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
