//! A field for one line of text.

use egui::{Align, Align2, Area, Margin, Order, Response, TextEdit, Ui, vec2};

use super::fonts::missing_letters;
use super::{Themed, Type, card_with_rim, label, repeats};
use shannon_core::text::{Message, msg};

pub(crate) fn text_field(ui: &mut Ui, name: &Message, text: &mut String) -> Response {
    let name = ui.say(name);
    let field = TextEdit::singleline(text)
        .hint_text(&name)
        .margin(Margin::symmetric(10, 13))
        .vertical_align(Align::Center)
        .desired_width(f32::INFINITY);
    let response = ui.add(field);
    repeats(ui, response.rect);
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_label(name));
    if response.has_focus() && !can_be_drawn(&missing_letters(ui.ctx(), text)) {
        warn_of_letters(ui, &response);
    }
    response
}

/// By the system's fonts, which only a browser lends.
fn can_be_drawn(letters: &str) -> bool {
    #[cfg(target_family = "wasm")]
    return letters.is_empty() || crate::app::web::can_draw(letters);
    #[cfg(not(target_family = "wasm"))]
    letters.is_empty()
}

/// It floats above the field, so that nothing moves under the typing hand.
fn warn_of_letters(ui: &Ui, field: &Response) {
    let area = Area::new(field.id.with("letters"))
        .order(Order::Tooltip)
        .interactable(false)
        .fade_in(false)
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(field.rect.center_top() - vec2(0.0, 4.0));
    area.show(ui.ctx(), |ui| {
        ui.set_width(field.rect.width().max(240.0));
        card_with_rim(ui, ui.palette().gold, |ui| {
            label(ui, Type::Note, &msg!("letters-missing"))
        });
    });
}
