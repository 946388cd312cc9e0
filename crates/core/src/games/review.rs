//! Where a game turned, and how each mistake is punished.

use serde::{Deserialize, Serialize};

use super::analysis::Solver;
use super::digraph::MAX_SITUATIONS;
use super::interface::Turn;
use super::{GameState, Move, Opponent, Outcome, Rules};
use crate::cancel::Control;
use crate::rng::Rng;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The result with best play, before move 1 and after each move; `None` where it is unknown.
    pub values: Vec<Option<Outcome>>,
    /// The numbers, from 1, of the moves that are known to have changed it.
    pub mistakes: Vec<usize>,
}

/// `game` is a `&SavedGame`, or a start and the moves made from it.
pub fn review<'a>(
    game: impl Into<(&'a GameState, &'a [Move])>,
    control: &Control,
) -> Result<Review, Message> {
    let (start, moves) = game.into();
    review_by(&*start.solver()?, start, moves, control)
}

pub(super) fn review_by(
    solver: &dyn Solver,
    start: &GameState,
    moves: &[Move],
    control: &Control,
) -> Result<Review, Message> {
    let mut end = start.clone();
    moves.iter().try_for_each(|&choice| end.play(choice))?;
    let values = solver.along(start, moves, control)?;
    if control.is_cancelled() {
        return Err(msg!("review-cancelled"));
    }
    let turned = |&number: &usize| {
        values[number - 1]
            .zip(values[number])
            .is_some_and(|(was, is)| was != is)
    };
    let mistakes = (1..values.len()).filter(turned).collect();
    Ok(Review { values, mistakes })
}

/// Best play to the end: the winner briskly, the loser resisting. It stops short only where it is
/// cancelled or the game is past the limit on situations.
pub fn refutation(after_mistake: &GameState, control: &Control) -> Vec<Move> {
    let (mut state, mut line) = (after_mistake.clone(), Vec::new());
    let Ok(values) = state.solver() else {
        return line;
    };
    let rng = &mut Rng::new(0);
    while state.outcome().is_none() && !control.is_cancelled() && line.len() < MAX_SITUATIONS {
        let turn = Turn {
            state: &state,
            previous: None,
            seed: rng.seed(),
            values: Some(&values),
            control,
        };
        match state.choose(Opponent::Perfect, turn) {
            Some(choice) if state.play(choice).is_ok() => line.push(choice),
            _ => break,
        }
    }
    line
}
