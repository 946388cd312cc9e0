//! Lists the controls and the edges that are within reach, whenever they change.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::EguiOutput;
use bevy_egui::egui::accesskit::{Node, NodeId, Role, Toggled};
use bevy_egui::egui::{self, Context};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::handle::Target;
use crate::app::board::{BoardViewport, Mode, ShownPosition};
use crate::app::games::switching::{Edge, Inert, Place, Route, Spot, Vertex, View};
use crate::app::theme::{Surface, Themed, size};
use shannon_core::games::Move;
use shannon_core::games::switching::{Colour, EdgeId};
use shannon_core::text::{self, msg};

/// On a larger board the edges are too close to be found by touch, and too many to listen to.
const MOST_EDGES: usize = 200;

#[wasm_bindgen(js_namespace = ["host", "mirror"])]
extern "C" {
    fn show(controls: &str);
}

/// `Control` in `web/src/mirror.js` is its twin.
#[derive(Serialize)]
struct Control {
    id: Target,
    /// As ARIA names it.
    role: &'static str,
    name: String,
    /// Left, top, width and height, in CSS pixels.
    place: [i32; 4],
    value: String,
    disabled: bool,
    checked: Option<bool>,
    focused: bool,
}

pub(super) fn describe_controls(
    output: Single<&EguiOutput>,
    surface: Res<Surface>,
    board: Board,
    mut shown: Local<String>,
) {
    let Some(tree) = &output.platform_output.accesskit_update else {
        return;
    };
    let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut controls = Vec::new();
    for (id, rect) in reachable_widgets(&surface) {
        if let Some(node) = nodes.get(&id) {
            let place = css_place(&surface, rect);
            controls.extend(widget(id, node, place, tree.focus == id));
        }
    }
    controls.extend(board.open_edges(&surface).into_iter().flatten());
    controls.extend(board.open_vertices(&surface).into_iter().flatten());
    controls.extend(board.open_spots(&surface));
    let controls = serde_json::to_string(&controls).unwrap_or_default();
    if *shown != controls {
        show(&controls);
        *shown = controls;
    }
}

/// In the order of drawing, without those that a dialog covers.
fn reachable_widgets(context: &Context) -> Vec<(NodeId, egui::Rect)> {
    let mut widgets: Vec<egui::WidgetRect> = context.viewport(|viewport| {
        let layers = viewport.prev_pass.widgets.layers();
        layers.flat_map(|(_, widgets)| widgets).copied().collect()
    });
    context.memory(|memory| widgets.retain(|it| memory.allows_interaction(it.layer_id)));
    widgets.sort_by_key(|it| (it.layer_id.order, it.layer_id.id.value()));
    let in_sight = widgets.iter().filter(|it| it.interact_rect.is_positive());
    in_sight
        .map(|it| (it.id.accesskit_id(), it.interact_rect))
        .collect()
}

fn css_place(context: &Context, rect: egui::Rect) -> [i32; 4] {
    [rect.left(), rect.top(), rect.width(), rect.height()]
        .map(|points| (points * context.zoom_factor()).round() as i32)
}

fn widget(id: NodeId, node: &Node, place: [i32; 4], focused: bool) -> Option<Control> {
    let role = match node.role() {
        Role::TextInput => "textbox",
        Role::Button | Role::Link | Role::RadioButton => "button",
        Role::CheckBox => "checkbox",
        Role::ProgressIndicator => "progressbar",
        Role::Image => "img",
        _ => "paragraph",
    };
    Some(Control {
        id: Target::Widget(id.0.to_string()),
        role,
        name: node.label().or(node.value())?.to_owned(),
        place,
        value: node.value().unwrap_or_default().to_owned(),
        disabled: node.is_disabled(),
        checked: node.toggled().map(|it| it == Toggled::True),
        focused,
    })
}

#[derive(SystemParam)]
pub(super) struct Board<'w, 's> {
    shown_position: Option<Res<'w, ShownPosition>>,
    board_viewport: Res<'w, BoardViewport>,
    view: Res<'w, View>,
    edges: Query<'w, 's, (&'static Edge, &'static Route), Without<Inert>>,
    spots: Query<'w, 's, (&'static Spot, &'static Place, Option<&'static Name>)>,
    vertices: Query<'w, 's, (&'static Vertex, &'static Place, &'static Name)>,
}

impl Board<'_, '_> {
    /// The edges that a person may take just now.
    fn open_edges(&self, context: &Context) -> Option<Vec<Control>> {
        let shown_position = self
            .shown_position
            .as_ref()
            .filter(|it| it.mode.takes_picks())?;
        let position = shown_position.state.switching()?;
        if self.board_viewport.is_covered || position.board().edge_count() > MOST_EDGES {
            return None;
        }
        let lens = self.view.lens(&self.board_viewport);
        let is_open = |id: EdgeId| position.colour(id) == Colour::Black;
        let mut open: Vec<_> = self
            .edges
            .iter()
            .filter(|(edge, _)| is_open(edge.id))
            .collect();
        open.sort_by_key(|(edge, _)| edge.id.number());
        let controls = open.into_iter().map(|(edge, route)| {
            let name = msg!(
                "edge-between",
                edge = edge.id.number(),
                ends = shown_position.state.move_words(Move::Edge(edge.id))
            );
            piece(
                context,
                Target::Edge(edge.id.number()),
                &name,
                lens.curve(&route.0).handle(),
            )
        });
        Some(controls.collect())
    }

    /// The vertices or cells that can be ringed.
    fn open_spots(&self, context: &Context) -> Vec<Control> {
        if self.board_viewport.is_covered || self.edges.iter().len() > MOST_EDGES {
            return Vec::new();
        }
        let lens = self.view.lens(&self.board_viewport);
        let mut spots = Vec::from_iter(&self.spots);
        spots.sort_by_key(|it| it.0.0);
        let control = |(spot, place, name): (&Spot, &Place, Option<&Name>)| {
            let name = match name {
                Some(name) => msg!("vertex-named", name = name.as_str()),
                None => msg!("cell-numbered", number = spot.0 + 1),
            };
            piece(context, Target::Spot(spot.0), &name, lens.point(place.0))
        };
        spots.into_iter().map(control).collect()
    }

    /// The vertices, while a new edge is to be drawn.
    fn open_vertices(&self, context: &Context) -> Option<Vec<Control>> {
        self.shown_position
            .as_ref()
            .filter(|it| it.mode == Mode::Join)?;
        if self.board_viewport.is_covered || self.edges.iter().len() > MOST_EDGES {
            return None;
        }
        let lens = self.view.lens(&self.board_viewport);
        let controls = self.vertices.iter().map(|(vertex, place, name)| {
            let name = msg!("vertex-named", name = name.as_str());
            piece(
                context,
                Target::Vertex(vertex.0),
                &name,
                lens.point(place.0),
            )
        });
        Some(controls.collect())
    }
}

fn piece(context: &Context, id: Target, name: &text::Message, at: egui::Pos2) -> Control {
    let handle = egui::Rect::from_center_size(at, egui::Vec2::splat(size::REACH));
    Control {
        id,
        role: "button",
        name: context.say(name),
        place: css_place(context, handle),
        value: String::new(),
        disabled: false,
        checked: None,
        focused: false,
    }
}
