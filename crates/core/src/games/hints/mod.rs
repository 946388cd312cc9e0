//! Help in steps, each giving away a little more than the last.

mod region;
#[cfg(test)]
mod tests;
mod why;

pub use why::why;

use serde::{Deserialize, Serialize};

use super::switching::EdgeId;
use super::switching::solver::{Idea, Picture};
use super::{Game, GameState, Move, Outcome, Values};
use crate::cancel::Control;
use crate::text::{Message, msg};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hint {
    pub text: Message,
    pub marks: HintMarks,
}

/// What to show beside a hint's words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum HintMarks {
    None,
    /// No move helps; offer to take some back.
    Lost,
    /// Sorted moves, among them a best one.
    Region(Vec<Move>),
    /// A proof without its opening, which is for the player to find.
    Structure(Box<Picture>),
    Move(Move),
    /// One to paint, and not to play.
    Edge(EdgeId),
    Vertices(Vec<u32>),
    Proof(Box<Picture>),
    /// Open the digraph of situations.
    Situations,
}

/// For the side to move: how it stands, where to look, what to aim for, and why a best move works.
/// Where there is no structure to aim for, the third step gives the move. There is only the first
/// step when the game is lost or over. A switching game comes with its `proof`.
pub fn hints(
    state: &GameState,
    proof: Option<Picture>,
    control: &Control,
) -> Result<Vec<Hint>, Message> {
    let hint = |text, marks| Hint { text, marks };
    if state.outcome().is_some() {
        return Ok(vec![hint(why(state, None), HintMarks::None)]);
    }
    let values = Values::new(state)?;
    let judgement = values.judge(state);
    let best = judgement.best_moves();
    if control.is_cancelled() {
        return Err(msg!("hint-cancelled"));
    }
    let choice = match &proof {
        Some(proof) => proof.opening.map(Move::Edge),
        None => values.best_move(state),
    };
    let Some(choice) = choice.filter(|_| !best.is_empty()) else {
        return Ok(vec![hint(msg!("hint-lost"), HintMarks::Lost)]);
    };
    let aim = match judgement.value {
        Outcome::Win(_) => "win",
        Outcome::Draw => "draw",
    };
    let standing = match best.len() as u64 == state.move_count() {
        true => msg!(format!("hint-{aim}-any")),
        false => msg!(format!("hint-{aim}"), count = best.len()),
    };
    let (look, region) = region::around(state, choice, best);
    let advice = msg!(format!("hint-{aim}-move"), advice = advice(state, choice));
    let goal = proof.as_ref().and_then(structure);
    Ok(vec![
        hint(standing, HintMarks::None),
        hint(look, HintMarks::Region(region)),
        goal.unwrap_or(hint(advice, HintMarks::Move(choice))),
        hint(
            why(state, proof.as_ref().and_then(|it| it.reason.as_ref())),
            proof.map_or(HintMarks::Situations, |it| HintMarks::Proof(Box::new(it))),
        ),
    ])
}

fn structure(proof: &Picture) -> Option<Hint> {
    let reason = proof.reason.as_ref().filter(|it| it.idea != Idea::Ended)?;
    Some(Hint {
        text: msg!(format!("hint-{}", why::picture_name(reason))),
        marks: HintMarks::Structure(Box::new(proof.without_opening())),
    })
}

fn advice(state: &GameState, choice: Move) -> Message {
    match choice {
        Move::Edge(edge) => msg!("hint-edge", edge = edge.number()),
        Move::Take(take) => {
            let heaps = match state {
                GameState::Nim(heaps) => heaps.sizes().len(),
                GameState::Switching(_) | GameState::Digraph(_) => 0,
            };
            msg!(
                "hint-take",
                count = take.count,
                heap = take.heap + 1,
                heaps = heaps
            )
        }
        Move::Step(_) => msg!("hint-step", situation = state.move_label(choice)),
    }
}
