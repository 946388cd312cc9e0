//! The table in which a player writes a strategy of their own.

use egui::{ScrollArea, Ui, vec2};

use crate::app::theme::{Themed, Type, centred_text, label, repeats, size, text_width, tile};
use shannon_core::games::theory::situations::Situations;
use shannon_core::games::theory::table::Table;
use shannon_core::games::{GameState, Rules, Side};
use shannon_core::text::msg;

/// A tile for each situation in which the side can be to move. Pressing one takes its next move.
pub(super) fn own_table(ui: &mut Ui, side: Side, map: &Situations, table: &mut Table) {
    let name = map.vertex(0).state.kind().side_label(side);
    label(ui, Type::Note, &msg!("own-strategy-help", side = name));
    let mut mine: Vec<_> = map
        .vertices()
        .filter(|it| it.values[side as usize].is_some())
        .collect();
    mine.sort_by(|one, other| one.point[0].total_cmp(&other.point[0]));
    ScrollArea::horizontal().id_salt("own").show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for vertex in mine {
                situation_tile(ui, &vertex.state, table);
            }
        });
    });
}

fn situation_tile(ui: &mut Ui, state: &GameState, table: &mut Table) {
    let Some(choice) = table.choose(state) else {
        return;
    };
    let (palette, situation, answer) = (ui.palette(), state.label(), state.move_label(choice));
    let width = text_width(ui, Type::Note, &situation).max(text_width(ui, Type::Strong, &answer));
    let (id, rect) = ui.allocate_space(vec2(
        (width + size::PADDING).clamp(size::CONTROL, 140.0),
        48.0,
    ));
    let name = msg!(
        "own-strategy-move",
        situation = situation.as_str(),
        choice = answer.as_str()
    );
    repeats(ui, rect);
    if tile(ui, rect, id, &name, true, None).clicked() {
        let moves = state.moves();
        let place = moves.iter().position(|&it| it == choice).unwrap_or(0);
        table.set(state, moves[(place + 1) % moves.len()]);
    }
    let (upper, lower) = rect.shrink(3.0).split_top_bottom_at_fraction(0.5);
    centred_text(ui, upper, Type::Note, &situation);
    centred_text(ui, lower, Type::Strong.tinted(palette.blue), &answer);
}
