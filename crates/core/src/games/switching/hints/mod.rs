//! Hints and reasons of the switching game, in words.

mod account;
mod ties;

pub use account::{account, ruling};
pub use ties::{hints_from_marks, painting_hint, whole_proof};

use super::solver::{Cause, Lapse, Threat};
use super::ties::Proof;
use crate::games::Kind;
use crate::text::{Message, msg};

/// A proof in a sentence or two, which describe its picture.
pub fn proved(proof: &Proof) -> Message {
    let idea = match proof.largest() {
        0 => "finishes",
        2 => "pairs",
        _ => "knots",
    };
    let side = Kind::Switching.side_name(proof.side);
    msg!(
        format!("why-{side}-{idea}"),
        moves = proof.opening.iter().len()
    )
}

/// What is on show at this step of a complete proof, or once all its steps have collapsed.
pub fn step_words(proof: &Proof, step: usize) -> Message {
    let side = Kind::Switching.side_name(proof.side);
    match proof.tie_at(step) {
        Some(tie) if tie.size() == 2 => msg!(format!("walk-{side}-pair")),
        Some(tie) => msg!(format!("walk-{side}-knot"), count = tie.size()),
        None if step < proof.step_count() => msg!(format!("walk-{side}-opening")),
        None => msg!(format!("walk-{side}-end")),
    }
}

/// One sentence: what was wrong with the move, or else what it allowed. It names no edge, and so
/// needs no picture.
pub fn blame(lapse: Lapse) -> Message {
    let mover = Kind::Switching.side_name(lapse.mover);
    match lapse.cause {
        Some(Cause::Unanswered(_)) => msg!(format!("lapse-{mover}-unanswered")),
        Some(Cause::Idle) => msg!("lapse-idle"),
        Some(Cause::Safe) => msg!("lapse-safe"),
        Some(Cause::Doomed) => msg!("lapse-doomed"),
        None => allowed(lapse),
    }
}

pub fn allowed(lapse: Lapse) -> Message {
    let opponent = Kind::Switching.side_name(lapse.mover.other());
    match lapse.allowed {
        Threat::Finish => msg!(format!("allowed-{opponent}-finish")),
        Threat::Pairs => msg!(format!("allowed-{opponent}-steps")),
        Threat::Knots => msg!(format!("allowed-{opponent}-knots")),
    }
}
