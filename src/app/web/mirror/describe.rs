//! Lists the controls, the words and the pieces that are within reach, whenever they change.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use egui::Context;
use egui::accesskit::{Node, NodeId, Role, Toggled};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::board::Board;
use super::handle::Target;
use crate::app::board::BoardViewport;
use crate::app::theme::Surface;
use crate::app::web::frame::Drawn;
use crate::app::web::lettering::PaintedTexts;

#[wasm_bindgen(js_namespace = ["host", "mirror"])]
extern "C" {
    fn show(controls: &str);
}

/// `Control` in `web/src/mirror.js` is its twin.
#[derive(Serialize)]
pub(super) struct Control {
    id: Target,
    /// As ARIA names it.
    pub(super) role: &'static str,
    name: String,
    /// What else is painted on it.
    description: String,
    /// Left, top, width and height, in CSS pixels.
    place: [i32; 4],
    value: String,
    disabled: bool,
    pub(super) checked: Option<bool>,
    pub(super) focused: bool,
    #[serde(skip)]
    rect: egui::Rect,
}

impl Control {
    /// Words, until it is given another role.
    pub(super) fn new(context: &Context, id: Target, name: String, rect: egui::Rect) -> Self {
        let sides = [rect.left(), rect.top(), rect.width(), rect.height()];
        Self {
            id,
            role: "paragraph",
            name,
            description: String::new(),
            place: sides.map(|points| (points * context.zoom_factor()).round() as i32),
            value: String::new(),
            disabled: false,
            checked: None,
            focused: false,
            rect,
        }
    }

    fn says(&self, text: &str, rect: egui::Rect) -> bool {
        self.rect.intersects(rect) && (self.name.contains(text) || self.value == text)
    }
}

pub(super) fn describe_controls(
    (drawn, surface): (Res<Drawn>, Res<Surface>),
    (texts, viewport): (Res<PaintedTexts>, Res<BoardViewport>),
    board: Board,
    mut shown: Local<String>,
) {
    let Some(tree) = &drawn.platform_output.accesskit_update else {
        return;
    };
    let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let widgets = reachable_widgets(&surface).into_iter();
    let mut controls = Vec::from_iter(widgets.filter_map(|(id, rect)| {
        widget(&surface, id, nodes.get(&id)?, rect).map(|it| Control {
            focused: tree.focus == id,
            ..it
        })
    }));
    let pieces = board.pieces(&surface);
    if pieces.iter().any(|it| it.focused) {
        controls.iter_mut().for_each(|it| it.focused = false);
    }
    // The pieces say what the letters among them show.
    let described = Some(viewport.rect).filter(|_| !pieces.is_empty());
    add_painted_words(&mut controls, &surface, &texts, described);
    controls.extend(pieces);
    let controls = serde_json::to_string(&controls).unwrap_or_default();
    if *shown != controls {
        show(&controls);
        *shown = controls;
    }
}

/// Whatever no control says: on a button it describes that, and elsewhere it follows what is above it.
fn add_painted_words(
    controls: &mut Vec<Control>,
    context: &Context,
    texts: &PaintedTexts,
    board: Option<egui::Rect>,
) {
    for (index, painted) in texts.0.iter().enumerate() {
        let (text, rect) = (painted.shape.galley.text(), painted.rect());
        let is_on_board = board.is_some_and(|it| it.contains(rect.center()));
        // A lone letter or sign is part of a picture.
        let is_word = text.chars().count() > 1 || text.contains(char::is_numeric);
        if is_on_board || !is_word || controls.iter().any(|it| it.says(text, rect)) {
            continue;
        }
        let is_under = |it: &&mut Control| it.role == "button" && it.rect.contains(rect.center());
        if let Some(button) = controls.iter_mut().find(is_under) {
            button.description = format!("{} {text}", button.description).trim().to_owned();
            continue;
        }
        let above = (controls.iter().enumerate()).filter(|it| it.1.rect.top() <= rect.top());
        let nearest = above.min_by_key(|it| it.1.rect.distance_to_pos(rect.left_top()) as u32);
        let words = Control::new(context, Target::Words(index), text.to_owned(), rect);
        controls.insert(nearest.map_or(0, |it| it.0 + 1), words);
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

fn widget(context: &Context, id: NodeId, node: &Node, rect: egui::Rect) -> Option<Control> {
    let role = match node.role() {
        Role::TextInput => "textbox",
        Role::Button | Role::Link | Role::RadioButton => "button",
        Role::CheckBox => "checkbox",
        Role::ProgressIndicator => "progressbar",
        Role::Image => "img",
        // The arrows are the board's, and not a screen reader's.
        _ if id == BoardViewport::id().accesskit_id() => "application",
        _ => "paragraph",
    };
    let name = node.label().or(node.value())?.to_owned();
    Some(Control {
        role,
        value: node.value().unwrap_or_default().to_owned(),
        disabled: node.is_disabled(),
        checked: node.toggled().map(|it| it == Toggled::True),
        ..Control::new(context, Target::Widget(id.0.to_string()), name, rect)
    })
}
