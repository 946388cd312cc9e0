//! `shannon solve` for the switching game, which also has a class and a proof.

use std::hint::black_box;
use std::time::Instant;

use serde::Serialize;

use super::input::Input;
use super::output::{self, Failure};
use shannon_core::games::switching::hints::account;
use shannon_core::games::switching::solver::{Class, Solution, solve, winner, winning_moves};
use shannon_core::games::switching::ties::simplest_proof;
use shannon_core::games::switching::{EdgeId, Position};
use shannon_core::games::{Kind, Rules, Side};
use shannon_core::text::printable;

/// Prose is for people, who will not read a longer list; `--json` has it all.
const MOST_LISTED: usize = 60;
/// Edges past which trimming a proof takes longer than anyone would wait for prose.
const MOST_EXPLAINED: usize = 20_000;

pub(super) fn lines(
    input: &Input,
    position: &Position,
    as_json: bool,
) -> Result<Vec<String>, Failure> {
    let solution = output::with_progress(&input.name, |_| solve(position));
    if as_json {
        return Ok(vec![json(position, &solution)?]);
    }
    Ok(prose(position, &solution))
}

pub(super) fn report_timings(input: &Input, position: &Position) {
    let milliseconds = |work: &dyn Fn()| {
        let timed = |_| {
            let start = Instant::now();
            work();
            start.elapsed()
        };
        (0..5).map(timed).min().unwrap_or_default().as_secs_f64() * 1000.0
    };
    let alone = milliseconds(&|| _ = black_box(winner(position)));
    let all = milliseconds(&|| _ = black_box(winning_moves(position)));
    output::notice(format_args!(
        "{}: the winner takes {alone:.3} ms and all winning moves {all:.3} ms, at best of five",
        input.name
    ));
}

/// Plain structs, since a `serde_json::Value` of a million numbers is eight times the size.
fn json(position: &Position, solution: &Solution) -> Result<String, Failure> {
    #[derive(Serialize)]
    struct Line {
        to_move: &'static str,
        winner: &'static str,
        class: &'static str,
        winning_moves: Vec<u32>,
        proof: Proof,
    }
    #[derive(Serialize)]
    struct Proof {
        opening: Option<u32>,
        sets: [Vec<u32>; 2],
    }
    let numbers = |edges: &Vec<EdgeId>| edges.iter().map(|edge| edge.number()).collect();
    let line = Line {
        to_move: Kind::Switching.side_name(position.to_move()),
        winner: Kind::Switching.side_name(solution.winner),
        class: solution.class.name(),
        winning_moves: numbers(&solution.winning_moves),
        proof: Proof {
            opening: solution.proof.opening.map(EdgeId::number),
            sets: solution.proof.sets.each_ref().map(numbers),
        },
    };
    serde_json::to_string(&line).map_err(|cause| Failure::Output(cause.into()))
}

fn prose(position: &Position, solution: &Solution) -> Vec<String> {
    let board = position.board();
    let [a, b] = board.terminals().map(|it| printable(board.name(it)));
    let [mover, winner] =
        [position.to_move(), solution.winner].map(|it| Kind::Switching.side_label(it));
    if position.outcome().is_some() {
        return vec![match solution.winner {
            Side::Red => format!("Red has won: red edges join {a} to {b}."),
            Side::Green => format!("Green has won: no path is left from {a} to {b}."),
        }];
    }
    let standing = match solution.class {
        Class::First => "as would whoever moved first",
        Class::Red | Class::Green => "whoever moves first",
    };
    let mut lines = vec![
        format!("{mover} to move. With best play {winner} wins, {standing}."),
        format!("Winning moves: {}", edge_list(&solution.winning_moves)),
    ];
    if board.edge_count() > MOST_EXPLAINED {
        lines.push("The proof is too large to put in words; --json prints it.".to_owned());
    } else {
        let reasons = account(position, &simplest_proof(position));
        lines.extend(reasons.iter().map(ToString::to_string));
    }
    lines
}

fn edge_list(edges: &[EdgeId]) -> String {
    list(edges.iter().map(|edge| edge.number().to_string()))
}

fn list(items: impl ExactSizeIterator<Item = String>) -> String {
    let count = items.len();
    let listed = items.take(MOST_LISTED).collect::<Vec<_>>().join(", ");
    match count {
        0 => "none".to_owned(),
        1..=MOST_LISTED => listed,
        _ => format!("{listed} and {} more", count - MOST_LISTED),
    }
}
