//! Things to press, with their keys, focus rings and labels for screen readers.

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Id, Key, Rect, Response, Sense, Stroke, StrokeKind, Ui,
    WidgetInfo, WidgetType, vec2,
};

use super::{Themed, Type, paint_text, shortcut, size};
use crate::text::{Message, msg};

#[derive(Clone, Copy, PartialEq)]
enum Dress {
    Plain,
    Filled,
    Link,
}

#[must_use]
pub(crate) struct Button {
    text: Message,
    /// Drawn in place of the text, which screen readers still get.
    symbol: Option<Message>,
    key: Option<Key>,
    dress: Dress,
    enabled: bool,
    default: bool,
    height: f32,
}

impl Button {
    pub(crate) fn new(text: Message) -> Self {
        Self {
            text,
            symbol: None,
            key: None,
            dress: Dress::Plain,
            enabled: true,
            default: false,
            height: size::BUTTON,
        }
    }

    /// Text alone, as wide as it needs.
    pub(crate) fn link(text: Message) -> Self {
        Self {
            dress: Dress::Link,
            ..Self::new(text).small()
        }
    }

    /// Filled, and pressed by Enter until the focus is moved.
    pub(crate) fn primary(self) -> Self {
        Self {
            default: true,
            ..self.filled(true)
        }
    }

    pub(crate) fn filled(mut self, filled: bool) -> Self {
        self.dress = if filled { Dress::Filled } else { Dress::Plain };
        self
    }

    pub(crate) fn small(mut self) -> Self {
        self.height = size::CONTROL;
        self
    }

    pub(crate) fn symbol(mut self, symbol: Message) -> Self {
        self.symbol = Some(symbol);
        self
    }

    pub(crate) fn key(mut self, key: Key) -> Self {
        self.key = Some(key);
        self
    }

    pub(crate) fn enabled(mut self, enabled: bool) -> Self {
        self.enabled = enabled;
        self
    }

    /// Whether it was pressed, by any means.
    pub(crate) fn show(self, ui: &mut Ui) -> bool {
        let (key, enabled) = (self.key, self.enabled);
        self.response(ui).clicked() || (enabled && key.is_some_and(|key| shortcut(ui, key)))
    }

    pub(crate) fn response(self, ui: &mut Ui) -> Response {
        let palette = ui.palette();
        let name = ui.say(&self.text);
        let text = self
            .symbol
            .as_ref()
            .map_or_else(|| name.clone(), |symbol| ui.say(symbol));
        let width = match self.dress {
            Dress::Link => {
                let galley =
                    ui.painter()
                        .layout_no_wrap(text.clone(), Type::Body.font(), palette.ink);
                (galley.size().x + 16.0).min(ui.available_width())
            }
            _ => ui.available_width(),
        };
        let (_, rect) = ui.allocate_space(vec2(width, self.height));
        // Keyed by its words, so that the focus never lands on another button in the same place.
        let id = ui
            .unique_id()
            .with(self.text.key())
            .with(self.symbol.is_none().then_some(rect.min.x as i32));
        let response = pressable(ui, rect, id, self.enabled, WidgetType::Button, &name);
        if self.default && self.enabled {
            hold_focus(ui, &response);
        }
        let hovered = self.enabled && response.hovered();
        let (fill, rim, ink) = match (self.dress, self.enabled) {
            (Dress::Link, _) if hovered => (
                palette.wash(palette.rule, 0.5),
                Color32::TRANSPARENT,
                palette.ink,
            ),
            (Dress::Link, true) => (Color32::TRANSPARENT, Color32::TRANSPARENT, palette.soft_ink),
            (Dress::Link, false) => (Color32::TRANSPARENT, Color32::TRANSPARENT, palette.faint),
            (_, false) => (palette.paper, palette.rule, palette.faint),
            (Dress::Filled, _) if hovered => {
                (palette.wash(palette.ink, 0.85), palette.ink, palette.card)
            }
            (Dress::Filled, _) => (palette.ink, palette.ink, palette.card),
            (Dress::Plain, _) => (
                palette.card,
                if hovered { palette.ink } else { palette.rule },
                palette.ink,
            ),
        };
        ui.painter().rect(
            rect,
            size::CORNER - 1.0,
            fill,
            Stroke::new(size::RULE, rim),
            StrokeKind::Inside,
        );
        let mut room = rect.shrink2(vec2(if self.symbol.is_some() { 0.0 } else { 7.0 }, 0.0));
        if let Some(key) = self
            .key
            .filter(|_| self.dress != Dress::Link && self.symbol.is_none())
        {
            let cap = match key {
                Key::Escape => ui.say(&msg!("key-escape")),
                _ => key.symbol_or_name().to_owned(),
            };
            let quiet = if ink == palette.ink {
                palette.soft_ink
            } else {
                ink
            };
            let at = (room.right_center() - vec2(4.0, 0.0), Align2::RIGHT_CENTER);
            room.max.x = paint_text(ui, at, f32::INFINITY, Type::Small, quiet, &cap).left() - 3.0;
        }
        let kind = match self.dress {
            _ if text.chars().count() == 1 && !text.starts_with(char::is_alphanumeric) => {
                Type::Heading
            }
            Dress::Link => Type::Body,
            _ if self.height < size::BUTTON && self.symbol.is_none() => Type::Mark(14.0),
            _ => Type::Strong,
        };
        paint_text(
            ui,
            (room.center(), Align2::CENTER_CENTER),
            room.width(),
            kind,
            ink,
            &text,
        );
        focus_ring(ui, &response);
        response
    }
}

pub(super) fn pressable(
    ui: &Ui,
    rect: Rect,
    id: Id,
    enabled: bool,
    role: WidgetType,
    name: &str,
) -> Response {
    let response = ui.interact(
        rect,
        id,
        if enabled {
            Sense::click()
        } else {
            Sense::hover()
        },
    );
    response.widget_info(|| WidgetInfo::labeled(role, enabled, name));
    if enabled {
        response.on_hover_cursor(CursorIcon::PointingHand)
    } else {
        response
    }
}

/// Names it for screen readers. The words are made first: egui is locked while it asks for them.
pub(crate) fn announce(response: &Response, role: WidgetType, name: &Message) {
    let name = response.ctx.say(name);
    response.widget_info(|| WidgetInfo::labeled(role, true, &name));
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
    if !ui.keyboard_in_use() || !ui.memory(|memory| memory.has_focus(response.id)) {
        return;
    }
    let ring = Stroke::new(size::RIM + 0.5, ui.palette().blue);
    ui.painter().rect_stroke(
        response.rect.expand(1.0),
        size::CORNER,
        ring,
        StrokeKind::Outside,
    );
    let shown = ui.data_mut(|data| {
        std::mem::replace(
            data.get_temp_mut_or(Id::new("in sight"), Id::NULL),
            response.id,
        )
    });
    if shown != response.id {
        // With the next row too, or the arrows would find something nearer outside the list.
        let around = vec2(size::GAP, response.rect.height() + size::GAP);
        ui.scroll_to_rect(response.rect.expand2(around), None);
    }
}
