//! What a board cost a student. It is their own word, which nothing can check.

use serde::{Deserialize, Serialize};

use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    /// `None` from a release that did not count them.
    pub tries: Option<u32>,
    /// Any sight of the winning moves before the board was solved: a hint, the coach or a review.
    pub used_hint: bool,
    pub used_undo: bool,
    /// The student asked to be shown a puzzle's answer.
    pub gave_up: bool,
}

impl Help {
    pub const ONE_TRY: Self = Self {
        tries: Some(1),
        used_hint: false,
        used_undo: false,
        gave_up: false,
    };

    /// Nothing for a first try with no help.
    pub fn words(self) -> Vec<Message> {
        let tries = self.tries.filter(|&count| count > 1);
        let words = [
            tries.map(|count| msg!("help-tries", count = count)),
            self.used_hint.then(|| msg!("help-hint")),
            self.used_undo.then(|| msg!("help-undo")),
            self.gave_up.then(|| msg!("help-gave-up")),
        ];
        words.into_iter().flatten().collect()
    }
}
