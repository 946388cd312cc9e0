//! A proof as a picture: two trees, islands, and the answer to the edge that is pointed at.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Stroke, StrokeKind, vec2};

use super::Easel;
use crate::app::board::Pen;
use crate::app::board::pen::kept_within;
use crate::app::board::pieces::{Edge, Island, Place, Roster, Route, Terminal, Tree};
use crate::app::table::curve::Curve;
use crate::app::table::{Annotations, Previewed};
use crate::app::theme::{Themed, Type, size};
use crate::rules::{Kind, Side};
use crate::text::msg;

pub(super) fn trees(easel: Easel, edges: Query<(&Route, &Tree)>) {
    let pen = easel.pen();
    let curves = |wanted: Tree| {
        let of_tree = edges.iter().filter(|(_, tree)| **tree == wanted);
        of_tree.map(|(route, _)| pen.lens.curve(&route.0)).collect()
    };
    draw_trees(&pen, [Tree::Blue, Tree::Gold].map(curves));
}

/// One is a band and the other a string of beads, so that they differ in grey too.
pub(crate) fn draw_trees(pen: &Pen, [blue, gold]: [Vec<Curve>; 2]) {
    let palette = pen.palette;
    for curve in blue {
        pen.band(curve, size::HALO, palette.wash(palette.blue, 0.38));
    }
    for curve in gold {
        for (at, _) in pen.beads(&curve, 19.0, 0.5) {
            pen.dot(at, size::HALO / 2.0, palette.wash(palette.gold, 0.66));
        }
    }
}

/// All the shores first and then all the land, so that the shapes of one island run together.
pub(super) fn islands(
    easel: Easel,
    vertices: Query<(&Place, Has<Terminal>), With<Island>>,
    edges: Query<&Route, With<Island>>,
) {
    let pen = easel.pen();
    let palette = pen.palette;
    for (grown, colour) in [(1.5, palette.faint), (0.0, palette.wash(palette.rule, 0.8))] {
        for (place, is_terminal) in &vertices {
            let radius = if is_terminal {
                1.3 * size::ISLAND
            } else {
                size::ISLAND
            };
            pen.dot(pen.lens.point(place.0), radius + grown, colour);
        }
        for route in &edges {
            pen.stroke(
                pen.lens.curve(&route.0),
                1.3 * size::ISLAND + 2.0 * grown,
                colour,
            );
        }
    }
}

/// The loser's move that is pointed at, and the winner's answer to it.
#[derive(SystemParam)]
pub(super) struct Exchange<'w, 's> {
    annotations: Res<'w, Annotations>,
    roster: Single<'w, 's, &'static Roster>,
    attack: Single<'w, 's, &'static Edge, With<Previewed>>,
    routes: Query<'w, 's, &'static Route>,
}

impl Exchange<'_, '_> {
    fn moves(&self, pen: &Pen) -> Option<[(Curve, Side); 2]> {
        let proof = self
            .annotations
            .proof
            .as_ref()
            .filter(|_| self.annotations.answers)?;
        let curve = |id| {
            Some(
                pen.lens
                    .curve(&self.routes.get(self.roster.edge(id)?).ok()?.0),
            )
        };
        Some([
            (curve(self.attack.id)?, proof.winner.other()),
            (curve(proof.answer(self.attack.id)?)?, proof.winner),
        ])
    }
}

pub(super) fn exchange_moves(easel: Easel, exchange: Exchange) {
    let pen = easel.pen();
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
pub(super) fn exchange_captions(easel: Easel, exchange: Exchange) {
    let pen = easel.pen();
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
        let words = pen.painter.ctx().say(&msg!(keys[order]));
        let galley = pen.painter.layout_no_wrap(words, Type::Tag.font(), ink);
        let padded = galley.size() + vec2(2.0 * size::GAP, size::GAP);
        let clearance = size::HALO + 4.0 + padded.dot(away.abs()) / 2.0;
        let wanted = egui::Rect::from_center_size(middle + away * clearance, padded);
        let rect = clear_of(pen.painter.clip_rect(), wanted, middle, taken);
        let rim = Stroke::new(size::RIM, pen.palette.paper);
        let fill = pen.palette.side(Kind::Switching, *side);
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
