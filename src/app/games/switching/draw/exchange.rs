//! The loser's move that is pointed at, and the winner's answer to it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use egui::{Stroke, StrokeKind, vec2};

use super::BoardPainter;
use crate::app::board::curve::Curve;
use crate::app::games::switching::Pen;
use crate::app::games::switching::ShownProof;
use crate::app::games::switching::pen::kept_within;
use crate::app::games::switching::pieces::{PieceIndex, Route};
use crate::app::games::switching::proof::Exchange;
use crate::app::theme::{Themed, Type, size};
use shannon_core::games::Side;
use shannon_core::text::msg;

#[derive(SystemParam)]
pub(super) struct Exchanged<'w, 's> {
    proof: Res<'w, ShownProof>,
    exchange: Res<'w, Exchange>,
    piece_index: Single<'w, 's, &'static PieceIndex>,
    routes: Query<'w, 's, &'static Route>,
}

impl Exchanged<'_, '_> {
    fn moves(&self, pen: &Pen) -> Option<[(Curve, Side); 2]> {
        let winner = self.proof.proof.as_ref()?.side;
        let curve = |edge| {
            let route = self.routes.get(self.piece_index.edge(edge)?).ok()?;
            Some(pen.curve(route))
        };
        Some([
            (curve(self.exchange.attack?)?, winner.other()),
            (curve(self.exchange.answer?)?, winner),
        ])
    }
}

pub(super) fn moves(painter: BoardPainter, exchange: Exchanged) {
    let pen = painter.pen();
    for (curve, side) in exchange.moves(&pen).into_iter().flatten() {
        match side {
            Side::Red => pen.stroke(curve, size::RED_EDGE, pen.palette.red),
            Side::Green => {
                pen.dot(curve.middle(), size::HALO + 2.0, pen.palette.paper);
                pen.cut_mark(&curve, 1.3);
            }
        }
    }
}

/// Each stands beside its edge, on the side away from the other, so that none hides a move.
pub(super) fn captions(painter: BoardPainter, exchange: Exchanged) {
    let pen = painter.pen();
    let Some(moves) = exchange.moves(&pen) else {
        return;
    };
    let keys = match moves[1].1 {
        Side::Red => ["proof-if-cut", "proof-mend"],
        Side::Green => ["proof-if-taken", "proof-answer"],
    };
    let (ink, mut taken) = (pen.palette.card, egui::Rect::NOTHING);
    for (order, (curve, side)) in moves.iter().enumerate() {
        let (middle, along) = curve.at(curve.length() / 2.0);
        let from_other = middle - moves[1 - order].0.middle();
        let away = along.rot90() * along.rot90().dot(from_other).signum();
        let words = pen.say(&msg!(keys[order]));
        let galley = pen.painter.layout_no_wrap(words, Type::Tag.font(), ink);
        let padded = galley.size() + vec2(2.0 * size::GAP, size::GAP);
        let clearance = size::HALO + 4.0 + padded.dot(away.abs()) / 2.0;
        let wanted = egui::Rect::from_center_size(middle + away * clearance, padded);
        let rect = clear_of(pen.painter.clip_rect(), wanted, middle, taken);
        let rim = Stroke::new(size::RIM, pen.palette.paper);
        let fill = pen.side_colour(*side);
        pen.painter
            .rect(rect, padded.y / 2.0, fill, rim, StrokeKind::Outside);
        pen.painter
            .galley(rect.center() - galley.size() / 2.0, galley, ink);
        taken = rect;
    }
}

/// On a narrow board a caption is pushed back over its edge, so it steps up or down.
fn clear_of(
    room: egui::Rect,
    wanted: egui::Rect,
    mark: egui::Pos2,
    taken: egui::Rect,
) -> egui::Rect {
    let step = vec2(0.0, wanted.height() + size::GAP);
    let places =
        [0.0, -1.0, 1.0, -2.0, 2.0].map(|it| kept_within(room, wanted.translate(it * step)));
    let is_free =
        |rect: &egui::Rect| !rect.intersects(taken) && !rect.expand(size::GAP).contains(mark);
    places.into_iter().find(is_free).unwrap_or(places[0])
}
