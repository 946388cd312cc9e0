//! What a vertex of the tree says: its name, and whether it is won or lost.

use std::collections::HashMap;

use bevy_egui::egui::Ui;

use crate::app::theme::Themed;
use shannon_core::games::theory::situations::Mark;
use shannon_core::games::theory::tree::{NodeId, Tree};
use shannon_core::games::{Game, GameState, Kind, Move, Values};
use shannon_core::level::error::shortened_to;
use shannon_core::session::MOST_GRADED_EDGES;
use shannon_core::text::msg;

pub(super) struct Faces {
    /// `None` for a board so large that solving each vertex would hold up the frame.
    values: Option<Values>,
    marks: HashMap<NodeId, Mark>,
}

impl Faces {
    pub(super) fn new(start: &GameState) -> Self {
        let edges = start.position().map_or(0, |it| it.board().edge_count());
        let is_quick = edges <= MOST_GRADED_EDGES as usize;
        Self {
            values: Values::new(start).ok().filter(|_| is_quick),
            marks: HashMap::new(),
        }
    }

    pub(super) fn are_marked(&self) -> bool {
        self.values.is_some()
    }

    /// For the player of its tier.
    pub(super) fn mark(&mut self, tree: &Tree, id: NodeId) -> Option<Mark> {
        let (values, state) = (self.values.as_ref()?, &tree.node(id).state);
        let solve = || Mark::of(values.value(state), state.to_move());
        Some(*self.marks.entry(id).or_insert_with(solve))
    }
}

/// A board's position has no short name, so it goes by the move that led to it.
pub(super) fn name(ui: &Ui, tree: &Tree, id: NodeId) -> String {
    let node = tree.node(id);
    match (node.state.position(), node.from) {
        (Some(position), Some((_, Move::Edge(edge)))) => {
            let board = position.board();
            let [from, to] = board.ends(edge).map(|it| shortened_to(board.name(it), 8));
            let side = Kind::Switching.side_label(position.to_move().other());
            ui.say(&msg!(
                "tree-edge",
                side = side,
                edge = edge.number(),
                from = from,
                to = to
            ))
        }
        (Some(_), _) => ui.say(&msg!("tree-now")),
        (None, _) => shortened_to(&node.state.label(), 16),
    }
}
