//! Who sits on each side, and the score between them.

use bevy_egui::egui::{Ui, vec2};

use crate::app::theme::{
    Button, Themed, Type, cells, label, left_text, paint_face, paint_strength, pane, right_text,
    row, size, stepper, text_field, text_width, tile, top_text,
};
use crate::app::words::score_line;
use shannon_core::games::{Kind, Opponent, Side};
use shannon_core::level::Seat;
use shannon_core::session::LONGEST_PLAYER_NAME;
use shannon_core::text::{Message, msg};
use shannon_core::versus::Versus;

const TILE_HEIGHT: f32 = 66.0;
const FACE: f32 = 16.0;

fn seats(kind: Kind) -> Vec<Seat> {
    let computers = Opponent::for_kind(kind)
        .iter()
        .map(|&it| Seat::Computer(it));
    [Seat::Human].into_iter().chain(computers).collect()
}

/// Its name, and a line about it.
fn describe(seat: Seat) -> [Message; 2] {
    match seat {
        Seat::Human => [msg!("seat-person"), msg!("seat-person-character")],
        Seat::Computer(opponent) => [opponent.label(), opponent.character()],
    }
}

fn heading(versus: &Versus, kind: Kind, side: Side) -> Message {
    if versus.score() == [0, 0] {
        return kind.side_label(side);
    }
    let wins = msg!("wins", count = versus.score()[side as usize]);
    msg!("seat-score", title = kind.side_label(side), score = wins)
}

/// Every player at a glance, for a roomy page.
pub(super) fn columns(ui: &mut Ui, versus: &mut Versus, kind: Kind) {
    const GAP: f32 = 4.0;
    let seats = seats(kind);
    let height = size::CONTROL + (TILE_HEIGHT + GAP) * seats.len() as f32;
    let (id, whole) = ui.allocate_space(vec2(ui.available_width(), height));
    for (side, column) in Side::BOTH.into_iter().zip(cells(whole, 2, size::GAP)) {
        let ui = &mut pane(ui, (id, side), column);
        ui.spacing_mut().item_spacing.y = GAP;
        let (_, head) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
        let in_colour = Type::Heading.tinted(ui.palette().side(kind, side));
        let words = ui.say(&heading(versus, kind, side));
        left_text(ui, head.shrink2(vec2(12.0, 0.0)), in_colour, &words);
        for &seat in &seats {
            if seat_tile(ui, versus, seat, kind, side) {
                versus.set_seat(side, seat);
            }
        }
    }
}

/// Whether it was pressed.
fn seat_tile(ui: &mut Ui, versus: &mut Versus, seat: Seat, kind: Kind, side: Side) -> bool {
    let is_chosen = versus.seats(kind)[side as usize] == seat;
    let (palette, [name, character]) = (ui.palette(), describe(seat));
    let colour = palette.side(kind, side);
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), TILE_HEIGHT));
    let spoken = msg!(
        "seat-title",
        name = name.clone(),
        side = kind.side_label(side)
    );
    let response = tile(ui, rect, id, &spoken, true, is_chosen.then_some(colour));
    let mut inner = rect.shrink2(vec2(8.0, 4.0));
    let ink = if is_chosen { colour } else { palette.soft_ink };
    let portrait = inner.left_center() + vec2(FACE + 3.0, -5.0);
    paint_face(ui.painter(), portrait, FACE, seat, ink);
    if let Seat::Computer(opponent) = seat {
        paint_strength(ui.painter(), portrait + vec2(19.0, FACE + 9.0), opponent);
    }
    inner.min.x += 2.0 * FACE + size::PADDING;
    if is_chosen && seat == Seat::Human {
        let line = inner.shrink2(vec2(0.0, (inner.height() - size::CONTROL) / 2.0));
        name_field(&mut pane(ui, id, line), versus, kind, side);
        return false;
    }
    if text_width(ui, Type::Note, &ui.say(&character)) < inner.width() {
        inner = inner.shrink2(vec2(0.0, 8.0));
    }
    let (upper, lower) = inner.split_top_bottom_at_y(inner.top() + size::LINE);
    left_text(ui, upper, Type::Strong, &ui.say(&name));
    top_text(ui, lower, Type::Note, &ui.say(&character));
    if is_chosen {
        let tick = ui.say(&msg!("symbol-good"));
        right_text(ui, upper, Type::Strong.tinted(colour), &tick);
    }
    response.clicked()
}

fn name_field(ui: &mut Ui, versus: &mut Versus, kind: Kind, side: Side) {
    let name = &mut versus.names[side as usize];
    text_field(ui, &msg!("player-name", side = kind.side_name(side)), name);
    if let Some((end, _)) = name.char_indices().nth(LONGEST_PLAYER_NAME) {
        name.truncate(end);
    }
}

/// One player a side at a time, for a small page.
pub(super) fn steppers(ui: &mut Ui, versus: &mut Versus, kind: Kind) {
    let seats = seats(kind);
    for side in Side::BOTH {
        let seated = versus.seats(kind)[side as usize];
        let mut place = seats.iter().position(|&seat| seat == seated).unwrap_or(0) as u32;
        let spell = |place: u32| describe(seats[place as usize])[0].clone();
        let name = kind.side_label(side);
        if stepper(ui, &name, &mut place, 0..=seats.len() as u32 - 1, 1, spell) {
            versus.set_seat(side, seats[place as usize]);
        }
        if let Seat::Computer(opponent) = seated {
            let (_, line) = ui.allocate_space(vec2(ui.available_width(), 2.0 * FACE));
            let ink = ui.palette().side(kind, side);
            let portrait = line.left_center() + vec2(FACE, 0.0);
            paint_face(ui.painter(), portrait, FACE - 2.0, seated, ink);
            paint_strength(ui.painter(), line.right_center(), opponent);
            let room = line
                .shrink2(vec2(2.0 * FACE + size::GAP, 0.0))
                .expand2(vec2(0.0, 4.0));
            let character = ui.say(&opponent.character());
            left_text(ui, room, Type::Note, &character);
        } else {
            name_field(ui, versus, kind, side);
        }
    }
    if versus.score() != [0, 0] {
        let sides = Side::BOTH.map(|it| kind.side_label(it));
        label(ui, Type::Strong, &score_line(sides, versus.score()));
    }
}

/// Offered until that opponent is seated across from a person.
pub(super) fn suggestion(ui: &mut Ui, versus: &mut Versus, next: Opponent) {
    let seats = versus.seats(Kind::Switching);
    let is_seated = seats.contains(&Seat::Computer(next)) && seats.contains(&Seat::Human);
    let button = Button::new(msg!("next-to-beat", name = next.label())).enabled(!is_seated);
    if button.show(ui) {
        versus.challenge(next);
    }
}

pub(super) fn score_buttons(ui: &mut Ui, versus: &mut Versus) {
    let [swap, reset] = &mut row(ui);
    if Button::new(msg!("swap-sides")).show(swap) {
        versus.swap_sides();
    }
    if Button::new(msg!("reset-score"))
        .enabled(versus.score() != [0, 0])
        .show(reset)
    {
        versus.reset_score();
    }
}
