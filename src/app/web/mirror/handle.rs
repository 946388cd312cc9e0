//! Turns what is done to the page's elements into the game's own input.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{AnyOf, Entity, MessageWriter, Query, Res, ResMut};
use egui::accesskit::{Action, ActionRequest, NodeId, TreeId};
use egui::{Event, Key, Modifiers};
use serde::{Deserialize, Serialize};

use crate::app::board::{BoardInput, BoardViewport, Marker, Picked, Selected};
use crate::app::games::switching::{Edge, Joining, Spot, Vertex};
use crate::app::input::{Attention, keystroke};
use crate::app::theme::Surface;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Target {
    /// As text, since the number is too large for JavaScript.
    Widget(String),
    Edge(u32),
    Vertex(u32),
    Spot(u32),
    /// Painted, and no control.
    Words(usize),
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

/// What the page's elements stand for.
#[derive(SystemParam)]
pub(crate) struct Controls<'w, 's> {
    surface: Res<'w, Surface>,
    attention: ResMut<'w, Attention>,
    pieces: Query<
        'w,
        's,
        (
            Entity,
            AnyOf<(&'static Edge, &'static Vertex, &'static Spot)>,
        ),
    >,
    picks: MessageWriter<'w, Picked>,
    board_input: ResMut<'w, BoardInput>,
    selected: Marker<'w, 's, Selected>,
    joining: ResMut<'w, Joining>,
}

impl Controls<'_, '_> {
    /// Gives the events that egui is to hear of it.
    pub(crate) fn handle(&mut self, handled: Handled) -> Vec<Event> {
        match handled {
            Handled::Pressed(target) => {
                self.picks.write_batch(self.piece(&target).map(Picked));
                Vec::from_iter(target.node().map(click))
            }
            Handled::Focused(target) => {
                match self.piece(&target) {
                    Some(piece) => self.steer_to(piece, &target),
                    None => self.focus(&target),
                }
                Vec::new()
            }
            Handled::Typed(target, text) => {
                self.focus(&target);
                self.attention.is_typing = true;
                let mut events = Vec::from(keystroke(Modifiers::COMMAND, Key::A));
                events.extend(keystroke(Modifiers::NONE, Key::Backspace));
                events.push(Event::Text(text));
                events
            }
        }
    }

    /// The edge or vertex that was pressed, which the chosen tool then deals with.
    fn piece(&self, target: &Target) -> Option<Entity> {
        let mut pieces = self.pieces.iter();
        let found = pieces.find(|(_, (edge, vertex, spot))| match *target {
            Target::Widget(_) | Target::Words(_) => false,
            Target::Edge(number) => edge.is_some_and(|it| it.id.number() == number),
            Target::Vertex(number) => vertex.is_some_and(|it| it.0 == number),
            Target::Spot(number) => spot.is_some_and(|it| it.0 == number),
        });
        found.map(|(piece, _)| piece)
    }

    /// As if the arrows had led there.
    fn steer_to(&mut self, piece: Entity, target: &Target) {
        (self.surface).memory_mut(|it| it.request_focus(BoardViewport::id()));
        self.board_input.by_keys = true;
        match target {
            Target::Vertex(_) => self.joining.aim = Some(piece),
            _ => self.selected.move_to(Some(piece)),
        }
    }

    /// At once. egui grants a request only after the field has read that frame's keys, so the field
    /// would miss them, and would take the focus back from an Enter among them.
    fn focus(&mut self, target: &Target) {
        let node = target.node();
        let field = self.surface.viewport(|viewport| {
            let layers = viewport.prev_pass.widgets.layers();
            let mut ids = layers.flat_map(|(_, widgets)| widgets).map(|it| it.id);
            ids.find(|id| Some(id.accesskit_id()) == node)
        });
        if let Some(field) = field {
            self.surface.memory_mut(|it| it.request_focus(field));
            self.attention.is_typing = self.surface.text_edit_focused();
        }
    }
}

impl Target {
    fn node(&self) -> Option<NodeId> {
        match self {
            Self::Widget(id) => id.parse().ok().map(NodeId),
            Self::Edge(_) | Self::Vertex(_) | Self::Spot(_) | Self::Words(_) => None,
        }
    }
}

fn click(target_node: NodeId) -> Event {
    Event::AccessKitActionRequest(ActionRequest {
        action: Action::Click,
        target_tree: TreeId::ROOT,
        target_node,
        data: None,
    })
}
