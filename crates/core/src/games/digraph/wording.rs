//! A digraph game in words. A move is known by the situation that it leads to.

use super::{SituationId, Token};
use crate::games::Move;
use crate::games::interface::Wording;
use crate::text::{Message, msg, printable};

impl Wording for Token {
    fn label(&self) -> String {
        printable(self.digraph().name(self.at()))
    }

    fn move_label(&self, choice: Move) -> String {
        printable(self.digraph().name(step_of(choice)))
    }

    fn move_words(&self, choice: Move) -> Message {
        msg!("move-step", to = self.move_label(choice))
    }

    fn move_on_paper(&self, choice: Move) -> Message {
        Message::verbatim(self.move_label(choice))
    }

    fn move_in_prose(&self, choice: Move) -> String {
        format!("to {}", self.move_label(choice))
    }

    fn typing_prompt(&self) -> Message {
        msg!("type-situation")
    }

    fn typed_move(&self, typed: &str) -> Option<Move> {
        self.digraph().find(typed.trim()).map(Move::Step)
    }
}

pub(super) fn step_of(choice: Move) -> SituationId {
    choice.step().expect("a move of this game")
}
