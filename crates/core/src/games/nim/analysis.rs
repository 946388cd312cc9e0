//! The solver and the hints, as every game offers them.

use super::grundy::Grundy;
use super::solver::{mover_loses, winners_along, winning_takes};
use super::wording::about_take;
use super::{Heaps, hints};
use crate::cancel::Control;
use crate::games::analysis::{Judgement, Solver, Unknown, most_appealing};
use crate::games::hints::worked_back;
use crate::games::interface::Analysis;
use crate::games::list::own;
use crate::games::{GameState, Move, Outcome, Side};
use crate::rng::Rng;
use crate::text::Message;

impl Analysis for Heaps {
    fn solver(&self) -> Result<Box<dyn Solver>, Unknown> {
        Ok(Box::new(Grundy::new(self)?))
    }

    fn region(&self, choice: Move, _: &[Move], rng: &mut Rng) -> (Message, Vec<Move>) {
        hints::region(self, choice, rng)
    }

    fn advice(&self, choice: Move) -> Message {
        about_take("hint-take", self, choice)
    }
}

impl Solver for Grundy {
    fn value_with(&self, state: &GameState, mover: Side) -> Result<Outcome, Unknown> {
        let loses = mover_loses(own(state.nim())?, self);
        Ok(Outcome::Win(if loses { mover.other() } else { mover }))
    }

    fn judge(&self, state: &GameState) -> Result<Judgement, Unknown> {
        let takes = winning_takes(own(state.nim())?, self).into_iter();
        Ok(Judgement::without_draws(
            state,
            takes.map(Move::Take).collect(),
        ))
    }

    fn why(&self, state: &GameState) -> Result<Message, Unknown> {
        let heaps = own(state.nim())?;
        worked_back(state, self, |choice| hints::why(heaps, self, choice))
    }

    /// The largest takes that win.
    fn favourites(&self, state: &GameState) -> Result<Vec<Move>, Unknown> {
        let takes = most_appealing(winning_takes(own(state.nim())?, self), |take| take.count);
        Ok(takes.into_iter().map(Move::Take).collect())
    }

    fn along(
        &self,
        start: &GameState,
        moves: &[Move],
        _: &Control,
    ) -> Result<Vec<Option<Outcome>>, Message> {
        let takes = Vec::from_iter(moves.iter().copied().filter_map(Move::take));
        let winners = winners_along(own(start.nim())?, &takes, self);
        Ok(winners.into_iter().map(Outcome::Win).map(Some).collect())
    }
}
