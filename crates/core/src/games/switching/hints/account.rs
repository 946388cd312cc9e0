//! A proof in full, a line at a time, for a page on which the edges have their numbers.

use crate::games::switching::solver::{Flaw, Step};
use crate::games::switching::ties::{Proof, Tie, Tree};
use crate::games::switching::{Colour, EdgeId, Position};
use crate::games::{Kind, Side};
use crate::graph::adjacency::Adjacency;
use crate::graph::bridges::relevant_edges;
use crate::graph::groups;
use crate::text::lists::{MOST_LISTED, listed};
use crate::text::{Message, msg};

/// The vertices named for one group.
const MOST_NAMED: usize = 8;

pub fn account(position: &Position, proof: &Proof) -> Vec<Message> {
    let side = Kind::Switching.side_name(proof.side);
    let mut lines = Vec::new();
    if let Some(edge) = proof.opening.filter(|_| !proof.ties.is_empty()) {
        let side = Kind::Switching.side_label(proof.side);
        lines.push(msg!("reason-opening", side = side, edge = edge.number()));
    }
    match (proof.opening, &proof.ties[..]) {
        (None, []) => lines.push(msg!(format!("reason-{side}-ended"))),
        (Some(edge), []) => {
            let key = format!("reason-{side}-finishes");
            lines.push(msg!(key, edge = edge.number()));
        }
        (opening, [pair]) if pair.size() == 2 => {
            let words = if has_one_path(&position.after_any(opening)) {
                msg!("reason-one-path")
            } else {
                msg!(format!("reason-{side}-one-edge"))
            };
            lines.push(naming(pair, words));
        }
        _ => lines.extend(ties(position, proof)),
    }
    let [a, b] = (position.board().terminals()).map(|it| position.board().name(it));
    let with_terminals = |line: Message| line.with("a", a).with("b", b);
    lines.into_iter().map(with_terminals).collect()
}

fn has_one_path(position: &Position) -> bool {
    let (open, _) = position.open_network();
    let on_paths = relevant_edges(&open).into_iter().filter(|&it| it).count();
    Adjacency::of(&open).shortest_path(open.terminals).len() == on_paths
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
    let [one, other] = edges.map(EdgeId::number);
    words.with("one", one).with("other", other)
}

/// With the edges of each colour.
fn naming(tie: &Tie, words: Message) -> Message {
    let [one, other] = Tree::BOTH.map(|tree| numbers(tie.tree(tree)));
    words.with("one", one).with("other", other)
}

fn ties(position: &Position, proof: &Proof) -> Vec<Message> {
    let (side, count) = (Kind::Switching.side_name(proof.side), proof.ties.len());
    let mut lines = Vec::new();
    if proof.sizes().contains(&2) {
        lines.push(msg!(format!("reason-{side}-steps")));
    }
    if !proof.is_all_pairs() {
        lines.push(msg!(format!("reason-{side}-knots")));
    }
    for (number, tie) in (1..=MOST_LISTED).zip(&proof.ties) {
        let step = proof.opening.iter().len() + number - 1;
        let words = match (tie.size(), number == count) {
            (2, true) => msg!(format!("reason-{side}-last-step")),
            (2, false) => effect(
                &proof.first_steps(step).applied_to(position),
                proof.side,
                tie,
            ),
            (size, true) => msg!(format!("reason-{side}-last-knot"), count = size),
            (size, false) => msg!(format!("reason-{side}-knot"), count = size),
        };
        lines.push(naming(tie, words).with("number", number));
    }
    if count > MOST_LISTED {
        lines.push(msg!("reason-more-steps", count = count - MOST_LISTED));
    }
    lines
}

/// The groups that a pair ties, or the part that a series cuts off. The position has the earlier ties.
fn effect(position: &Position, side: Side, pair: &Tie) -> Message {
    let board = position.board();
    let binds = |&edge: &EdgeId| match side {
        Side::Red => position.colour(edge) == Colour::Red,
        Side::Green => position.colour(edge) != Colour::Green && pair.colour_of(edge).is_none(),
    };
    let binding = board.edge_ids().filter(binds).map(|edge| board.ends(edge));
    let parts = groups(board.vertex_count(), binding);
    let part_of = |end: u32| {
        let members = (0..board.vertex_count() as u32).filter(|&it| parts.equiv(it, end));
        names(position, &Vec::from_iter(members))
    };
    let [from, to] = board.ends(pair.tree(Tree::Blue)[0]);
    match side {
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
