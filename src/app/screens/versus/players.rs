//! Who sits on each side, and the score between them.

use bevy_egui::egui::{Align2, Ui, vec2};

use crate::ai::Opponent;
use crate::app::theme::{Button, Themed, Type, paint_text, row, size, tile};
use crate::level::Seat;
use crate::rules::{Kind, Side};
use crate::session::Versus;
use crate::text::msg;

pub(super) fn show(ui: &mut Ui, versus: &mut Versus, kind: Kind, roomy: bool) {
    let computers = Opponent::for_kind(kind)
        .iter()
        .map(|&it| Seat::Computer(it));
    let seats: Vec<Seat> = [Seat::Human].into_iter().chain(computers).collect();
    let height = if roomy { 58.0 } else { 41.0 };
    let columns: [Ui; 2] = row(ui, size::CONTROL + (height + 5.0) * seats.len() as f32);
    for (side, mut ui) in Side::BOTH.into_iter().zip(columns) {
        let (palette, colour) = (ui.palette(), ui.palette().side(kind, side));
        let (_, head) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL - 3.0));
        let head = head.shrink2(vec2(size::GAP, 0.0));
        paint_text(
            &ui,
            (head.left_center(), Align2::LEFT_CENTER),
            head.width(),
            Type::Heading,
            colour,
            &ui.say(&kind.side_label(side)),
        );
        if versus.score() != [0, 0] {
            let wins = ui.say(&msg!("wins", count = versus.score()[side as usize]));
            paint_text(
                &ui,
                (head.right_center(), Align2::RIGHT_CENTER),
                head.width() / 2.0,
                Type::Strong,
                palette.ink,
                &wins,
            );
        }
        for &seat in &seats {
            let (name, character) = match seat {
                Seat::Human => (msg!("seat-person"), msg!("seat-person-character")),
                Seat::Computer(opponent) => (opponent.label(), opponent.character()),
            };
            let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
            let chosen = versus.seats(kind)[side as usize] == seat;
            let spoken = msg!(
                "seat-title",
                name = name.clone(),
                side = kind.side_label(side)
            );
            if tile(&ui, rect, id, &spoken, true, chosen.then_some(colour)).clicked() {
                versus.set_seat(side, seat);
            }
            let words = rect.shrink2(vec2(size::GAP + 2.0, 0.0));
            let line = |offset: f32| {
                (
                    words.left_center() + vec2(0.0, offset * height),
                    Align2::LEFT_CENTER,
                )
            };
            paint_text(
                &ui,
                line(-0.18),
                words.width(),
                Type::Strong,
                palette.ink,
                &ui.say(&name),
            );
            paint_text(
                &ui,
                line(0.2),
                words.width(),
                Type::Small,
                palette.soft_ink,
                &ui.say(&character),
            );
            let tick = (
                words.right_center() - vec2(0.0, 0.18 * height),
                Align2::RIGHT_CENTER,
            );
            chosen.then(|| {
                paint_text(
                    &ui,
                    tick,
                    words.width(),
                    Type::Strong,
                    colour,
                    &ui.say(&msg!("symbol-good")),
                )
            });
        }
    }
    let [swap, reset] = &mut row(ui, size::CONTROL);
    Button::new(msg!("swap-sides"))
        .small()
        .show(swap)
        .then(|| versus.swap_sides());
    Button::new(msg!("reset-score"))
        .small()
        .enabled(versus.score() != [0, 0])
        .show(reset)
        .then(|| versus.reset_score());
    ui.add_space(size::GAP / 2.0);
}
