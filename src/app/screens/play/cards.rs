//! The cards of a game in progress: the two seats and the moves.

use bevy_egui::egui::CornerRadius;
use bevy_egui::egui::{
    Align2, Key, Pos2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetType, vec2,
};

use crate::app::gui::Gui;
use crate::app::play::{Intent, Playing};
use crate::app::theme::{Button, Themed, Type, announce, card, label, paint_text, pane, size};
use crate::app::words::{seat_name, spell_move};
use crate::level::Seat;
use crate::rules::{Game, GameState, Kind, Move, Side};
use crate::session::Session;
use crate::text::{Message, msg};

pub(super) fn seats(ui: &mut Ui, gui: &Gui, playing: &Playing, tight: bool) {
    let (session, palette) = (playing.session(), ui.palette());
    let kind = session.state().kind();
    let top = session.lone_human().unwrap_or(Side::Red);
    for side in [top, top.other()]
        .into_iter()
        .filter(|_| !playing.is_choosing_side())
    {
        let (rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width(), if tight { 62.0 } else { 80.0 }),
            Sense::hover(),
        );
        ui.add_space(size::GAP / 2.0);
        let (colour, to_move) = (palette.side(kind, side), session.state().to_move() == side);
        let rim = if to_move {
            Stroke::new(size::RIM, colour)
        } else {
            Stroke::new(size::RULE, palette.rule)
        };
        ui.painter()
            .rect(rect, size::CORNER, palette.card, rim, StrokeKind::Inside);
        let mut words = rect.shrink2(vec2(size::PADDING.into(), 0.0));
        if kind == Kind::Switching {
            let half = if tight { 11.0 } else { 22.0 };
            side_mark(ui, words.left_center() + vec2(half, 0.0), side, half);
            words.min.x += 2.0 * half + size::GAP + 2.0;
        }
        let mut name = ui.say(&msg!(
            "seat-title",
            name = seat_name(session, side),
            side = kind.side_label(side)
        ));
        let versus = &gui.data.settings().versus;
        if playing.counts_in(versus) && versus.score() != [0, 0] {
            name = ui.say(&msg!(
                "seat-score",
                title = name,
                score = msg!("wins", count = versus.score()[side as usize])
            ));
        }
        let (detail, status) = match session.seat(side) {
            Seat::Human if session.lone_human().is_some() => (
                msg!(format!("goal-{}", kind.side_name(side))),
                msg!("your-move"),
            ),
            Seat::Human => (
                msg!(format!("goal-{}", kind.side_name(side))),
                msg!("to-move"),
            ),
            Seat::Computer(opponent) => (
                opponent.character(),
                msg!(if playing.is_held() {
                    "paused"
                } else {
                    "thinking"
                }),
            ),
        };
        let line = |offset: f32| (words.left_center() + vec2(0.0, offset), Align2::LEFT_CENTER);
        paint_text(
            ui,
            line(-10.0),
            words.width(),
            Type::Heading,
            palette.ink,
            &name,
        );
        paint_text(
            ui,
            line(13.0),
            words.width(),
            Type::Note,
            palette.soft_ink,
            &ui.say(&detail),
        );
        if to_move {
            // On the rim, where it needs none of the room that a long name does.
            let galley =
                ui.painter()
                    .layout_no_wrap(ui.say(&status), Type::Mark(12.0).font(), palette.card);
            let pill =
                Align2::RIGHT_TOP.anchor_size(rect.right_top(), galley.size() + vec2(22.0, 6.0));
            ui.painter().rect_filled(
                pill,
                CornerRadius {
                    nw: 0,
                    se: 0,
                    ..size::CORNER.into()
                },
                colour,
            );
            ui.painter()
                .galley(pill.center() - galley.size() / 2.0, galley, palette.card);
            announce(&response, WidgetType::Label, &status);
        }
    }
}

