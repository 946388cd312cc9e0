//! Hints and reasons of the switching game, in words.

mod account;

pub use account::{account, ruling};

use super::solver::{Cause, Held, Idea, Lapse, News, Reason, Story, lapse};
use crate::games::Kind;
use crate::text::{Message, msg};

/// A reason in a sentence or two, which describe its picture.
pub fn proved(reason: &Reason) -> Message {
    let edge = reason.proof.opening.map_or(0, |edge| edge.number());
    msg!(format!("why-{}", picture_name(reason)), edge = edge)
}

/// How the keys of the translation files name the picture of a reason.
pub fn picture_name(reason: &Reason) -> String {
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

/// One sentence: what was wrong with the move, or else what it allowed. It names no edge, and so
/// needs no picture.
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

/// What the last move did, in a sentence that names no edge. `held` is the story's proof.
pub fn remark(story: &Story, held: &Held) -> Option<Message> {
    if let Some(lapse) = lapse(story.start, story.moves) {
        return Some(blame(lapse));
    }
    let winner = Kind::Switching.side_name(held.picture.verdict?);
    Some(match held.news? {
        News::Idle => msg!(format!("remark-{winner}-idle")),
        News::Attack => msg!(format!("remark-{winner}-attack")),
        News::Breach(tree) => msg!(format!("remark-{winner}-breach"), colour = tree.name()),
        News::Kept => msg!(format!("remark-{winner}-kept")),
        News::Redrawn => msg!("remark-redrawn"),
    })
}
