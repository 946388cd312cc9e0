//! A button, with its key.

use egui::{Color32, Key, Rect, Response, Stroke, StrokeKind, Ui, WidgetType, vec2};

use super::{
    Themed, Type, centred_text, focus_ring, hold_focus, pressable, repeats, right_text, shortcut,
    size, text_width,
};
use shannon_core::text::{Message, msg};

const PADDING: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
enum ButtonStyle {
    Plain,
    Filled,
    Coloured(Color32),
    Link,
}

#[must_use]
pub(crate) struct Button {
    text: Message,
    /// Drawn in place of the text, which screen readers still get.
    symbol: Option<Message>,
    key: Option<Key>,
    style: ButtonStyle,
    enabled: bool,
    is_default: bool,
    repeats: bool,
}

impl Button {
    pub(crate) fn new(text: Message) -> Self {
        Self {
            text,
            symbol: None,
            key: None,
            style: ButtonStyle::Plain,
            enabled: true,
            is_default: false,
            repeats: false,
        }
    }

    /// Text alone, as wide as it needs.
    pub(crate) fn link(text: Message) -> Self {
        Self {
            style: ButtonStyle::Link,
            ..Self::new(text)
        }
    }

    /// Filled, and pressed by Enter until the focus is moved.
    pub(crate) fn primary(self) -> Self {
        self.primary_if(true)
    }

    pub(crate) fn primary_if(mut self, is_primary: bool) -> Self {
        self.is_default = is_primary;
        self.filled(is_primary)
    }

    pub(crate) fn filled(mut self, filled: bool) -> Self {
        self.style = if filled {
            ButtonStyle::Filled
        } else {
            ButtonStyle::Plain
        };
        self
    }

    /// Filled in a side's colour.
    pub(crate) fn coloured(mut self, colour: Color32) -> Self {
        self.style = ButtonStyle::Coloured(colour);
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

    /// A double click presses it twice.
    pub(crate) fn repeating(mut self) -> Self {
        self.repeats = true;
        self
    }

    /// Whether it was pressed, by any means.
    pub(crate) fn show(self, ui: &mut Ui) -> bool {
        let key = self.key.filter(|_| self.enabled);
        self.response(ui).clicked() || key.is_some_and(|key| shortcut(ui, key))
    }

    /// How wide a link with these words is.
    pub(crate) fn link_width(ui: &Ui, text: &Message) -> f32 {
        (text_width(ui, Type::Body, &ui.say(text)) + 2.0 * PADDING + 2.0).max(size::CONTROL)
    }

    /// The least that shows its words on one line.
    pub(crate) fn width(&self, ui: &Ui) -> f32 {
        let words = ui.say(self.symbol.as_ref().unwrap_or(&self.text));
        (text_width(ui, Type::Strong, &words) + 4.0 * PADDING).max(size::CONTROL)
    }

    pub(crate) fn response(self, ui: &mut Ui) -> Response {
        let shown = self.symbol.as_ref().unwrap_or(&self.text);
        let width = match self.style {
            ButtonStyle::Link => Self::link_width(ui, shown).min(ui.available_width()),
            ButtonStyle::Plain | ButtonStyle::Filled | ButtonStyle::Coloured(_) => {
                ui.available_width()
            }
        };
        let (_, rect) = ui.allocate_space(vec2(width, size::CONTROL));
        // Keyed by its words, so that the focus never lands on another button in the same place.
        let id = ui.unique_id().with(self.text.key());
        let name = ui.say(&self.text);
        let response = pressable(ui, rect, id, self.enabled, WidgetType::Button, &name);
        if self.is_default && self.enabled {
            hold_focus(ui, &response);
        }
        if self.repeats {
            repeats(ui, rect);
        }
        let [fill, rim, ink] = self.colours(ui, response.hovered());
        let rim = Stroke::new(size::RULE, rim);
        ui.painter()
            .rect(rect, size::CORNER - 1.0, fill, rim, StrokeKind::Inside);
        self.paint_words(ui, rect, &ui.say(shown), ink);
        focus_ring(ui, &response);
        response
    }

    /// The fill, the rim and the ink.
    fn colours(&self, ui: &Ui, hovered: bool) -> [Color32; 3] {
        let (it, none) = (ui.palette(), Color32::TRANSPARENT);
        match (self.style, self.enabled, hovered) {
            (ButtonStyle::Link, false, _) => [none, none, it.faint],
            (ButtonStyle::Link, true, false) => [none, none, it.soft_ink],
            (ButtonStyle::Link, true, true) => [it.wash(it.rule, 0.5), none, it.ink],
            (_, false, _) => [it.paper, it.rule, it.faint],
            (ButtonStyle::Filled, true, false) => [it.ink, it.ink, it.card],
            (ButtonStyle::Filled, true, true) => [it.wash(it.ink, 0.85), it.ink, it.card],
            (ButtonStyle::Coloured(fill), true, false) => [fill, fill, it.card],
            (ButtonStyle::Coloured(fill), true, true) => [fill, it.ink, it.card],
            (ButtonStyle::Plain, true, false) => [it.card, it.rule, it.ink],
            (ButtonStyle::Plain, true, true) => [it.card, it.ink, it.ink],
        }
    }

    fn paint_words(&self, ui: &Ui, rect: Rect, text: &str, ink: Color32) {
        let is_sign = self.symbol.is_some() && !text.contains(char::is_alphanumeric);
        let room = rect.shrink2(vec2(if self.symbol.is_some() { 0.0 } else { PADDING }, 0.0));
        let kind = match self.style {
            _ if is_sign && text.chars().count() == 1 => Type::Title,
            _ if is_sign => Type::Tag,
            ButtonStyle::Link => Type::Body,
            _ if text_width(ui, Type::Strong, text) > room.width() => Type::Tag,
            ButtonStyle::Plain | ButtonStyle::Filled | ButtonStyle::Coloured(_) => Type::Strong,
        };
        let words = centred_text(ui, room, kind.tinted(ink), text);
        let is_worded = self.style != ButtonStyle::Link && self.symbol.is_none();
        if let Some(key) = self
            .key
            .filter(|_| is_worded && ui.is_roomy() && !ui.by_touch())
        {
            let spare = room.with_min_x(words.right()).shrink2(vec2(4.0, 0.0));
            paint_key(ui, spare, key, ink);
        }
    }
}

/// Only where the words leave room for it.
fn paint_key(ui: &Ui, room: Rect, key: Key, ink: Color32) {
    let palette = ui.palette();
    let cap = match key {
        Key::Escape => ui.say(&msg!("key-escape")),
        Key::ArrowLeft => "←".to_owned(),
        Key::ArrowRight => "→".to_owned(),
        _ => key.symbol_or_name().to_owned(),
    };
    let quiet = if ink == palette.ink {
        palette.soft_ink
    } else {
        ink
    };
    if text_width(ui, Type::Note, &cap) <= room.width() {
        right_text(ui, room, Type::Note.tinted(quiet), &cap);
    }
}
