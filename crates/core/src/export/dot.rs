//! A level for Graphviz. Attributes named `shannon_…` carry the game, so that it reads back.

use super::palette::{GREEN, INK, RED};
use crate::games::digraph::Token;
use crate::games::switching::{Colour, EdgeId, Position};
use crate::games::{Game, GameState, Kind};
use crate::graph::geometry::typical_length;
use crate::level::SavedGame;
use crate::text::printable;

/// A board is a graph and a digraph a digraph; Nim is a row of its heaps.
pub fn dot(game: &SavedGame) -> String {
    let (keyword, mut lines) = match (&game.level.start, game.state()) {
        (GameState::Switching(start), GameState::Switching(now)) => {
            ("graph", board(game, start, &now))
        }
        (_, GameState::Digraph(token)) => ("digraph", digraph(game, &token)),
        (_, GameState::Nim(heaps)) => {
            let heap = |(number, size)| format!("{number} [label={size}, shape=box]");
            ("graph", (1..).zip(heaps.sizes()).map(heap).collect())
        }
        (_, GameState::Switching(_)) => unreachable!("moves do not change the game"),
    };
    if !game.level.title.is_empty() {
        lines.insert(0, format!("label={}; labelloc=t", label(&game.level.title)));
    }
    format!("{keyword} {{\n    {};\n}}\n", lines.join(";\n    "))
}

fn quoted(text: &str) -> String {
    let escaped = printable(&text.replace('\\', "\\\\"));
    format!("\"{}\"", escaped.replace('"', "\\\""))
}

/// Graphviz reads entities in a label.
pub fn label(text: &str) -> String {
    quoted(&text.replace('&', "&amp;"))
}

fn statement(subject: String, attributes: &[String]) -> String {
    match attributes {
        [] => subject,
        _ => format!("{subject} [{}]", attributes.join(", ")),
    }
}

fn node(name: &str, mut attributes: Vec<String>) -> String {
    // Graphviz draws a name as it would a label, and renames one that starts with `%`.
    if name.contains('&') || name.starts_with('%') {
        attributes.push(format!("label={}", label(name)));
    }
    statement(quoted(name), &attributes)
}

fn numbers(edges: impl Iterator<Item = EdgeId>) -> String {
    let numbers: Vec<String> = edges.map(|edge| edge.number().to_string()).collect();
    numbers.join(" ")
}

fn board(game: &SavedGame, start: &Position, now: &Position) -> Vec<String> {
    let board = start.board();
    let [a, b] = board.terminals().map(|it| board.name(it));
    let mut lines = vec![
        format!("shannon_a={}; shannon_b={}", quoted(a), quoted(b)),
        format!(
            "shannon_first={}",
            Kind::Switching.side_name(start.to_move())
        ),
    ];
    for (name, list) in [
        ("red", numbers(start.edges_of(Colour::Red))),
        ("green", numbers(start.edges_of(Colour::Green))),
        (
            "moves",
            numbers(game.moves.iter().filter_map(|it| it.edge())),
        ),
    ] {
        lines.extend((!list.is_empty()).then(|| format!("shannon_{name}=\"{list}\"")));
    }
    lines.push("layout=neato".to_owned());
    if let Some(points) = board.points() {
        let units_per_inch = typical_length(&board.network().edges, points) / 1.5;
        lines.push(format!("inputscale={}", units_per_inch as f32));
    }
    // A circle around a long name would cover the edges, so such names stand beside small ones.
    let named_beside =
        (0..board.vertex_count() as u32).any(|it| board.name(it).chars().count() > 3);
    let look = if named_beside {
        ", label=\"\", width=0.2"
    } else {
        ""
    };
    lines.push(format!("node [shape=circle, color=\"{INK}\"{look}]"));
    lines.extend(named_beside.then(|| "edge [len=2]".to_owned()));
    for vertex in 0..board.vertex_count() as u32 {
        let point = board.points().map(|points| points[vertex as usize]);
        let mut attributes = Vec::from_iter(point.map(|[x, y]| format!("pos=\"{x},{y}!\"")));
        if board.terminals().contains(&vertex) {
            attributes.push(format!("shape=doublecircle, color=\"{RED}\""));
        }
        let name = board.name(vertex);
        lines.push(if named_beside {
            attributes.push(format!("xlabel={}", label(name)));
            statement(quoted(name), &attributes)
        } else {
            node(name, attributes)
        });
    }
    for edge in board.edge_ids() {
        let [from, to] = board.ends(edge).map(|end| quoted(board.name(end)));
        let mut attributes = vec![format!("label={}", edge.number())];
        attributes.extend(match now.colour(edge) {
            Colour::Black => None,
            Colour::Red => Some(format!("color=\"{RED}\", penwidth=4")),
            Colour::Green => Some(format!("color=\"{GREEN}\", penwidth=2, style=dotted")),
        });
        lines.push(statement(format!("{from} -- {to}"), &attributes));
    }
    lines
}

fn digraph(game: &SavedGame, token: &Token) -> Vec<String> {
    let digraph = token.digraph();
    let mut lines = Vec::new();
    if let GameState::Digraph(start) = &game.level.start {
        lines.push(format!(
            "shannon_start={}",
            quoted(digraph.name(start.at()))
        ));
    }
    for situation in digraph.situations() {
        let name = digraph.name(situation);
        let result = digraph
            .result(situation)
            .map(|it| Kind::Digraph.outcome_name(it));
        let mut attributes =
            Vec::from_iter((situation == token.at()).then(|| "penwidth=3".to_owned()));
        lines.push(match result {
            Some(result) => {
                attributes.push(format!(
                    "result={result}, shape=box, label={} + \"\\n({result})\"",
                    label(name)
                ));
                statement(quoted(name), &attributes)
            }
            None => node(name, attributes),
        });
        let arc = |&to| format!("{} -> {}", quoted(name), quoted(digraph.name(to)));
        lines.extend(digraph.arcs(situation).iter().map(arc));
    }
    lines
}
