//! What the solver says about a game and about one moment of it.

use serde::{Deserialize, Serialize};

use super::with_story;
use crate::app::platform::Request;
use shannon_core::cancel::Control;
use shannon_core::games::hints::why;
use shannon_core::games::review::{Review, refutation, review};
use shannon_core::games::switching::hints::remark;
use shannon_core::games::switching::last_lapse;
use shannon_core::games::switching::solver::{Lapse, Picture};
use shannon_core::games::{Move, Outcome};
use shannon_core::level::SavedGame;
use shannon_core::text::Message;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReviewGame(pub(crate) SavedGame);

impl Request for ReviewGame {
    /// `None` for a game too large to solve.
    type Answer = Option<Review>;

    fn answer(self, control: &Control) -> Self::Answer {
        review((&self.0.level.start, &self.0.moves[..]), control).ok()
    }
}

/// Best play from the end of this game's moves.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Refute(pub(crate) SavedGame);

#[derive(Serialize, Deserialize)]
pub(crate) struct Refutation {
    pub(crate) line: Vec<Move>,
    /// What was wrong with the last move.
    pub(crate) lapse: Option<Lapse>,
}

impl Request for Refute {
    type Answer = Refutation;

    fn answer(self, control: &Control) -> Self::Answer {
        Refutation {
            line: refutation(&self.0.state(), control),
            lapse: last_lapse(&self.0.level.start, &self.0.moves),
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Comment(pub(crate) SavedGame);

#[derive(Serialize, Deserialize)]
pub(crate) struct Moment {
    /// `None` for a game too large to solve.
    pub(crate) value: Option<Outcome>,
    /// The moves that keep a win, or else a draw.
    pub(crate) best_moves: Vec<Move>,
    /// The one of them that the words and the proof are about.
    pub(crate) chosen: Option<Move>,
    pub(crate) proof: Option<Picture>,
    /// On the move that led here.
    pub(crate) remark: Option<Message>,
    pub(crate) why: Message,
}

impl Request for Comment {
    type Answer = Moment;

    fn answer(self, _: &Control) -> Moment {
        let state = &self.0.state();
        let values = state.solver().ok();
        let judgement = values.as_ref().and_then(|values| values.judge(state).ok());
        let best_moves = match &judgement {
            Some(judgement) => judgement.best_moves().to_vec(),
            None => Vec::new(),
        };
        let told = with_story(&self.0, |story| {
            let held = story.proof()?;
            Some((remark(story, &held), held.picture))
        });
        let (remark, proof) = told.unzip();
        let chosen = match &proof {
            Some(proof) => proof.opening.map(Move::Edge),
            None => values
                .and_then(|values| values.best_move(state))
                .filter(|choice| best_moves.contains(choice)),
        };
        Moment {
            value: judgement.map(|it| it.value),
            why: why(state, proof.as_ref().and_then(|it| it.reason.as_ref())),
            best_moves,
            chosen,
            proof,
            remark: remark.flatten(),
        }
    }
}
