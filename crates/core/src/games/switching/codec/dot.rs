//! A board for Graphviz. Attributes named `shannon_…` carry the game, so that it reads back.

use crate::encoding::dot::{label, node, quoted, statement};
use crate::games::codec::after_all;
use crate::games::switching::{Colour, EdgeId, Position};
use crate::games::{Kind, Rules};
use crate::graph::geometry::typical_length;
use crate::paper::palette::{GREEN, INK, RED};

fn numbers(edges: impl Iterator<Item = EdgeId>) -> String {
    let numbers: Vec<String> = edges.map(|edge| edge.number().to_string()).collect();
    numbers.join(" ")
}

pub(super) fn statements(start: &Position, moves: &[EdgeId]) -> Vec<String> {
    let now = after_all(start, moves.iter().copied());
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
        ("moves", numbers(moves.iter().copied())),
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
