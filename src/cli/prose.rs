//! Moves and results in plain English.

use shannon_core::games::{Game, GameState, Kind, Move, Outcome};

/// "edge 3", "take 2 from heap 1" or "to H1".
pub(super) fn choice(state: &GameState, choice: Move) -> String {
    match choice {
        Move::Edge(edge) => format!("edge {}", edge.number()),
        Move::Take(take) if state.has_one_heap() => format!("take {}", take.count),
        Move::Take(take) => format!("take {} from heap {}", take.count, take.heap + 1),
        Move::Step(_) => format!("to {}", state.move_label(choice)),
    }
}

/// "A wins" or "a draw".
pub(super) fn outcome(kind: Kind, outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(side) => format!("{} wins", kind.side_label(side)),
        Outcome::Draw => "a draw".to_owned(),
    }
}

/// A line for each move of a legal play, such as "  3. A: take 2, leaving 13".
pub(super) fn play(start: &GameState, moves: &[Move]) -> Vec<String> {
    let mut state = start.clone();
    let line = |(number, &made): (usize, &Move)| {
        let mover = state.kind().side_label(state.to_move());
        let line = format!("{number:>3}. {mover}: {}", choice(&state, made));
        match (state.play(made), state.kind()) {
            (Ok(()), Kind::Nim) => format!("{line}, leaving {}", state.label()),
            (Ok(()), Kind::Switching | Kind::Digraph) | (Err(_), _) => line,
        }
    };
    (1..).zip(moves).map(line).collect()
}
