//! Nim's matches: drawn from their entities, lifted under the pointer, taken by mouse or key.

use bevy_egui::egui::{Align2, CursorIcon, Key, Rect, Response, Stroke, Ui, Vec2, vec2};

use super::curve::arrows;
use super::pen::badge;
use super::rack::Rack;
use super::table::{Marks, TableView, click_point, confirmed, is_steering};
use crate::app::theme::{Button, Themed, Type, paint_text, pane, shortcut, size};
use crate::app::words::nim_rule;
use crate::rules::nim::{Heaps, Take};
use crate::rules::{Game, GameState, Kind, Move};
use crate::text::msg;

const COUNT_KEYS: [Key; 9] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

impl TableView<'_, '_> {
    pub(super) fn show_matches(
        &self,
        ui: &mut Ui,
        response: &Response,
        marks: &Marks,
        cursor: &mut Option<Move>,
    ) -> Option<Move> {
        let stage = self.stage.as_ref()?;
        let (GameState::Nim(full), GameState::Nim(heaps)) = (&stage.start, &stage.state) else {
            return None;
        };
        let palette = ui.palette();
        let buttons = if marks.steered {
            size::BUTTON + size::GAP
        } else {
            0.0
        };
        let (shelf, foot) = response
            .rect
            .split_top_bottom_at_y(response.rect.bottom() - buttons - 2.0 * size::LINE);
        let rack = Rack::new(
            full.sizes(),
            shelf
                .shrink2(vec2(size::BOARD_MARGIN, 2.0))
                .union(Rect::from_center_size(shelf.center(), Vec2::splat(1.0))),
        );
        let hovered = response
            .hover_pos()
            .and_then(|at| rack.take_at(heaps, at))
            .filter(|_| marks.playable);
        let steering = is_steering(ui, response);
        let mut aim = legal_near(
            heaps,
            hovered
                .filter(|_| !steering)
                .or(cursor.and_then(Move::take)),
        );
        for direction in arrows(ui)
            .into_iter()
            .filter(|_| steering && cursor.is_some())
        {
            aim = aim.map(|aim| stepped(heaps, aim, direction));
        }
        if hovered.is_some() || !arrows(ui).is_empty() {
            *cursor = aim.map(Move::Take);
        }
        let keyed = aim.filter(|_| steering && cursor.is_some() && marks.playable);

        let several = heaps.sizes().len() > 1;
        let line = |number: f32| {
            (
                foot.center_top() + vec2(0.0, size::LINE * number),
                Align2::CENTER_CENTER,
            )
        };
        let left = match aim.filter(|_| several && marks.playable) {
            Some(aim) => msg!("nim-left-heap", count = heaps.total(), heap = aim.heap + 1),
            None => msg!("nim-left", count = heaps.total()),
        };
        paint_text(
            ui,
            line(0.45),
            foot.width(),
            Type::Heading,
            palette.ink,
            &ui.say(&left),
        );
        paint_text(
            ui,
            line(1.35),
            foot.width(),
            Type::Note,
            palette.soft_ink,
            &ui.say(&nim_rule(heaps.rules())),
        );
        let strip = foot.split_top_bottom_at_y(foot.bottom() - size::BUTTON).1;
        let (pressed, offered) = aim.filter(|_| marks.steered).map_or((None, None), |aim| {
            take_buttons(ui, strip, [full, heaps], aim.heap, marks.playable)
        });

        let good = marks.good.iter().filter_map(|it| it.take());
        let lifted = offered.or(keyed).or(hovered).or(good.clone().next());
        let painter = ui.painter_at(response.rect.expand(size::GAP));
        for (heap, &size) in (0..)
            .zip(heaps.sizes())
            .filter(|_| several && rack.cell.y > 14.0)
        {
            let at = rack.cell(heap, 0).left_center() - vec2(size::GAP, 0.0);
            let in_hint = marks
                .region
                .iter()
                .any(|it| it.take().is_some_and(|take| take.heap == heap));
            if in_hint {
                painter.circle_filled(
                    at - vec2(6.0, 0.0),
                    size::BADGE + 3.0,
                    palette.wash(palette.gold, 0.6),
                );
            }
            let aimed = marks.playable && aim.is_some_and(|aim| aim.heap == heap);
            let (kind, ink) = if aimed {
                (Type::Heading, palette.ink)
            } else {
                (Type::Note, palette.soft_ink)
            };
            paint_text(
                ui,
                (at, Align2::RIGHT_CENTER),
                size::BOARD_MARGIN,
                kind,
                ink,
                &size.to_string(),
            );
        }
        let last = stage.moves.last().and_then(|it| it.take());
        let last_taken = |heap: u32, index: u32| {
            let left = heaps.sizes()[heap as usize];
            last.is_some_and(|take| take.heap == heap && (left..left + take.count).contains(&index))
        };
        for (stick, taken, since) in &self.matches {
            let gone = if taken.0 {
                ui.animation(since.0, 3.0 * size::MOVE_SECONDS)
            } else {
                0.0
            };
            let from_end = heaps.sizes()[stick.heap as usize].saturating_sub(stick.index);
            let raised = !taken.0
                && lifted.is_some_and(|take| take.heap == stick.heap && from_end <= take.count);
            let lift = if raised {
                1.0
            } else if gone < 1.0 && taken.0 {
                1.0 - gone * gone
            } else {
                0.0
            };
            let mut fading = 0.86;
            if last_taken(stick.heap, stick.index) {
                let cell = rack.cell(stick.heap, stick.index);
                let taker = palette.side(Kind::Nim, heaps.to_move().other());
                painter.hline(
                    cell.x_range(),
                    cell.bottom() - size::RIM,
                    Stroke::new(1.5 * size::RIM, taker),
                );
                fading = 0.65;
            }
            rack.draw(
                &painter,
                [stick.heap, stick.index],
                lift,
                1.0 - fading * gone,
            );
        }
        let bad = marks
            .bad
            .and_then(Move::take)
            .map(|take| (take, "symbol-bad", palette.ink));
        for (take, sign, fill) in good
            .map(|take| (take, "symbol-good", palette.green))
            .chain(bad)
        {
            let at = rack
                .cell(
                    take.heap,
                    heaps.sizes()[take.heap as usize].saturating_sub(take.count),
                )
                .center();
            badge(&painter, at, size::BADGE, &ui.say(&msg!(sign)), fill);
        }
        if hovered.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let clicked = click_point(ui, response).and_then(|at| rack.take_at(heaps, at));
        pressed
            .or(clicked)
            .or(keyed.filter(|_| confirmed(ui, response)))
            .map(Move::Take)
    }
}

