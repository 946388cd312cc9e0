//! The solver and the hints, as every game offers them.

use super::solver::Prospects;
use super::{SituationId, Token};
use crate::games::analysis::{Judgement, Solver, Unknown, most_appealing};
use crate::games::hints::{mixed, worked_back};
use crate::games::interface::{Analysis, Wording};
use crate::games::list::own;
use crate::games::{GameState, Move, Outcome, Rules, Side};
use crate::rng::Rng;
use crate::text::{Message, msg};

impl Analysis for Token {
    fn solver(&self) -> Result<Box<dyn Solver>, Unknown> {
        Ok(Box::new(Prospects::new(self.digraph())))
    }

    fn region(&self, choice: Move, best: &[Move], rng: &mut Rng) -> (Message, Vec<Move>) {
        let mut arcs = Vec::from_iter(self.moves().into_iter().map(Move::Step));
        rng.shuffle(&mut arcs);
        let size = arcs.len().div_ceil(2).clamp(2, 6);
        (msg!("hint-look-arcs"), mixed(choice, &arcs, size, best))
    }

    fn advice(&self, choice: Move) -> Message {
        msg!("hint-step", situation = self.move_label(choice))
    }
}

impl Solver for Prospects {
    fn value_with(&self, state: &GameState, mover: Side) -> Result<Outcome, Unknown> {
        Ok(self.at(own(state.digraph())?.at(), mover).value)
    }

    fn judge(&self, state: &GameState) -> Result<Judgement, Unknown> {
        let (token, mover) = (own(state.digraph())?, state.to_move());
        let leading_to = |value| {
            let arcs = token.moves().into_iter();
            let kept = arcs.filter(|&to| self.at(to, mover.other()).value == value);
            kept.map(Move::Step).collect()
        };
        Ok(Judgement {
            value: self.value(state)?,
            winning_moves: leading_to(Outcome::Win(mover)),
            drawing_moves: leading_to(Outcome::Draw),
        })
    }

    fn why(&self, state: &GameState) -> Result<Message, Unknown> {
        let value = self.value(state)?;
        worked_back(state, self, |choice| why(state, value, choice))
    }

    /// The quickest ways to a win, or the slowest to a loss.
    fn favourites(&self, state: &GameState) -> Result<Vec<Move>, Unknown> {
        let mover = state.to_move();
        let appeal = |&to: &SituationId| self.at(to, mover.other()).appeal(mover);
        let steps = most_appealing(own(state.digraph())?.moves(), appeal);
        Ok(steps.into_iter().map(Move::Step).collect())
    }

    fn losing_move(&self, state: &GameState) -> Option<Move> {
        self.favourites(state).ok()?.first().copied()
    }
}

fn why(state: &GameState, value: Outcome, choice: Option<Move>) -> Message {
    let Some(choice) = choice else {
        return msg!("why-digraph-lost");
    };
    let ends = state.after(choice).is_ok_and(|it| it.outcome().is_some());
    match (value, ends) {
        (Outcome::Draw, true) => msg!("why-digraph-settles"),
        (Outcome::Draw, false) => msg!("why-digraph-drawn"),
        (Outcome::Win(_), true) => msg!("why-digraph-finishes"),
        (Outcome::Win(_), false) => msg!("why-digraph-won"),
    }
}