/// A red stroke or a green cut, `half` points either side of the centre.
fn side_mark(ui: &Ui, centre: Pos2, side: Side, half: f32) {
    let (painter, palette) = (ui.painter(), ui.palette());
    let bar = |at: Pos2, extent, colour| {
        painter.rect_filled(Rect::from_center_size(at, extent), half, colour)
    };
    match side {
        Side::Red => _ = bar(centre, vec2(2.0 * half, 3.0 + half / 3.2), palette.red),
        Side::Green => {
            for sign in [-1.0, 1.0] {
                bar(
                    centre + vec2(sign * (1.0 + half / 4.0), 0.0),
                    vec2(2.2 + half / 14.0, 8.0 + half * 0.65),
                    palette.green,
                );
                for step in [0.66, 0.97].into_iter().filter(|_| half > 15.0) {
                    painter.circle_filled(
                        centre + vec2(sign * step * half, 0.0),
                        size::DOT,
                        palette.green,
                    );
                }
            }
        }
    }
}

/// Fills the panel down to `bottom`, if that leaves room for a line. Returns the move that is pointed at.
pub(super) fn moves(ui: &mut Ui, gui: &mut Gui, session: &Session, bottom: f32) -> Option<Move> {
    let height = bottom - ui.cursor().top() - 56.0;
    if height < size::LINE {
        return None;
    }
    let (palette, state, mut pointed) = (ui.palette(), session.state(), None);
    card(ui, |ui| {
        let caption = label(ui, Type::Caption, &msg!("moves")).rect;
        let corner = Rect::from_center_size(
            Pos2::new(ui.max_rect().right() - 40.0, caption.center().y),
            vec2(100.0, size::CONTROL),
        );
        if !session.game().redo.is_empty()
            && Button::new(msg!("redo"))
                .small()
                .key(Key::Y)
                .show(&mut pane(ui, "redo", corner))
        {
            gui.ask(Intent::Redo);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .max_height(height)
            .stick_to_bottom(true);
        list.show_rows(
            ui,
            size::LINE,
            session.moves().len().div_ceil(2),
            |ui, rows| {
                for round in rows {
                    let (_, line) = ui.allocate_space(vec2(ui.available_width(), size::LINE));
                    // Moves are numbered one by one, as the replay numbers them.
                    let number = ui.say(&msg!("round", number = 2 * round + 1));
                    paint_text(
                        ui,
                        (line.left_center(), Align2::LEFT_CENTER),
                        26.0,
                        Type::Small,
                        palette.soft_ink,
                        &number,
                    );
                    let column = (line.width() - 28.0) / 2.0;
                    for (index, &choice) in
                        session.moves().iter().enumerate().skip(2 * round).take(2)
                    {
                        let mut at =
                            line.left_center() + vec2(28.0 + column * (index % 2) as f32, 0.0);
                        if state.kind() == Kind::Switching {
                            let cell =
                                Align2::LEFT_CENTER.anchor_size(at, vec2(column, size::LINE));
                            if ui.rect_contains_pointer(cell) {
                                pointed = Some(choice);
                                let glow = palette.wash(palette.gold, 0.3);
                                ui.painter().rect_filled(
                                    cell.translate(vec2(-4.0, 0.0)),
                                    5.0,
                                    glow,
                                );
                            }
                            side_mark(ui, at + vec2(9.0, 0.0), session.mover(index), 9.0);
                            at.x += 26.0;
                        }
                        let room = line.left() + 24.0 + column * (1 + index % 2) as f32 - at.x;
                        paint_text(
                            ui,
                            (at, Align2::LEFT_CENTER),
                            room,
                            Type::Body,
                            palette.ink,
                            &ui.say(&listed_move(session, index, choice)),
                        );
                    }
                }
            },
        );
    });
    pointed
}

/// With one heap, what is left matters more than what was taken.
fn listed_move(session: &Session, index: usize, choice: Move) -> Message {
    match (&session.level().start, choice) {
        (GameState::Nim(heaps), Move::Take(take)) if heaps.sizes().len() == 1 => {
            let taken = session.moves()[..=index].iter().filter_map(|it| it.take());
            let left = heaps.sizes()[0] - taken.map(|it| it.count).sum::<u32>();
            msg!("move-take-left", count = take.count, left = left)
        }
        (start, _) => spell_move(start, choice),
    }
}
