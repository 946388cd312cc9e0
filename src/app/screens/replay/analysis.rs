//! What the solver says about the game and the moment on show, worked out off the frame thread.

use std::sync::Arc;

use super::reel::Reel;
use crate::ai::hints::why;
use crate::ai::review::{Review, refutation, review};
use crate::app::job::Memo;
use crate::level::Seat;
use crate::rules::{Game, GameState, Move, Outcome};
use crate::session::Session;
use crate::solver::Values;
use crate::solver::switching::{Explanation, explain};
use crate::text::Message;

#[derive(Default)]
pub(super) struct Analysis {
    review: Memo<(), Option<Arc<Review>>>,
    moment: Memo<GameState, Arc<Moment>>,
    refutation: Memo<GameState, Vec<Move>>,
}

pub(super) struct Moment {
    /// `None` for a game too large to solve.
    pub(super) value: Option<Outcome>,
    /// The moves that keep a win, or else a draw.
    pub(super) best_moves: Vec<Move>,
    /// The one of them that the words and the proof are about.
    pub(super) chosen: Option<Move>,
    pub(super) proof: Option<Explanation>,
    pub(super) why: Message,
}

impl Moment {
    fn of(state: &GameState) -> Self {
        let values = Values::new(state).ok();
        let judgement = values.as_ref().map(|values| values.judge(state));
        let best_moves = judgement
            .as_ref()
            .map_or(Vec::new(), |it| it.best_moves().to_vec());
        let proof = state
            .position()
            .filter(|_| state.outcome().is_none())
            .map(|position| explain(position, None));
        let chosen = match &proof {
            Some(proof) => proof.opening.map(Move::Edge),
            None => values
                .and_then(|values| values.best_move(state))
                .filter(|it| best_moves.contains(it)),
        };
        Self {
            value: judgement.map(|it| it.value),
            why: why(state, proof.as_ref()),
            best_moves,
            chosen,
            proof,
        }
    }
}

impl Analysis {
    pub(super) fn review(&mut self, reel: &Reel) -> Option<Arc<Review>> {
        let (start, moves) = (
            reel.session().level().start.clone(),
            reel.session().moves().to_vec(),
        );
        let work =
            move |(): &(), control: &_| review((&start, &moves[..]), control).ok().map(Arc::new);
        self.review.get(&(), work)?.clone()
    }

    /// Of the review; 1 once it is done or has failed.
    pub(super) fn progress(&self) -> f32 {
        self.review.progress()
    }

    pub(super) fn moment(&mut self, reel: &Reel) -> Option<Arc<Moment>> {
        self.moment
            .get(reel.state(), |state, _| Arc::new(Moment::of(state)))
            .cloned()
    }

    /// Of the game's next move.
    pub(super) fn refutation(&mut self, reel: &Reel) -> Option<&[Move]> {
        let after = reel.state().after(reel.next_in_game()?).ok()?;
        self.refutation.get(&after, refutation).map(Vec::as_slice)
    }
}

/// The moment before the last mistake of a person, after which the game never came back.
/// Where nobody made one, the game was decided at the start.
pub(super) fn turning_point(session: &Session, review: &Review) -> usize {
    let before = review.mistakes.iter().map(|number| number - 1);
    let by_a_person = before
        .clone()
        .rfind(|&index| session.seat(session.mover(index)) == Seat::Human);
    by_a_person.or(before.clone().next_back()).unwrap_or(0)
}
