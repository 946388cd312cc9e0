//! The two players, and whose move it is: as cards where there is room, and else as pills.

use bevy_egui::egui::{Pos2, Rect, Sense, Stroke, StrokeKind, Ui, WidgetType, vec2};

use crate::app::play::Playing;
use crate::app::theme::{
    Themed, Type, announce, bottom_text, cells, centred_text, paint_face, size, text_width,
    top_text,
};
use crate::app::words::seat_name;
use shannon_core::games::{Rules, Side};
use shannon_core::level::Seat;
use shannon_core::text::{Message, msg};
use shannon_core::versus::Versus;

/// The person's side comes first. There are none while a side is being chosen.
fn sides(playing: &Playing) -> Vec<Side> {
    let first = playing.session().lone_human().unwrap_or(Side::Red);
    if playing.is_choosing_side() {
        Vec::new()
    } else {
        vec![first, first.other()]
    }
}

/// `None` for the side that is waiting.
fn status(playing: &Playing, side: Side) -> Option<Message> {
    let session = playing.session();
    let status = match session.seat(side) {
        Seat::Human if session.lone_human().is_some() => msg!("your-move"),
        Seat::Human => msg!("to-move"),
        Seat::Computer(_) if playing.is_held() => msg!("paused"),
        Seat::Computer(_) => msg!("thinking"),
    };
    (session.state().to_move() == side).then_some(status)
}

fn title(playing: &Playing, name: Message, side: Side) -> Message {
    let side = playing.session().state().kind().side_label(side);
    msg!("seat-title", name = name, side = side)
}

pub(super) fn pills(ui: &mut Ui, playing: &Playing) {
    const FACE: f32 = 26.0;
    let (session, palette) = (playing.session(), ui.palette());
    let sides = sides(playing);
    if sides.is_empty() {
        return;
    }
    let (id, line) = ui.allocate_space(vec2(ui.available_width(), 38.0));
    let line = line.shrink2(vec2((line.width() - size::COLUMN).max(0.0) / 2.0, 0.0));
    for (side, pill) in sides.into_iter().zip(cells(line, 2, size::GAP)) {
        let status = status(playing, side);
        let colour = palette.side(session.state().kind(), side);
        let (fill, rim, ink, kind) = match status {
            Some(_) => (colour, colour, palette.card, Type::Tag),
            None => (palette.card, palette.rule, palette.soft_ink, Type::Note),
        };
        let rim = Stroke::new(size::RULE, rim);
        ui.painter()
            .rect(pill, pill.height() / 2.0, fill, rim, StrokeKind::Inside);
        let name = match &status {
            _ if session.player_name(side).is_some() => seat_name(session, side),
            Some(status) if session.seat(side) == Seat::Human => status.clone(),
            _ => seat_name(session, side),
        };
        let words = ui.say(&title(playing, name, side));
        let mut room = pill.shrink2(vec2(size::GAP, 0.0));
        if let seat @ Seat::Computer(_) = session.seat(side)
            && text_width(ui, kind, &words) + FACE < room.width()
        {
            let centre = room.left_center() + vec2(FACE / 2.0 - 1.0, 0.0);
            paint_face(ui.painter(), centre, 10.0, seat, ink);
            room.min.x += FACE;
        }
        centred_text(ui, room, kind.tinted(ink), &words);
        if let Some(status) = status {
            let response = ui.interact(pill, id, Sense::hover());
            announce(&response, WidgetType::Label, &status);
        }
    }
}

pub(super) fn cards(ui: &mut Ui, playing: &Playing, versus: &Versus) {
    let (session, palette) = (playing.session(), ui.palette());
    let kind = session.state().kind();
    for side in sides(playing) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 84.0), Sense::hover());
        let (status, colour) = (status(playing, side), palette.side(kind, side));
        let rim = match status {
            Some(_) => Stroke::new(size::RIM, colour),
            None => Stroke::new(size::RULE, palette.rule),
        };
        ui.painter()
            .rect(rect, size::CORNER, palette.card, rim, StrokeKind::Inside);
        let mut words = rect.shrink2(vec2(size::PADDING + 4.0, 0.0));
        let portrait = words.left_center() + vec2(14.0, 0.0);
        match session.seat(side) {
            Seat::Human if kind.facts().has_coloured_sides => side_mark(ui, portrait, side, 12.0),
            seat => paint_face(ui.painter(), portrait, 19.0, seat, colour),
        }
        words.min.x += 44.0;
        let mut name = title(playing, seat_name(session, side), side);
        if playing.counts_in(versus) && versus.score() != [0, 0] {
            let wins = msg!("wins", count = versus.score()[side as usize]);
            name = msg!("seat-score", title = name, score = wins);
        }
        let goal = msg!(format!("goal-{}", kind.side_name(side)));
        let detail = match (&status, session.seat(side)) {
            (Some(status), Seat::Human) => msg!("seat-title", name = status.clone(), side = goal),
            (Some(status), Seat::Computer(_)) => status.clone(),
            (None, Seat::Human) => goal,
            (None, Seat::Computer(opponent)) => opponent.character(),
        };
        let (upper, lower) = words.split_top_bottom_at_y(words.top() + 42.0);
        let ink = palette.ink_if(status.is_some());
        bottom_text(ui, upper, Type::Heading, &ui.say(&name));
        let lower = lower.translate(vec2(0.0, 3.0));
        top_text(ui, lower, Type::Note.tinted(ink), &ui.say(&detail));
        if let Some(status) = status {
            announce(&response, WidgetType::Label, &status);
        }
    }
}

/// A red stroke or a green cut, `half` points either side of the centre.
pub(super) fn side_mark(ui: &Ui, centre: Pos2, side: Side, half: f32) {
    let (painter, palette) = (ui.painter(), ui.palette());
    match side {
        Side::Red => {
            let stroke = Rect::from_center_size(centre, vec2(2.0 * half, 3.0 + half / 3.2));
            painter.rect_filled(stroke, half, palette.red);
        }
        Side::Green => {
            for sign in [-1.0, 1.0] {
                let at = centre + vec2(sign * (1.0 + half / 4.0), 0.0);
                let bar = Rect::from_center_size(at, vec2(2.2 + half / 14.0, 8.0 + half * 0.65));
                painter.rect_filled(bar, half, palette.green);
            }
        }
    }
}
