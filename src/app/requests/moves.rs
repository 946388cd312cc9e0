//! The computer's move, and help with a person's.

use serde::{Deserialize, Serialize};

use super::with_story;
use crate::app::platform::Request;
use shannon_core::cancel::Control;
use shannon_core::games::hints::{Hint, hints};
use shannon_core::games::switching::EdgeId;
use shannon_core::games::switching::last_lapse;
use shannon_core::games::switching::solver::{Held, Lapse, winning_moves};
use shannon_core::games::{GameState, Move, Opponent, Rules, value};
use shannon_core::level::SavedGame;
use shannon_core::level::goal::Goal;
use shannon_core::puzzles::{missing_edge_hints, two_trees_hints, who_wins_hints};
use shannon_core::session::shortest_right_edge;
use shannon_core::text::Message;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChooseReply {
    pub(crate) game: SavedGame,
    pub(crate) opponent: Opponent,
    pub(crate) seed: u64,
}

impl Request for ChooseReply {
    type Answer = Option<Move>;

    fn answer(self, control: &Control) -> Self::Answer {
        let previous = self.game.moves.last().copied();
        self.opponent
            .choose(&self.game.state(), previous, self.seed, control)
    }
}

/// Where the level has a goal, they are about that.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct GiveHints(pub(crate) SavedGame);

impl Request for GiveHints {
    type Answer = Result<Vec<Hint>, Message>;

    fn answer(self, control: &Control) -> Self::Answer {
        let state = self.0.state();
        let proof = || with_story(&self.0, |story| story.proof()).map(|it| it.picture);
        let steps = match self.0.level.goal.zip(state.switching()) {
            None | Some((Goal::OnlyMove, _)) => return hints(&state, proof(), control),
            Some((Goal::TwoTrees, position)) => {
                two_trees_hints(position, &self.0.marks.trees, control)
            }
            Some((Goal::WhoWins, position)) => {
                proof().map_or(Vec::new(), |proof| who_wins_hints(position, proof))
            }
            Some((Goal::MissingEdge, position)) => {
                shortest_right_edge(position).map_or(Vec::new(), missing_edge_hints)
            }
        };
        Ok(steps)
    }
}

/// One winning edge, for the tutorial to point at.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Suggest(pub(crate) SavedGame);

impl Request for Suggest {
    type Answer = Option<EdgeId>;

    fn answer(self, _: &Control) -> Self::Answer {
        winning_moves(self.0.state().switching()?).first().copied()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Explain(pub(crate) SavedGame);

impl Request for Explain {
    type Answer = Option<Held>;

    fn answer(self, _: &Control) -> Self::Answer {
        with_story(&self.0, |story| story.proof())
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct JudgeLastMove(pub(crate) SavedGame);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Judged {
    Sound,
    GaveWinAway(Option<Lapse>),
    GaveDrawAway,
}

impl Request for JudgeLastMove {
    /// `None` where the game was lost before the move, or is too large to solve.
    type Answer = Option<Judged>;

    fn answer(self, _: &Control) -> Self::Answer {
        let before = self.0.state_after(self.0.moves.len().checked_sub(1)?);
        let worth = |state: &GameState| Some(value(state).ok()?.worth(before.to_move()));
        match (worth(&before)?, worth(&self.0.state())?) {
            (-1, _) => None,
            (was, is) if was == is => Some(Judged::Sound),
            (1, _) => {
                let lapse = last_lapse(&self.0.level.start, &self.0.moves);
                Some(Judged::GaveWinAway(lapse))
            }
            _ => Some(Judged::GaveDrawAway),
        }
    }
}
