//! How a sheet words a result and the best moves.

use crate::games::switching::hints::{MOST_LISTED, listed};
use crate::games::{GameState, Judgement, Kind, Move, Outcome};
use crate::text::{Language, Message, msg};

pub(super) fn verdict(kind: Kind, result: Outcome) -> Message {
    match result {
        Outcome::Win(side) => msg!("sheet-wins", side = kind.side_label(side)),
        Outcome::Draw => msg!("sheet-draw"),
    }
}

/// `None` where every move loses.
pub(super) fn best_moves(
    state: &GameState,
    judgement: &Judgement,
    language: Language,
) -> Option<Message> {
    let spelt = |&choice: &Move| match (choice, state) {
        (Move::Edge(edge), _) => edge.number().to_string(),
        (Move::Take(take), _) if state.has_one_heap() => {
            msg!("sheet-take-only", count = take.count).said_in(language)
        }
        (Move::Take(take), _) => {
            msg!("sheet-take-from", count = take.count, heap = take.heap + 1).said_in(language)
        }
        (Move::Step(to), GameState::Digraph(token)) => token.digraph().name(to).to_owned(),
        (Move::Step(to), _) => to.0.to_string(),
    };
    let best = judgement.best_moves();
    let words = match (best.len(), judgement.value) {
        (0, _) => return None,
        (count, _) if count > MOST_LISTED => msg!("sheet-many-best"),
        (_, Outcome::Win(_)) => msg!("sheet-winning-moves"),
        (_, Outcome::Draw) => msg!("sheet-drawing-moves"),
    };
    let moves = listed(best.iter().map(spelt));
    Some(words.with("count", best.len()).with("moves", moves))
}
