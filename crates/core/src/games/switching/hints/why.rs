//! A reason in a sentence or two, which describe its picture.

use crate::games::Kind;
use crate::games::switching::solver::{Idea, Reason};
use crate::text::{Message, msg};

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
