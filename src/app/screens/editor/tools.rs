//! What each of the editor's tools does with a press.

use bevy_egui::egui::Key;

use crate::graph::Point;
use crate::session::Draft;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Tool {
    #[default]
    Draw,
    Move,
    Colour,
    Erase,
    SetA,
    SetB,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    Vertex(u32),
    Edge(usize),
    Nothing,
}

impl Tool {
    /// With its name in the translation files, and its key.
    pub(super) const ALL: [(Self, &str, Key); 6] = [
        (Self::Draw, "draw", Key::D),
        (Self::Move, "move", Key::V),
        (Self::Colour, "colour", Key::C),
        (Self::Erase, "erase", Key::E),
        (Self::SetA, "a", Key::A),
        (Self::SetB, "b", Key::B),
    ];

    pub(super) fn picks_edges(self) -> bool {
        matches!(self, Self::Colour | Self::Erase)
    }

    /// `held` is the vertex that an earlier press picked up. Returns the one that is held now.
    pub(super) fn press(
        self,
        draft: &mut Draft,
        held: Option<u32>,
        target: Target,
        at: Point,
    ) -> Option<u32> {
        match (self, held, target) {
            (Self::Draw | Self::Move, None, Target::Vertex(vertex)) => return Some(vertex),
            (Self::Draw, None, _) => _ = draft.add_vertex(at),
            (Self::Draw, Some(from), Target::Vertex(to)) if from == to => {}
            (Self::Draw, Some(from), Target::Vertex(to)) => draft.add_edge([from, to]),
            (Self::Draw, Some(from), _) => {
                _ = draft.add_vertex(at).map(|to| draft.add_edge([from, to]))
            }
            (Self::Move, Some(vertex), _) => draft.move_vertex(vertex, at),
            (Self::Colour, _, Target::Edge(edge)) => draft.recolour(edge),
            (Self::Erase, _, Target::Edge(edge)) => draft.remove_edge(edge),
            (Self::Erase, _, Target::Vertex(vertex)) => draft.remove_vertex(vertex),
            (Self::SetA, _, Target::Vertex(vertex)) => draft.set_terminal(0, vertex),
            (Self::SetB, _, Target::Vertex(vertex)) => draft.set_terminal(1, vertex),
            _ => {}
        }
        None
    }
}
