//! Making a board, laying one out, and appraising one.

use serde::{Deserialize, Serialize};

use crate::app::platform::Request;
use shannon_core::cancel::Control;
use shannon_core::difficulty::difficulty;
use shannon_core::games::switching::solver::winner;
use shannon_core::games::{GameState, Opponent, Outcome, Rules, value};
use shannon_core::generator::{self, CloseRequest, generate};
use shannon_core::graph::layout::layout;
use shannon_core::graph::{Network, Point};
use shannon_core::level::goal::Goal;
use shannon_core::level::{Level, SavedGame};
use shannon_core::progress::puzzles::Recipe;
use shannon_core::puzzles::{self, Day, Endless};
use shannon_core::session::DailyBoard;
use shannon_core::text::Message;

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
    Recipe(Recipe),
    Daily(Day, DailyBoard),
}

impl MakePuzzle {
    /// The board that a run has reached.
    pub(crate) fn endless(run: Endless) -> Self {
        Self::Recipe(Recipe {
            goal: Goal::WhoWins,
            grade: run.grade(),
            seed: run.board_seed(),
        })
    }
}

impl Request for MakePuzzle {
    type Answer = Result<SavedGame, Message>;

    fn answer(self, control: &Control) -> Self::Answer {
        let mut level = match self {
            Self::Recipe(it) => puzzles::generate(it.goal, it.grade, it.seed, control)?,
            Self::Daily(day, board) => puzzles::daily(day, board as usize),
        };
        // The window names it by its goal, in the player's language.
        level.title.clear();
        Ok(level.into())
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct MakeCloseBoard(pub(crate) CloseRequest);

impl Request for MakeCloseBoard {
    type Answer = Option<SavedGame>;

    fn answer(self, control: &Control) -> Self::Answer {
        Some(Level::new("", self.0.board(control)?.into()).into())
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
pub(crate) struct StarterWins(pub(crate) SavedGame);

impl Request for StarterWins {
    /// Whether it is known that whoever may start it wins.
    type Answer = bool;

    fn answer(self, _: &Control) -> bool {
        let state = self.0.state();
        let other_start = state.started_by(state.to_move().other());
        let mover_wins = |it: GameState| value(&it) == Ok(Outcome::Win(it.to_move()));
        mover_wins(state) && other_start.is_none_or(mover_wins)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct MeasureDifficulty(pub(crate) SavedGame);

impl Request for MeasureDifficulty {
    /// In bits.
    type Answer = Option<f64>;

    fn answer(self, control: &Control) -> Self::Answer {
        let state = self.0.state();
        let position = state.switching()?;
        difficulty(position, winner(position), Opponent::Perfect, control)
    }
}
