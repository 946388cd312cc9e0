//! A puzzle's answer in words, for a page on which edges have their numbers and vertices their names.

use super::fault::fault;
use super::missing_edge::first_right_edges;
use super::{knot, two_trees};
use crate::games::switching::EdgeId;
use crate::games::switching::solver::{class, winning_moves};
use crate::level::Level;
use crate::level::goal::Goal;
use crate::text::lists::{MOST_LISTED, listed};
use crate::text::{Message, msg};

/// For a level that has none, it says why.
pub fn answer(level: &Level) -> Message {
    let (Some(goal), Some(position)) = (level.goal, level.start.switching()) else {
        return msg!("answer-no-puzzle");
    };
    if let Some(fault) = fault(level) {
        return msg!("answer-faulty", cause = fault.message());
    }
    let numbers = |edges: &[EdgeId]| listed(edges.iter().map(|it| it.number().to_string()));
    match goal {
        Goal::OnlyMove => match &winning_moves(position)[..] {
            [edge] => msg!("answer-only-move", edge = edge.number()),
            edges => msg!("answer-several-moves", edges = numbers(edges)),
        },
        Goal::TwoTrees => {
            let [one, other] = two_trees(position).map(|tree| numbers(&tree));
            msg!("answer-two-trees", one = one, other = other)
        }
        Goal::WhoWins => msg!("answer-who-wins", class = class(position).name()),
        Goal::MissingEdge => {
            let edges = first_right_edges(level, MOST_LISTED + 1);
            let name = |vertex| position.board().name(vertex);
            let spelt = edges
                .iter()
                .map(|&(u, v)| format!("{}–{}", name(u), name(v)));
            msg!("answer-missing-edge", edges = listed(spelt))
        }
        Goal::FindKnot => {
            let vertices = knot(position).into_iter().flatten();
            let names = vertices.map(|it| position.board().name(it).to_owned());
            msg!("answer-find-knot", vertices = listed(names))
        }
    }
}
