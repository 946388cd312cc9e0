//! A proof as a picture: two networks, islands, and the answer to the edge that is pointed at.

use bevy_egui::egui::{Rect, Stroke, StrokeKind, vec2};

use super::pen::Pen;
use crate::app::theme::{Themed, Type, size};
use crate::rules::switching::{Colour, EdgeId, Position};
use crate::rules::{Kind, Side};
use crate::solver::switching::Explanation;
use crate::text::msg;

/// One is a band and the other a string of beads, so that they differ in grey too.
pub(crate) fn networks(pen: &Pen, [one, other]: &[Vec<EdgeId>; 2]) {
    for edge in one {
        pen.band(
            edge.index(),
            size::HALO,
            pen.palette.wash(pen.palette.blue, 0.38),
        );
    }
    for edge in other {
        pen.beads(
            &pen.curve(edge.index()),
            19.0,
            size::HALO / 2.0,
            pen.palette.wash(pen.palette.gold, 0.66),
        );
    }
}

/// All the shores first and then all the land, so that the shapes of one island run together.
pub(super) fn islands(pen: &Pen, position: &Position, proof: &Explanation) {
    let board = position.board();
    let mut island_of = vec![None; board.vertex_count()];
    for (island, vertices) in proof.islands.iter().enumerate() {
        vertices
            .iter()
            .for_each(|&vertex| island_of[vertex as usize] = Some(island));
    }
    let inland = |edge: &EdgeId| {
        let [from, to] = board.ends(*edge).map(|end| island_of[end as usize]);
        from.is_some() && from == to && position.colour(*edge) != Colour::Green
    };
    let palette = pen.palette;
    for (grown, colour) in [(1.5, palette.faint), (0.0, palette.wash(palette.rule, 0.8))] {
        for &vertex in proof.islands.iter().flatten() {
            let terminal = board.terminals().contains(&vertex);
            pen.dot(
                pen.point(vertex),
                size::ISLAND * if terminal { 1.3 } else { 1.0 } + grown,
                colour,
            );
        }
        for edge in board.edge_ids().filter(inland) {
            pen.stroke(
                pen.curve(edge.index()),
                1.3 * size::ISLAND + 2.0 * grown,
                colour,
            );
        }
    }
}

/// A move by the loser, and the winner's answer to it.
pub(super) struct Exchange([(EdgeId, Side, &'static str); 2]);

impl Exchange {
    pub(super) fn new(proof: &Explanation, attack: EdgeId) -> Option<Self> {
        let [asks, answers] = match proof.winner {
            Side::Red => ["proof-if-cut", "proof-mend"],
            Side::Green => ["proof-if-taken", "proof-answer"],
        };
        Some(Self([
            (attack, proof.winner.other(), asks),
            (proof.answer(attack)?, proof.winner, answers),
        ]))
    }

    pub(super) fn draw_moves(&self, pen: &Pen) {
        for (edge, side, _) in self.0 {
            let curve = pen.curve(edge.index());
            match side {
                Side::Red => pen.stroke(curve, size::RED_EDGE, pen.palette.red),
                Side::Green => {
                    pen.dot(curve.middle(), size::HALO + 2.0, pen.palette.paper);
                    pen.cut_mark(&curve, 1.3, pen.palette.green);
                }
            }
        }
    }

    /// Each stands beside its edge, on the side away from the other, so that none hides a move.
    pub(super) fn draw_captions(&self, pen: &Pen) {
        let middles = self.0.map(|(edge, ..)| pen.curve(edge.index()).middle());
        for (order, (edge, side, key)) in self.0.into_iter().enumerate() {
            let curve = pen.curve(edge.index());
            let (middle, along) = curve.at(curve.length() / 2.0);
            let away = along.rot90() * along.rot90().dot(middle - middles[1 - order]).signum();
            let words = pen.painter.ctx().say(&msg!(key));
            let ink = pen.palette.card;
            let galley = pen
                .painter
                .layout_no_wrap(words, Type::Mark(14.0).font(), ink);
            let padded = galley.size() + vec2(2.0 * size::GAP, size::GAP);
            let clearance = size::HALO + 4.0 + padded.dot(away.abs()) / 2.0;
            let room = pen.painter.clip_rect().shrink2(padded / 2.0);
            let centre = (middle + away * clearance).min(room.max).max(room.min);
            let fill = pen.palette.side(Kind::Switching, side);
            pen.painter.rect(
                Rect::from_center_size(centre, padded),
                padded.y / 2.0,
                fill,
                Stroke::new(size::RIM, pen.palette.paper),
                StrokeKind::Outside,
            );
            pen.painter
                .galley(centre - galley.size() / 2.0, galley, ink);
        }
    }
}
