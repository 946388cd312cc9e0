//! What the last move did, in a sentence that names no edge.

use super::blame;
use crate::games::Kind;
use crate::games::switching::solver::lapse;
use crate::games::switching::solver::{Held, News, Story};
use crate::text::{Message, msg};

/// `held` is the story's proof.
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
