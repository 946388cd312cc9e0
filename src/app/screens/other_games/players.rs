//! Who sits on each side, and the score between them.

use egui::{Ui, vec2};

use crate::app::theme::{Button, Themed, Type, left_text, pane, size, stepper, text_field};
use crate::app::words::score_line;
use shannon_core::games::{Kind, Opponent, Side};
use shannon_core::level::Seat;
use shannon_core::session::LONGEST_PLAYER_NAME;
use shannon_core::text::{Message, msg};
use shannon_core::versus::Versus;

fn name_of(seat: Seat) -> Message {
    match seat {
        Seat::Human => msg!("seat-person"),
        Seat::Computer(opponent) => opponent.label(),
    }
}

/// Two people may give their names.
pub(super) fn are_named(versus: &Versus, kind: Kind) -> bool {
    versus.seats(kind) == [Seat::Human; 2]
}

pub(super) fn show(ui: &mut Ui, versus: &mut Versus, kind: Kind) {
    let computers = Opponent::for_kind(kind).iter().copied().map(Seat::Computer);
    let seats = Vec::from_iter([Seat::Human].into_iter().chain(computers));
    for side in Side::BOTH {
        let seated = versus.seats(kind)[side as usize];
        let mut place = seats.iter().position(|&seat| seat == seated).unwrap_or(0) as u32;
        let spell = |place: u32| name_of(seats[place as usize]);
        let name = kind.side_label(side);
        if stepper(ui, &name, &mut place, 0..=seats.len() as u32 - 1, 1, spell) {
            versus.set_seat(side, seats[place as usize]);
        }
    }
    if are_named(versus, kind) {
        for (side, name) in Side::BOTH.into_iter().zip(&mut versus.names) {
            text_field(ui, &msg!("player-name", side = kind.side_name(side)), name);
            if let Some((end, _)) = name.char_indices().nth(LONGEST_PLAYER_NAME) {
                name.truncate(end);
            }
        }
    }
    if versus.score() != [0, 0] {
        score(ui, versus, kind);
    }
}

fn score(ui: &mut Ui, versus: &mut Versus, kind: Kind) {
    let (id, line) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
    let width = Button::link_width(ui, &msg!("reset-score"));
    let (words, corner) = line.split_left_right_at_x(line.right() - width);
    let sides = Side::BOTH.map(|it| kind.side_label(it));
    left_text(
        ui,
        words,
        Type::Tag,
        &ui.say(&score_line(sides, versus.score())),
    );
    if Button::link(msg!("reset-score")).show(&mut pane(ui, id, corner)) {
        versus.reset_score();
    }
}
