//! `shannon tree`: the game tree, or the digraph of situations, as DOT.

use clap::Args;

use super::input::OneLevel;
use super::output::{self, Failure};
use super::prose;
use shannon_core::export::dot_label;
use shannon_core::games::digraph::MAX_SITUATIONS;
use shannon_core::games::theory::budget::too_many_situations;
use shannon_core::games::theory::situations::{Mark, Situations};
use shannon_core::games::{GameState, Kind, Move, Outcome, Rules, Side, judge};

const MAX_VERTICES: u64 = 100_000;
const DIGRAPH_OPENING: &str = "digraph situations {\n    rankdir=LR;\n    \
    // The mover wins in ellipses, loses in filled boxes and draws in diamonds.\n    \
    // In a hexagon it depends on who moves. A plain box names its result.\n";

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
        let has_simple_tier = depth == 1 && !start.kind().facts().has_named_situations;
        output::text(&match arguments.digraph {
            false => tree(start, depth)?,
            true if has_simple_tier => first_tier(&start)?,
            true => digraph(&start, depth)?,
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
    let (mut next, mut last_id, mut promised) = (Some(start), 0, 1);
    while let Some(state) = next.take() {
        let (id, kind, outcome) = (last_id, state.kind(), state.outcome());
        promised += if depth == 0 { 0 } else { state.move_count() };
        check_size(promised)?;
        let style = tree_style(outcome, state.to_move(), depth == 0);
        dot += &vertex(id, &with_result(state.label(), kind, outcome), style);
        if path.len() + 1 == depth {
            for leaf in state.previews() {
                last_id += 1;
                let style = tree_style(leaf.outcome, state.to_move().other(), true);
                dot += &arc(id, last_id, &state, leaf.choice);
                dot += &vertex(last_id, &with_result(leaf.label, kind, leaf.outcome), style);
            }
        } else if depth > 0 {
            let moves = state.moves().into_iter();
            path.push((id, state, moves));
        }
        while let (None, Some((parent, state, moves))) = (&next, path.last_mut()) {
            if let Some(choice) = moves.next() {
                last_id += 1;
                dot += &arc(*parent, last_id, state, choice);
                next = Some(state.after(choice)?);
            } else {
                path.pop();
            }
        }
    }
    Ok(dot + "}\n")
}

fn tree_style(outcome: Option<Outcome>, to_move: Side, is_cut: bool) -> &'static str {
    match (outcome, to_move) {
        (Some(_), _) => "shape=plaintext",
        (None, Side::A) if is_cut => "shape=ellipse, style=dashed",
        (None, Side::B) if is_cut => "shape=box, style=dashed",
        (None, Side::A) => "shape=ellipse",
        (None, Side::B) => "shape=box",
    }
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
    let mut dot = DIGRAPH_OPENING.to_owned();
    // The vertices come in order of their distance from the start.
    let mut distances = vec![0];
    for (id, from) in situations.vertices().enumerate() {
        let Some(&distance) = distances.get(id) else {
            break;
        };
        let state = &from.state;
        let label = situation_label(state.label(), state.kind(), state.outcome());
        dot += &vertex(id, &label, situation_style(from.mark()));
        for &(choice, to) in from.arcs.iter().filter(|_| distance < depth) {
            distances.resize(distances.len().max(to + 1), distance + 1);
            dot += &arc(id, to, state, choice);
        }
    }
    Ok(dot + "}\n")
}

/// One move deep on a board or in Nim, each move has a situation of its own, and the start's
/// winning moves mark them all. So none is built or solved, however large the game.
fn first_tier(start: &GameState) -> Result<String, Failure> {
    if start.move_count() >= MAX_SITUATIONS as u64 {
        return Err(too_many_situations(MAX_SITUATIONS).into());
    }
    let (judgement, previews) = (judge(start)?, start.previews());
    let situation = |id, label, outcome, is_won| {
        let style = situation_style(if is_won { Mark::Won } else { Mark::Lost });
        vertex(id, &situation_label(label, start.kind(), outcome), style)
    };
    let is_won = judgement.value == Outcome::Win(start.to_move());
    let mut dot = DIGRAPH_OPENING.to_owned();
    dot += &situation(0, start.label(), start.outcome(), is_won);
    for (id, next) in (1..).zip(&previews) {
        dot += &arc(0, id, start, next.choice);
    }
    for (id, next) in (1..).zip(previews) {
        let is_won = judgement.winning_moves.binary_search(&next.choice).is_err();
        dot += &situation(id, next.label, next.outcome, is_won);
    }
    Ok(dot + "}\n")
}

fn situation_style(mark: Mark) -> &'static str {
    match mark {
        Mark::Won => "shape=ellipse",
        Mark::Lost => "shape=box, style=filled",
        Mark::Drawn => "shape=diamond",
        Mark::Depends => "shape=hexagon",
        Mark::Final => "shape=box",
    }
}

/// Who has won an empty heap depends on the way there.
fn situation_label(label: String, kind: Kind, outcome: Option<Outcome>) -> String {
    let outcome = outcome.filter(|_| !kind.facts().result_depends_on_turn);
    with_result(label, kind, outcome)
}

fn vertex(id: usize, label: &str, style: &str) -> String {
    format!("    n{id} [label={}, {style}];\n", dot_label(label))
}

fn arc(from: usize, to: usize, state: &GameState, choice: Move) -> String {
    // The vertex that it points at may have the move's name already.
    if state.kind().facts().has_named_situations {
        return format!("    n{from} -> n{to};\n");
    }
    let label = dot_label(&state.move_label(choice));
    format!("    n{from} -> n{to} [label={label}];\n")
}

fn with_result(label: String, kind: Kind, outcome: Option<Outcome>) -> String {
    match outcome {
        Some(outcome) => format!("{label}: {}", prose::outcome(kind, outcome)),
        None => label,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use shannon_core::games::nim::{Heaps, Last};
    use shannon_core::generator::bridg_it;
    use shannon_core::rng::Rng;

    #[test]
    fn the_first_tier_is_that_of_the_explored_digraph() {
        let rng = &mut Rng::new(3);
        for _ in 0..100 {
            let sizes = Vec::from_iter((0..=rng.below(3)).map(|_| 1 + rng.below(6) as u32));
            let take = rng.pick(&[None, Some([1, 2]), Some([2, 3])]).unwrap();
            let last = rng.pick(&[Last::Wins, Last::Loses]).unwrap();
            let nim = GameState::from(Heaps::new(sizes, take.map(Vec::from), last).unwrap());
            for mut state in [nim, bridg_it(3).unwrap().start] {
                loop {
                    let explored = digraph(&state, 1).ok().unwrap();
                    assert_eq!(first_tier(&state).ok(), Some(explored), "{state:?}");
                    let Some(choice) = rng.pick(&state.moves()) else {
                        break;
                    };
                    state.play(choice).unwrap();
                }
            }
        }
    }
}
