//! Why a position has its value, in at most two plain sentences.

use super::nim_reason::reason;
use crate::rules::switching::Position;
use crate::rules::{Game, GameState, Kind, Move, Outcome};
use crate::solver::Values;
use crate::solver::switching::{Explanation, explain};
use crate::text::{Message, msg};

/// For any position, whoever is to move. In the switching game the words describe `explanation`,
/// or without one the proof that `explain` chooses.
pub(crate) fn why(state: &GameState, explanation: Option<&Explanation>) -> Message {
    match (state, state.outcome(), explanation) {
        (_, Some(outcome), _) => ended(state, outcome),
        (GameState::Switching(position), _, Some(explanation)) => proved(position, explanation),
        (GameState::Switching(position), _, None) => proved(position, &explain(position, None)),
        _ => match Values::new(state) {
            Ok(values) => worked_back(state, &values),
            Err(cause) => msg!("why-unknown", cause = cause),
        },
    }
}

fn ended(state: &GameState, outcome: Outcome) -> Message {
    let kind = state.kind();
    match (state, outcome) {
        (_, Outcome::Draw) => msg!("why-ended-drawn"),
        (GameState::Switching(_), _) => msg!(format!("why-{}-ended", kind.outcome_name(outcome))),
        (_, Outcome::Win(winner)) => msg!("why-ended", winner = kind.side_label(winner)),
    }
}

fn proved(position: &Position, explanation: &Explanation) -> Message {
    let winner = Kind::Switching.side_name(explanation.winner);
    let Some(edge) = explanation.opening else {
        return msg!(format!("why-{winner}-holds"));
    };
    let ends = position.after(edge).is_ok_and(|it| it.outcome().is_some());
    let how = if ends { "finishes" } else { "opens" };
    msg!(format!("why-{winner}-{how}"), edge = edge.number())
}

fn worked_back(state: &GameState, values: &Values) -> Message {
    let (mover, value) = (state.to_move(), values.value(state));
    let choice = values.best_move(state).filter(|_| value.worth(mover) >= 0);
    let next = choice.and_then(|it| state.after(it).ok());
    let goal = next.as_ref().unwrap_or(state);
    let ends = goal.outcome().is_some();
    let message = match (goal, choice) {
        (GameState::Nim(_), Some(Move::Take(take))) if ends => {
            msg!("why-nim-finishes", count = take.count)
        }
        (GameState::Nim(heaps), Some(_)) => msg!("why-nim-won", reason = reason(heaps, values)),
        (GameState::Nim(heaps), None) => msg!("why-nim-lost", reason = reason(heaps, values)),
        (_, None) => msg!("why-digraph-lost"),
        _ if value == Outcome::Draw && ends => msg!("why-digraph-settles"),
        _ if value == Outcome::Draw => msg!("why-digraph-drawn"),
        _ if ends => msg!("why-digraph-finishes"),
        _ => msg!("why-digraph-won"),
    };
    message
        .with("situation", goal.label())
        .with("mover", state.kind().side_label(mover))
        .with("other", state.kind().side_label(mover.other()))
}
