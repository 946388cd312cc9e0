//! What a vertex of the tree says: its name, and whether it is won or lost.

use std::collections::HashMap;

use egui::Ui;

use crate::app::games::view_of;
use crate::app::theme::Themed;
use shannon_core::encoding::error::shortened_to;
use shannon_core::games::theory::situations::Mark;
use shannon_core::games::theory::tree::{NodeId, Tree};
use shannon_core::games::{GameState, Rules, Values};
use shannon_core::session::MOST_GRADED_EDGES;

pub(super) struct Faces {
    /// `None` for a board so large that solving each vertex would hold up the frame.
    values: Option<Values>,
    marks: HashMap<NodeId, Option<Mark>>,
}

impl Faces {
    pub(super) fn new(start: &GameState) -> Self {
        let edges = start.board().map_or(0, |it| it.edge_count());
        let is_quick = edges <= MOST_GRADED_EDGES as usize;
        Self {
            values: start.solver().ok().filter(|_| is_quick),
            marks: HashMap::new(),
        }
    }

    pub(super) fn are_marked(&self) -> bool {
        self.values.is_some()
    }

    /// For the player of its tier.
    pub(super) fn mark(&mut self, tree: &Tree, id: NodeId) -> Option<Mark> {
        let (values, state) = (self.values.as_ref()?, &tree.node(id).state);
        let solve = || Some(Mark::of(values.value(state).ok()?, state.to_move()));
        *self.marks.entry(id).or_insert_with(solve)
    }
}

pub(super) fn name(ui: &Ui, tree: &Tree, id: NodeId) -> String {
    let state = &tree.node(id).state;
    let last = tree.node(id).from.map(|(_, choice)| choice);
    match view_of(state.kind()).name_in_tree(state, last) {
        Some(name) => ui.say(&name),
        None => shortened_to(&state.label(), 16),
    }
}
