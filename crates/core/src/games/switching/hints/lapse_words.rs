//! A mistake in words, which name no edge and so need no picture.

use crate::games::Kind;
use crate::games::switching::solver::{Cause, Idea, Lapse};
use crate::text::{Message, msg};

/// One sentence: what was wrong with the move, or else what it allowed.
pub fn blame(lapse: Lapse) -> Message {
    let mover = Kind::Switching.side_name(lapse.mover);
    match lapse.cause {
        Some(Cause::Unanswered) => msg!(format!("lapse-{mover}-unanswered")),
        Some(Cause::Idle) => msg!("lapse-idle"),
        Some(Cause::Safe) => msg!("lapse-safe"),
        Some(Cause::Doomed) => msg!("lapse-doomed"),
        None => allowed(lapse),
    }
}

pub fn allowed(lapse: Lapse) -> Message {
    let opponent = Kind::Switching.side_name(lapse.mover.other());
    match lapse.allowed {
        Idea::Ended => msg!(format!("allowed-{opponent}-finish")),
        Idea::OnePath => msg!("allowed-one-path"),
        Idea::OneEdge | Idea::Steps => msg!(format!("allowed-{opponent}-steps")),
        Idea::Trees => msg!("allowed-trees"),
        Idea::Cells | Idea::Islands => msg!("allowed-islands"),
    }
}
