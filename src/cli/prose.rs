//! Moves and results in plain English.

use shannon_core::games::{GameState, Kind, Move, Outcome, Rules};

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
        let line = format!("{number:>3}. {mover}: {}", state.move_in_prose(made));
        let after = state.play(made).map(|()| state.prose_after_move());
        line + &after.unwrap_or_default()
    };
    (1..).zip(moves).map(line).collect()
}