/// The take itself where it is still legal, else one from the same heap, else any.
fn legal_near(heaps: &Heaps, wanted: Option<Take>) -> Option<Take> {
    let wanted = wanted.unwrap_or(Take { heap: 0, count: 0 });
    let (heap, size) = heaps
        .live()
        .min_by_key(|(heap, _)| heap.abs_diff(wanted.heap))?;
    let count = heaps
        .counts(size)
        .min_by_key(|count| count.abs_diff(wanted.count))?;
    Some(Take { heap, count })
}

/// Left lifts more matches and right fewer; up and down change the heap.
fn stepped(heaps: &Heaps, aim: Take, direction: Vec2) -> Take {
    let counts = || heaps.counts(heaps.sizes()[aim.heap as usize]);
    let live = || heaps.live().map(|(heap, _)| heap);
    let (heap, count) = match (direction.x as i8, direction.y as i8) {
        (-1, _) => (None, counts().find(|&count| count > aim.count)),
        (1, _) => (None, counts().take_while(|&count| count < aim.count).last()),
        (_, 1) => (live().find(|&heap| heap > aim.heap), None),
        _ => (live().take_while(|&heap| heap < aim.heap).last(), None),
    };
    let wanted = Take {
        heap: heap.unwrap_or(aim.heap),
        count: count.unwrap_or(aim.count),
    };
    legal_near(heaps, Some(wanted)).unwrap_or(aim)
}

/// The take that was pressed, and the one whose button the pointer is on.
fn take_buttons(
    ui: &mut Ui,
    strip: Rect,
    [full, heaps]: [&Heaps; 2],
    heap: u32,
    playable: bool,
) -> (Option<Take>, Option<Take>) {
    const WIDTH: f32 = 124.0;
    let size = heaps.sizes()[heap as usize];
    // Those of the start, so that no button moves from under the pointer.
    let largest = full.sizes().iter().copied().max().unwrap_or(size);
    let counts: Vec<u32> = full.counts(largest).take(5).collect();
    let pitch = ((strip.width() + size::GAP) / counts.len() as f32).min(WIDTH + size::GAP);
    let left = strip.center().x - (pitch * counts.len() as f32 - size::GAP) / 2.0;
    let (mut pressed, mut offered) = (None, None);
    for (place, &count) in counts.iter().enumerate() {
        let from = left + pitch * place as f32;
        let cell = Rect::from_x_y_ranges(from..=from + pitch - size::GAP, strip.y_range());
        let mut button =
            Button::new(msg!("nim-take", count = count)).enabled(playable && count <= size);
        if let Some(&key) = COUNT_KEYS.get(count as usize - 1).filter(|_| pitch > 105.0) {
            button = button.key(key);
        }
        let response = button.response(&mut pane(ui, ("take", count), cell));
        pressed = pressed.or(response.clicked().then_some(count));
        offered = offered.or((playable && count <= size && response.hovered()).then_some(count));
    }
    let typed = (1..)
        .zip(COUNT_KEYS)
        .find(|&(_, key)| shortcut(ui, key))
        .map(|(count, _)| count);
    let take = |count| Take { heap, count };
    (pressed.or(typed).map(take), offered.map(take))
}
