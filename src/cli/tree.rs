//! `shannon tree`: the game tree, or the digraph of situations, as DOT.

use clap::Args;

use super::input::OneLevel;
use super::output::{self, Failure};
use super::prose;
use crate::formats::export::dot_label;
use crate::rules::digraph::MAX_SITUATIONS;
use crate::rules::{Game, GameState, Move, Side};
use crate::solver::finite::situations::{Mark, Situations};

const MAX_VERTICES: u64 = 100_000;

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    level: OneLevel,
    /// Stop this many moves deep
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
    /// Print each situation once, marked won, lost or drawn for whoever moves in it
    #[arg(long)]
    digraph: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let depth = arguments.depth.unwrap_or(usize::MAX);
    arguments.level.for_each(|input| {
        let start = input.game.state();
        output::text(&match arguments.digraph {
            true => digraph(&start, depth)?,
            false => tree(start, depth)?,
        })
    })
}

/// Depth first, so that only one path of states is held, however large the board.
fn tree(start: GameState, depth: usize) -> Result<String, Failure> {
    if depth >= 2 {
        check_two_tiers(&start)?;
    }
    let mut dot =
        "digraph tree {\n    // A (Red) moves in ellipses, B (Green) in boxes.\n".to_owned();
    let mut path: Vec<(usize, GameState, std::vec::IntoIter<Move>)> = Vec::new();
    let (mut next, mut promised) = (Some(start), 1);
    for id in 0.. {
        let Some(state) = next.take() else { break };
        let is_cut = path.len() == depth;
        promised += if is_cut { 0 } else { state.move_count() };
        check_size(promised)?;
        let style = match (state.outcome(), state.to_move()) {
            (Some(_), _) => "shape=plaintext",
            (None, Side::A) if is_cut => "shape=ellipse, style=dashed",
            (None, Side::B) if is_cut => "shape=box, style=dashed",
            (None, Side::A) => "shape=ellipse",
            (None, Side::B) => "shape=box",
        };
        dot += &vertex(id, &with_result(&state), style);
        let moves = if is_cut { Vec::new() } else { state.moves() };
        path.push((id, state, moves.into_iter()));
        while let (None, Some((parent, state, moves))) = (&next, path.last_mut()) {
            if let Some(choice) = moves.next() {
                dot += &arc(*parent, id + 1, state, choice);
                next = Some(state.after(choice)?);
            } else {
                path.pop();
            }
        }
    }
    Ok(dot + "}\n")
}

/// On a large board these are past the limit already, which depth first would be slow to find.
fn check_two_tiers(start: &GameState) -> Result<(), Failure> {
    let mut vertices = 1 + start.move_count();
    check_size(vertices)?;
    for choice in start.moves() {
        vertices += start.after(choice)?.move_count();
        check_size(vertices)?;
    }
    Ok(())
}

fn check_size(vertices: u64) -> Result<(), Failure> {
    if vertices > MAX_VERTICES {
        return Err(Failure::Input(format!(
            "the tree has more vertices than the limit of {MAX_VERTICES}; \
             cut it short with --depth, or merge equal situations with --digraph"
        )));
    }
    Ok(())
}

fn digraph(start: &GameState, depth: usize) -> Result<String, Failure> {
    let situations = Situations::within(start, depth, MAX_SITUATIONS)?;
    let mut dot = "digraph situations {\n    rankdir=LR;\n    \
        // The mover wins in ellipses, loses in filled boxes and draws in diamonds.\n    \
        // In a hexagon it depends on who moves.\n"
        .to_owned();
    // The vertices come in order of their distance from the start.
    let mut distances = vec![0];
    for (id, from) in situations.vertices().enumerate() {
        let Some(&distance) = distances.get(id) else {
            break;
        };
        let style = match from.mark() {
            Mark::Won => "shape=ellipse",
            Mark::Lost => "shape=box, style=filled",
            Mark::Drawn => "shape=diamond",
            Mark::Depends => "shape=hexagon",
        };
        // Who has won an empty heap depends on the way there.
        let label = match from.state {
            GameState::Nim(_) => from.state.label(),
            GameState::Switching(_) | GameState::Digraph(_) => with_result(&from.state),
        };
        dot += &vertex(id, &label, style);
        for &(choice, to) in from.arcs.iter().filter(|_| distance < depth) {
            distances.resize(distances.len().max(to + 1), distance + 1);
            dot += &arc(id, to, &from.state, choice);
        }
    }
    Ok(dot + "}\n")
}

fn vertex(id: usize, label: &str, style: &str) -> String {
    format!("    n{id} [label={}, {style}];\n", dot_label(label))
}

fn arc(from: usize, to: usize, state: &GameState, choice: Move) -> String {
    match choice {
        // The vertex that it points at has the move's name already.
        Move::Step(_) => format!("    n{from} -> n{to};\n"),
        Move::Edge(_) | Move::Take(_) => format!(
            "    n{from} -> n{to} [label={}];\n",
            dot_label(&state.move_label(choice))
        ),
    }
}

fn with_result(state: &GameState) -> String {
    match state.outcome() {
        Some(outcome) => format!(
            "{}: {}",
            state.label(),
            prose::outcome(state.kind(), outcome)
        ),
        None => state.label(),
    }
}
