//! Why a position has its value, in at most two plain sentences.

use crate::games::nim::Heaps;
use crate::games::nim::grundy::Grundy;
use crate::games::nim::hints::reason;
use crate::games::switching::solver::{self, Idea, Reason};
use crate::games::{Game, GameState, Kind, Move, Outcome, Solved, Values};
use crate::text::{Message, msg};

/// For any position, whoever is to move. In the switching game the words describe the picture of
/// `simplest`, which is worked out where it is not given.
pub fn why(state: &GameState, simplest: Option<&Reason>) -> Message {
    if let Some(outcome) = state.outcome() {
        return ended(state, outcome);
    }
    let values = match Values::new(state) {
        Ok(values) => values,
        Err(cause) => return msg!("why-unknown", cause = cause),
    };
    match values.at(state) {
        Solved::Switching(position) => match simplest {
            Some(simplest) => proved(simplest),
            None => proved(&solver::reason(position)),
        },
        Solved::Nim(heaps, grundy) => {
            worked_back(state, &values, |choice| in_nim(heaps, grundy, choice))
        }
        Solved::Digraph(..) => {
            let value = values.value(state);
            worked_back(state, &values, |choice| on_digraph(state, value, choice))
        }
    }
}

fn ended(state: &GameState, outcome: Outcome) -> Message {
    let kind = state.kind();
    match (state, outcome) {
        (_, Outcome::Draw) => msg!("why-ended-drawn"),
        (GameState::Switching(_), _) => msg!(format!("why-{}-ended", kind.outcome_name(outcome))),
        (GameState::Nim(_) | GameState::Digraph(_), Outcome::Win(winner)) => {
            msg!("why-ended", winner = kind.side_label(winner))
        }
    }
}

fn proved(reason: &Reason) -> Message {
    let edge = reason.proof.opening.map_or(0, |edge| edge.number());
    msg!(format!("why-{}", picture_name(reason)), edge = edge)
}

/// How the keys of the translation files name the picture of a reason.
pub(super) fn picture_name(reason: &Reason) -> String {
    let idea = match reason.idea {
        Idea::Ended => "finishes",
        Idea::OnePath => "one-path",
        Idea::OneEdge => "one-edge",
        Idea::Steps => "steps",
        Idea::Trees => "trees",
        Idea::Cells => "cells",
        Idea::Islands => "islands",
    };
    format!("{}-{idea}", Kind::Switching.side_name(reason.proof.winner))
}

/// `words` is given the best move, or none where the game is lost.
fn worked_back(
    state: &GameState,
    values: &Values,
    words: impl Fn(Option<Move>) -> Message,
) -> Message {
    let (mover, value) = (state.to_move(), values.value(state));
    let choice = values.best_move(state).filter(|_| value.worth(mover) >= 0);
    let next = choice.and_then(|it| state.after(it).ok());
    words(choice)
        .with("situation", next.as_ref().unwrap_or(state).label())
        .with("mover", state.kind().side_label(mover))
        .with("other", state.kind().side_label(mover.other()))
}

fn in_nim(heaps: &Heaps, grundy: &Grundy, choice: Option<Move>) -> Message {
    let Some(take) = choice.and_then(Move::take) else {
        return msg!("why-nim-lost", reason = reason(heaps, grundy));
    };
    match heaps.after(take) {
        Ok(next) if next.outcome().is_none() => msg!("why-nim-won", reason = reason(&next, grundy)),
        _ => msg!("why-nim-finishes", count = take.count),
    }
}

fn on_digraph(state: &GameState, value: Outcome, choice: Option<Move>) -> Message {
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
