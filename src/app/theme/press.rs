//! What all controls share: being pressed, being named for screen readers, and the focus.

use egui::response::Flags;
use egui::{
    Color32, Context, CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, vec2,
};

use super::{Themed, size};
use shannon_core::text::Message;

pub(crate) fn pressable(
    ui: &Ui,
    rect: Rect,
    id: Id,
    enabled: bool,
    role: WidgetType,
    name: &str,
) -> Response {
    let sense = if enabled {
        Sense::click()
    } else {
        Sense::hover()
    };
    let mut response = ui.interact(rect, id, sense);
    response.widget_info(|| WidgetInfo::labeled(role, enabled, name));
    if !enabled {
        return response;
    }
    if slid_and_let_go(ui, &response) {
        response.flags.insert(Flags::FAKE_PRIMARY_CLICKED);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// egui forgets a press that slides. With a mouse it counts however far it went within the
/// control; a finger that goes far is scrolling.
fn slid_and_let_go(ui: &Ui, response: &Response) -> bool {
    let key = Id::new("pressed control");
    let (pressed, released, at) = ui.input(|input| {
        let pointer = &input.pointer;
        let at = pointer.interact_pos();
        (pointer.primary_pressed(), pointer.primary_released(), at)
    });
    if pressed && response.is_pointer_button_down_on() {
        ui.data_mut(|data| data.insert_temp(key, response.id));
    }
    if !released || ui.data(|data| data.get_temp(key)) != Some(response.id) {
        return false;
    }
    ui.data_mut(|data| data.remove::<Id>(key));
    !ui.by_touch() && at.is_some_and(|at| response.interact_rect.contains(at))
}

/// Both clicks of a double click count here.
pub(crate) fn repeats(ui: &Ui, rect: Rect) {
    if ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        let visible = rect.intersect(ui.clip_rect());
        ui.data_mut(|data| {
            data.get_temp_mut_or_default::<Vec<Rect>>(Id::NULL)
                .push(visible)
        });
    }
}

pub(super) fn take_repeaters(context: &Context) -> Vec<Rect> {
    context
        .data_mut(|data| data.remove_temp(Id::NULL))
        .unwrap_or_default()
}

/// Names it for screen readers. The words are made first: egui is locked while it asks for them.
pub(crate) fn announce(response: &Response, role: WidgetType, name: &Message) {
    let name = response.ctx.say(name);
    response.widget_info(|| WidgetInfo::labeled(role, true, &name));
}

/// Names a title that is painted, and so is no widget of its own.
pub(super) fn announce_at(ui: &Ui, rect: Rect, name: &Message) {
    announce_painted(ui, ui.id().with("title"), rect, name);
}

/// Names anything else that is painted.
pub(crate) fn announce_painted(ui: &Ui, id: Id, rect: Rect, name: &Message) {
    let response = ui.interact(rect, id, Sense::hover());
    announce(&response, WidgetType::Label, name);
}

/// A card that is pressed as a whole. The caller draws on it.
pub(crate) fn tile(
    ui: &Ui,
    rect: Rect,
    id: Id,
    name: &Message,
    enabled: bool,
    rim: Option<Color32>,
) -> Response {
    let palette = ui.palette();
    let response = pressable(ui, rect, id, enabled, WidgetType::Button, &ui.say(name));
    let stroke = match rim {
        Some(colour) => Stroke::new(size::RIM, colour),
        None if enabled && response.hovered() => Stroke::new(size::RULE, palette.ink),
        None => Stroke::new(size::RULE, palette.rule),
    };
    let fill = if enabled { palette.card } else { palette.paper };
    ui.painter()
        .rect(rect, size::CORNER, fill, stroke, StrokeKind::Inside);
    focus_ring(ui, &response);
    response
}

/// Takes the focus whenever nothing else has it, so that the keyboard always has a place to start.
pub(crate) fn hold_focus(ui: &Ui, response: &Response) {
    let free =
        ui.memory(|memory| memory.focused().is_none() && memory.allows_interaction(ui.layer_id()));
    if free && !ui.is_sizing_pass() {
        response.request_focus();
    }
}

/// Also keeps what has the focus in sight as the keys move it.
pub(crate) fn focus_ring(ui: &Ui, response: &Response) {
    focus_ring_around(ui, response, response.rect, size::CORNER);
}

pub(crate) fn focus_ring_around(ui: &Ui, response: &Response, rect: Rect, corner: f32) {
    if !ui.by_keys() || !ui.memory(|memory| memory.has_focus(response.id)) {
        return;
    }
    let ring = Stroke::new(size::RIM + 0.5, ui.palette().blue);
    ui.painter()
        .rect_stroke(rect, corner, ring, StrokeKind::Middle);
    let key = Id::new("in sight");
    if ui.data(|data| data.get_temp(key)) != Some(response.id) {
        ui.data_mut(|data| data.insert_temp(key, response.id));
        // With the next row too, or the arrows would find something nearer outside the list.
        let around = vec2(size::GAP, response.rect.height() + size::GAP);
        ui.scroll_to_rect(response.rect.expand2(around), None);
    }
}
