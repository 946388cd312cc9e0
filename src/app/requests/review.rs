//! What the solver says about a game and about one moment of it.

use serde::{Deserialize, Serialize};

use crate::app::platform::Request;
use shannon_core::cancel::Control;
use shannon_core::games::hints::why;
use shannon_core::games::review::{Review, refutation, review};
use shannon_core::games::switching::hints::{blame, proved};
use shannon_core::games::switching::last_lapse;
use shannon_core::games::switching::solver::Lapse;
use shannon_core::games::switching::ties::{Proof, simplest_proof};
use shannon_core::games::{Move, Outcome, Rules};
use shannon_core::level::SavedGame;
use shannon_core::session::{Loss, Session};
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
    pub(crate) proof: Option<Proof>,
    /// On the move that led here, where that was a mistake.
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
        let proof = proof_at_end(&self.0);
        let chosen = match &proof {
            Some(proof) => proof.opening.map(Move::Edge),
            None => values
                .and_then(|values| values.best_move(state))
                .filter(|choice| best_moves.contains(choice)),
        };
        Moment {
            value: judgement.map(|it| it.value),
            why: proof.as_ref().map_or_else(|| why(state), proved),
            best_moves,
            chosen,
            proof,
            remark: last_lapse(&self.0.level.start, &self.0.moves).map(blame),
        }
    }
}

/// The player's own where the marks prove the win, and otherwise the simplest.
fn proof_at_end(game: &SavedGame) -> Option<Proof> {
    let state = game.state();
    let position = state.switching().filter(|it| it.outcome().is_none())?;
    let simplest = simplest_proof(position);
    let last = game.moves.last().and_then(|it| it.edge());
    let own = game.marks.standing(position, simplest.side, last, None);
    if !own.is_complete {
        return Some(simplest);
    }
    let opening = simplest.opening.and(own.proof.next_move(position));
    Some(game.marks.holding(position, simplest.side, opening))
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct FindLoss(pub(crate) SavedGame);

impl Request for FindLoss {
    type Answer = Option<Loss>;

    fn answer(self, control: &Control) -> Self::Answer {
        Session::resume(self.0, 0).loss(control)
    }
}
