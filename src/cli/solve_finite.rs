//! `shannon solve` for Nim and digraphs.

use serde_json::json;

use super::input::Input;
use super::output::{self, Failure};
use super::prose;
use shannon_core::games::hints::why;
use shannon_core::games::{Game, GameState, Move, judge};

pub(super) fn run(input: &Input, as_json: bool) -> Result<(), Failure> {
    let state = &input.game.state();
    let (kind, judgement) = (state.kind(), judge(state)?);
    if as_json {
        let mut line = json!({
            "to_move": kind.side_name(state.to_move()),
            "winner": kind.outcome_name(judgement.value),
            "winning_moves": output::moves_json(state, &judgement.winning_moves),
        });
        if kind.has_draws() {
            line["drawing_moves"] = output::moves_json(state, &judgement.drawing_moves);
        }
        return output::line(line);
    }
    let mut lines = Vec::from_iter(input.is_one_of_many.then(|| format!("{}:", input.name)));
    if state.outcome().is_none() {
        let mover = kind.side_label(state.to_move());
        let value = prose::outcome(kind, judgement.value);
        lines.push(format!("{mover} to move. With best play: {value}."));
        lines.push(format!(
            "Winning moves: {}",
            listed(state, &judgement.winning_moves)
        ));
        if kind.has_draws() {
            lines.push(format!(
                "Drawing moves: {}",
                listed(state, &judgement.drawing_moves)
            ));
        }
    }
    lines.push(why(state, None).to_string());
    output::line(lines.join("\n"))
}

fn listed(state: &GameState, moves: &[Move]) -> String {
    let words: Vec<String> = moves.iter().map(|&it| prose::choice(state, it)).collect();
    match words.is_empty() {
        true => "none".to_owned(),
        false => words.join(", "),
    }
}
