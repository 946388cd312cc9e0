//! The switching game in words. An edge is known by its number.

use super::{Colour, EdgeId, Position};
use crate::games::interface::Wording;
use crate::games::{Kind, Move, Side};
use crate::text::lists::{abridged, typed_numbers};
use crate::text::{Message, msg};

impl Wording for Position {
    fn label(&self) -> String {
        board_label([Colour::Red, Colour::Green].map(|it| self.edges_of(it)))
    }

    fn move_label(&self, choice: Move) -> String {
        edge_of(choice).number().to_string()
    }

    fn move_words(&self, choice: Move) -> Message {
        let [from, to] = self.board().end_names(edge_of(choice));
        msg!("move-edge", from = from, to = to)
    }

    fn move_on_paper(&self, choice: Move) -> Message {
        Message::verbatim(self.move_label(choice))
    }

    fn move_in_prose(&self, choice: Move) -> String {
        format!("edge {}", self.move_label(choice))
    }

    fn typing_prompt(&self) -> Message {
        msg!("type-edge")
    }

    fn typed_move(&self, typed: &str) -> Option<Move> {
        let [number] = typed_numbers(typed)?.try_into().ok()?;
        EdgeId::from_number(number).map(Move::Edge)
    }

    fn rules_in_words(&self) -> Vec<Message> {
        let [a, b] = (self.board().terminals()).map(|it| self.board().name(it));
        vec![msg!("sheet-switching", a = a, b = b)]
    }

    fn description(&self) -> Option<Vec<Message>> {
        let spelt = |edge: EdgeId| {
            let [from, to] = self.board().end_names(edge);
            format!("{} {from}–{to}", edge.number())
        };
        let line = |(colour, key)| {
            let edges = Vec::from_iter(self.edges_of(colour).map(spelt)).join(", ");
            (!edges.is_empty()).then(|| msg!(key, edges = edges))
        };
        let lines = [
            (Colour::Red, "homework-red"),
            (Colour::Black, "homework-black"),
        ];
        Some(lines.into_iter().filter_map(line).collect())
    }

    fn why_ended(&self, winner: Side) -> Message {
        msg!(format!("why-{}-ended", Kind::Switching.side_name(winner)))
    }
}

pub(super) fn edge_of(choice: Move) -> EdgeId {
    choice.edge().expect("a move of this game")
}

/// `+3 ×1` where edge 3 is red and edge 1 green.
pub(super) fn board_label([red, green]: [impl Iterator<Item = EdgeId>; 2]) -> String {
    let marked = |mark| move |edge: EdgeId| format!("{mark}{}", edge.number());
    abridged(red.map(marked('+')).chain(green.map(marked('×'))), " ")
}
