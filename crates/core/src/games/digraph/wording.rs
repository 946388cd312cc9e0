//! A digraph game in words. A move is known by the situation that it leads to.

use super::{Digraph, SituationId, Token};
use crate::games::interface::Wording;
use crate::games::{Kind, Move};
use crate::text::lists::listed;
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

    fn rules_in_words(&self) -> Vec<Message> {
        let digraph = self.digraph();
        let mut lines = vec![msg!("sheet-digraph", at = digraph.name(self.at()))];
        lines.extend(
            digraph
                .situations()
                .map(|it| situation_in_words(digraph, it)),
        );
        lines
    }
}

/// Where it leads, or its result.
pub(super) fn situation_in_words(digraph: &Digraph, situation: SituationId) -> Message {
    let targets = digraph.arcs(situation).iter();
    let line = match digraph.result(situation) {
        Some(result) => msg!(
            "sheet-final",
            result = Kind::Digraph.result_on_paper(result)
        ),
        None => msg!(
            "sheet-arcs",
            to = listed(targets.map(|&to| digraph.name(to).into()))
        ),
    };
    line.with("from", digraph.name(situation))
}

pub(super) fn step_of(choice: Move) -> SituationId {
    choice.step().expect("a move of this game")
}
