//! Draws the matches. These systems only read.

use bevy::prelude::*;
use egui::{Align2, Stroke, vec2};

use super::pick::Aim;
use super::pieces::{Matchstick, NimPieces, Taken};
use crate::app::board::{Hinted, Mode, Previewed, Questioned, Since, Ticked, showing};
use crate::app::platform::EguiPrimaryContextPass;
use crate::app::theme::{DrawSet, Surface, Themed, Type, badge, centred_text, paint_text, size};
use crate::app::words::nim_rule;
use shannon_core::games::{Kind, Rules};
use shannon_core::text::msg;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (heap_sizes, matches, badges, words)
            .chain()
            .in_set(DrawSet::Board)
            .run_if(showing(Kind::Nim)),
    );
}

fn heap_sizes(
    surface: Res<Surface>,
    nim: NimPieces,
    aim: Res<Aim>,
    hinted: Query<&Matchstick, With<Hinted>>,
) {
    let Some((layout, heaps)) = nim.layout().zip(nim.left()) else {
        return;
    };
    if heaps.sizes().len() == 1 || layout.cell.y < size::SMALLEST_TEXT {
        return;
    }
    let (painter, palette) = (nim.viewport.painter(&surface), surface.palette());
    let aimed = aim.legal(heaps).filter(|_| nim.shown.mode == Mode::Move);
    for (heap, &left) in (0..).zip(heaps.sizes()) {
        let at = layout.cell(heap, 0).left_center() - vec2(size::BOARD_MARGIN / 2.0, 0.0);
        if hinted.iter().any(|stick| stick.heap == heap) {
            painter.circle_filled(at, size::BADGE, palette.wash(palette.gold, 0.6));
        }
        let (kind, ink) = if aimed.is_some_and(|take| take.heap == heap) {
            (Type::Heading, palette.ink)
        } else {
            (Type::Note, palette.soft_ink)
        };
        painter.text(at, Align2::CENTER_CENTER, left, kind.font(), ink);
    }
}

fn matches(
    surface: Res<Surface>,
    nim: NimPieces,
    matches: Query<(&Matchstick, &Taken, &Since)>,
    previewed: Query<&Matchstick, With<Previewed>>,
    ticked: Query<&Matchstick, With<Ticked>>,
) {
    let Some((layout, heaps)) = nim.layout().zip(nim.left()) else {
        return;
    };
    let (painter, palette) = (nim.viewport.painter(&surface), surface.palette());
    let previewed = previewed
        .single()
        .ok()
        .filter(|_| nim.shown.mode == Mode::Move);
    let lifted = previewed.or(ticked.iter().next());
    let last = nim.shown.moves.last().and_then(|choice| choice.take());
    let taker = palette.side(Kind::Nim, heaps.to_move().other());
    for (&Matchstick { heap, index }, taken, since) in &matches {
        if !taken.0 {
            let is_lifted = lifted.is_some_and(|first| first.heap == heap && first.index <= index);
            layout.draw(&painter, heap, index, f32::from(is_lifted), 1.0);
            continue;
        }
        let left = heaps.sizes()[heap as usize];
        let is_fresh = last.is_some_and(|take| take.heap == heap && index < left + take.count);
        if is_fresh {
            let cell = layout.cell(heap, index);
            let line = Stroke::new(1.5 * size::RIM, taker);
            painter.hline(cell.x_range(), cell.bottom() - size::RIM, line);
        }
        let gone = surface.animation(since.0, 3.0 * size::MOVE_SECONDS);
        let fading = if is_fresh { 0.65 } else { 0.86 };
        let (lift, presence) = (1.0 - gone * gone, 1.0 - fading * gone);
        layout.draw(&painter, heap, index, lift, presence);
    }
}

fn badges(
    surface: Res<Surface>,
    nim: NimPieces,
    marked: Query<(&Matchstick, Has<Ticked>), Or<(With<Ticked>, With<Questioned>)>>,
) {
    let Some(layout) = nim.layout() else {
        return;
    };
    let (painter, palette) = (nim.viewport.painter(&surface), surface.palette());
    let radius = layout.cell.x.clamp(size::SMALLEST_BADGE, size::BADGE);
    for (stick, is_ticked) in &marked {
        let cell = layout.cell(stick.heap, stick.index);
        if is_ticked {
            let at = cell.center();
            badge(&painter, at, radius, &msg!("symbol-good"), palette.green);
        } else {
            // Lower, since the next match may be ticked.
            let at = cell.center() + vec2(0.0, (2.0 * radius).min(cell.height() / 3.0));
            badge(&painter, at, radius, &msg!("symbol-bad"), palette.ink);
        }
    }
}

fn words(surface: Res<Surface>, nim: NimPieces) {
    let Some(heaps) = nim.left() else {
        return;
    };
    let (painter, palette) = (nim.viewport.painter(&surface), surface.palette());
    let [_, room, _] = nim.rooms();
    let (count, rule): (egui::Rect, _) = room.split_top_bottom_at_y(room.top() + size::LINE);
    let left = surface.say(&msg!("nim-left", count = heaps.total()));
    centred_text(&painter, count, Type::Heading, &left);
    let how = surface.say(&nim_rule(heaps.rules()));
    paint_text(
        &painter,
        rule,
        Align2::CENTER_TOP,
        Type::Note,
        palette.soft_ink,
        &how,
    );
}
