//! A reason in full, a line at a time, for a page on which the edges have their numbers.

use crate::games::switching::solver::{Flaw, Idea, Reason, Step};
use crate::games::switching::{Colour, EdgeId, Position};
use crate::games::{Kind, Side};
use crate::graph::groups;
use crate::text::lists::{MOST_LISTED, listed};
use crate::text::{Message, msg};

/// The vertices named for one group.
const MOST_NAMED: usize = 8;

pub fn account(position: &Position, reason: &Reason) -> Vec<Message> {
    let (winner, opening) = (reason.proof.winner, reason.proof.opening);
    let side = Kind::Switching.side_name(winner);
    let mut lines = Vec::new();
    if let Some(edge) = opening.filter(|_| reason.idea != Idea::Ended) {
        let side = Kind::Switching.side_label(winner);
        lines.push(msg!("reason-opening", side = side, edge = edge.number()));
    }
    match (reason.idea, opening, &reason.steps[..]) {
        (Idea::Ended, None, _) => lines.push(msg!(format!("reason-{side}-ended"))),
        (Idea::Ended, Some(edge), _) => {
            lines.push(msg!(
                format!("reason-{side}-finishes"),
                edge = edge.number()
            ));
        }
        (Idea::OnePath, _, &[step]) => lines.push(naming(step, msg!("reason-one-path"))),
        (Idea::OneEdge, _, &[step]) => {
            lines.push(naming(step, msg!(format!("reason-{side}-one-edge"))));
        }
        _ => {
            lines.extend(steps(position, reason));
            lines.extend(knot(position, reason));
        }
    }
    let [a, b] = (position.board().terminals()).map(|it| position.board().name(it));
    let with_terminals = |line: Message| line.with("a", a).with("b", b);
    lines.into_iter().map(with_terminals).collect()
}

/// What a player's two edges turned out to be.
pub fn ruling(edges: [EdgeId; 2], found: &Result<Step, Flaw>) -> Message {
    let words = match found {
        Ok(Step::Pair(_)) => msg!("tried-pair"),
        Ok(Step::Series(_)) => msg!("tried-series"),
        Err(Flaw::Decided) => msg!("tried-decided"),
        Err(Flaw::SameEdge) => msg!("tried-same-edge"),
        Err(Flaw::NotFree(edge)) => msg!("tried-not-free", edge = edge.number()),
        Err(Flaw::Inside(edge)) => msg!("tried-inside", edge = edge.number()),
        Err(Flaw::Path { edge, way }) => {
            msg!("tried-path", edge = edge.number(), way = numbers(way))
        }
        Err(Flaw::Ring { edge, way }) => {
            msg!("tried-ring", edge = edge.number(), way = numbers(way))
        }
    };
    naming(Step::Pair(edges), words)
}

fn naming(step: Step, words: Message) -> Message {
    let [one, other] = step.edges().map(EdgeId::number);
    words.with("one", one).with("other", other)
}

fn steps(position: &Position, reason: &Reason) -> Vec<Message> {
    let (winner, count) = (reason.proof.winner, reason.steps.len());
    let side = Kind::Switching.side_name(winner);
    let mut lines = Vec::from_iter((count > 0).then(|| msg!(format!("reason-{side}-steps"))));
    let mut colours = position.colours().to_vec();
    if let Some(edge) = reason.proof.opening {
        colours[edge.index()] = winner.into();
    }
    for (number, &step) in (1..=MOST_LISTED).zip(&reason.steps) {
        let words = if number == count && reason.folds() {
            msg!(format!("reason-{side}-last-step"))
        } else {
            effect(position, &colours, step)
        };
        lines.push(naming(step, words).with("number", number));
        for edge in step.edges() {
            colours[edge.index()] = winner.into();
        }
    }
    if count > MOST_LISTED {
        lines.push(msg!("reason-more-steps", count = count - MOST_LISTED));
    }
    lines
}

/// The groups that a pair ties, or the part that a series cuts off. `colours` has the earlier steps.
fn effect(position: &Position, colours: &[Colour], step: Step) -> Message {
    let board = position.board();
    let binds = |edge: &EdgeId| match step.side() {
        Side::Red => colours[edge.index()] == Colour::Red,
        Side::Green => colours[edge.index()] != Colour::Green && !step.edges().contains(edge),
    };
    let binding = board.edge_ids().filter(binds).map(|edge| board.ends(edge));
    let parts = groups(board.vertex_count(), binding);
    let part_of = |end: u32| {
        let members = (0..board.vertex_count() as u32).filter(|&it| parts.equiv(it, end));
        names(position, &Vec::from_iter(members))
    };
    let [from, to] = board.ends(step.edges()[0]);
    match step.side() {
        Side::Red => msg!("reason-pair", from = part_of(from), to = part_of(to)),
        Side::Green => {
            let is_kept = board.terminals().iter().any(|&it| parts.equiv(it, from));
            msg!(
                "reason-series",
                part = part_of(if is_kept { to } else { from })
            )
        }
    }
}

fn knot(position: &Position, reason: &Reason) -> Vec<Message> {
    let mut lines = match reason.idea {
        Idea::Ended | Idea::OnePath | Idea::OneEdge | Idea::Steps => return Vec::new(),
        Idea::Trees => vec![msg!("reason-trees")],
        Idea::Cells => {
            let cells = (reason.cells.iter()).map(|edges| format!("({})", numbers(edges)));
            vec![
                msg!("reason-cells"),
                msg!("reason-shore-list", shores = listed(cells.clone().take(2))),
                msg!("reason-cell-list", cells = listed(cells.skip(2))),
            ]
        }
        Idea::Islands => {
            let islands = reason.knot_islands(position).into_iter();
            let islands = listed(islands.map(|island| names(position, island)));
            vec![
                msg!("reason-islands"),
                msg!("reason-island-list", islands = islands),
            ]
        }
    };
    let sort = if reason.idea == Idea::Islands {
        "set"
    } else {
        "tree"
    };
    for (which, set) in ["first", "second"].into_iter().zip(&reason.knot) {
        lines.push(msg!(format!("reason-{which}-{sort}"), edges = numbers(set)));
    }
    lines
}

fn names(position: &Position, vertices: &[u32]) -> String {
    let mut names: Vec<&str> = (vertices.iter().take(MOST_NAMED))
        .map(|&vertex| position.board().name(vertex))
        .collect();
    if vertices.len() > MOST_NAMED {
        names.push("…");
    }
    format!("{{{}}}", names.join(", "))
}

fn numbers(edges: &[EdgeId]) -> String {
    listed(edges.iter().map(|edge| edge.number().to_string()))
}
