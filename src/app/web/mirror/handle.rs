//! Turns what is done to the page's elements into the game's own input.

use bevy::prelude::{AnyOf, Entity, Query};
use bevy_egui::egui::accesskit::{Action, ActionRequest, NodeId, TreeId};
use bevy_egui::egui::{self, Key, Modifiers};
use serde::{Deserialize, Serialize};

use crate::app::board::{Edge, Vertex};
use crate::app::input::keystroke;

pub(crate) type Pieces<'w, 's> = Query<'w, 's, (Entity, AnyOf<(&'static Edge, &'static Vertex)>)>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Target {
    /// As text, since the number is too large for JavaScript.
    Widget(String),
    Edge(u32),
    Vertex(u32),
}

/// What was done to one of the page's elements.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Handled {
    Pressed(Target),
    Focused(Target),
    /// The field now holds this.
    Typed(Target, String),
}

impl Handled {
    /// The edge or vertex that was pressed, which the tool in hand then deals with.
    pub(crate) fn piece(&self, pieces: &Pieces) -> Option<Entity> {
        let Self::Pressed(target) = self else {
            return None;
        };
        let mut pieces = pieces.iter();
        let found = pieces.find(|(_, (edge, vertex))| match *target {
            Target::Widget(_) => false,
            Target::Edge(number) => edge.is_some_and(|it| it.id.number() == number),
            Target::Vertex(number) => vertex.is_some_and(|it| it.0 == number),
        });
        found.map(|(piece, _)| piece)
    }

    pub(crate) fn into_events(self) -> Vec<egui::Event> {
        match self {
            Self::Pressed(target) => Vec::from_iter(request(Action::Click, &target)),
            Self::Focused(target) => Vec::from_iter(request(Action::Focus, &target)),
            Self::Typed(target, text) => {
                let mut events = Vec::from_iter(request(Action::Focus, &target));
                events.extend(keystroke(Modifiers::COMMAND, Key::A));
                events.extend(keystroke(Modifiers::NONE, Key::Backspace));
                events.push(egui::Event::Text(text));
                events
            }
        }
    }
}

fn request(action: Action, target: &Target) -> Option<egui::Event> {
    let Target::Widget(id) = target else {
        return None;
    };
    Some(egui::Event::AccessKitActionRequest(ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node: NodeId(id.parse().ok()?),
        data: None,
    }))
}
