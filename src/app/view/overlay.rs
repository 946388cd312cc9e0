//! What is drawn under and over a board: hints, currents, and the way a game ended.

use bevy_egui::egui::{Align2, Shape, Stroke, Ui, vec2};

use super::curve::Curve;
use super::pen::Pen;
use super::table::Marks;
use crate::app::theme::{Themed, size};
use crate::graph::groups;
use crate::rules::switching::{EdgeId, Finish, Position};
use crate::rules::{Game, Kind, Move};
use crate::text::msg;

pub(super) fn beneath(pen: &Pen, position: &Position, marks: &Marks) {
    let palette = pen.palette;
    if let Some(proof) = marks.proof {
        super::proof::islands(pen, position, proof);
        super::proof::networks(pen, &proof.sets);
    }
    for edge in marks.region.iter().filter_map(|it| it.edge()) {
        pen.band(
            edge.index(),
            pen.noticeable(size::GLOW),
            palette.wash(palette.gold, 0.5),
        );
    }
    for edge in marks.path {
        pen.band(edge.index(), size::GLOW, palette.wash(palette.blue, 0.4));
    }
    let mover = palette.side(Kind::Switching, position.to_move());
    for edge in marks
        .good
        .iter()
        .filter_map(|it| it.edge())
        .filter(|_| marks.good.len() == 1)
    {
        pen.band(edge.index(), size::HALO, palette.wash(mover, 0.42));
    }
}

pub(super) fn above(pen: &Pen, position: &Position, marks: &Marks) {
    let (palette, ctx) = (pen.palette, pen.painter.ctx());
    let middle = |edge: EdgeId| pen.curve(edge.index()).middle();
    let colour = |side| palette.side(Kind::Switching, side);
    for edge in marks.good.iter().filter_map(|it| it.edge()) {
        pen.badge(
            middle(edge),
            &ctx.say(&msg!("symbol-good")),
            colour(position.to_move()),
        );
    }
    // The words beside the board call a single ticked edge by its number.
    if let [Move::Edge(edge)] = marks.good {
        let below = middle(*edge) + vec2(0.0, size::BADGE * pen.unit.max(0.6) + 3.0);
        pen.tag(
            below,
            Align2::CENTER_TOP,
            ctx.say(&msg!("edge-number", edge = edge.number())),
        );
    }
    if let Some(edge) = marks.bad.and_then(|it| it.edge()) {
        pen.badge(middle(edge), &ctx.say(&msg!("symbol-bad")), palette.ink);
    }
}

/// Arrowheads that run for a while after each move. The stronger the current, the larger they are.
pub(super) fn currents(ui: &Ui, pen: &Pen, currents: &[(EdgeId, f64)], since: f64) {
    let strongest = currents
        .iter()
        .map(|(_, flow)| flow.abs())
        .fold(0.0, f64::max);
    if strongest <= 0.0 {
        return;
    }
    let run = ui.animation(since, size::FLOW_SECONDS);
    let phase = (0.5 + 9.0 * run * (2.0 - run)).fract();
    for &(edge, flow) in currents {
        let strength = (flow.abs() / strongest) as f32;
        let reach = (2.0 + 7.0 * strength) * pen.unit;
        let colour = if strength > 0.999 {
            pen.palette.blue
        } else {
            pen.palette.gold
        };
        let curve = pen.curve(edge.index()).reversed_if(flow < 0.0);
        for (at, along) in curve
            .beads((30.0 * pen.unit).max(9.0), phase)
            .filter(|_| strength > 0.02)
        {
            let corners = vec![
                at + along * reach,
                at + (along.rot90() - along) * reach * 0.8,
                at - (along.rot90() + along) * reach * 0.8,
            ];
            pen.painter
                .add(Shape::convex_polygon(corners, colour, Stroke::NONE));
        }
    }
}

/// Red's line glows. Green's cut is drawn as the two shores that it parts, and its edges glow.
pub(super) fn finish_beneath(pen: &Pen, position: &Position, finish: &Finish, done: f32) {
    let palette = pen.palette;
    match finish {
        Finish::Line(line) => {
            for edge in line {
                pen.band(
                    edge.index(),
                    size::GLOW + 4.0,
                    palette.wash(palette.red, 0.24),
                );
            }
        }
        Finish::Cut(cut) => {
            let board = position.board();
            let kept = || {
                board
                    .edge_ids()
                    .filter(|edge| cut.binary_search(edge).is_err())
            };
            let shores = groups(board.vertex_count(), kept().map(|edge| board.ends(edge)));
            let near = |vertex| shores.equiv(vertex, board.terminals()[0]);
            let land = palette.wash(palette.rule, 0.7);
            for edge in kept().filter(|&edge| near(board.ends(edge)[0])) {
                pen.band(edge.index(), 2.0 * size::ISLAND, land);
            }
            pen.dot(pen.point(board.terminals()[0]), 1.3 * size::ISLAND, land);
            let mut downwards: Vec<Curve> =
                cut.iter().map(|edge| pen.curve(edge.index())).collect();
            downwards.sort_by(|one, other| one.middle().y.total_cmp(&other.middle().y));
            for (order, curve) in downwards.into_iter().enumerate() {
                let grown = (done * (cut.len() + 1) as f32 - order as f32).clamp(0.0, 1.0);
                let middle = curve.middle();
                pen.stroke(curve, size::HALO, palette.wash(palette.green, 0.2));
                pen.dot(middle, size::GLOW * grown, palette.wash(palette.green, 0.3));
            }
        }
    }
}

/// A bright spot that runs once along Red's line.
pub(super) fn pulse(pen: &Pen, position: &Position, finish: &Finish, done: f32) {
    let (Finish::Line(line), true) = (finish, done < 1.0) else {
        return;
    };
    let (board, mut points) = (position.board(), Vec::new());
    let mut at = board.terminals()[0];
    for &edge in line {
        let [from, to] = board.ends(edge);
        points.extend(pen.curve(edge.index()).reversed_if(from != at).0);
        at = if from == at { to } else { from };
    }
    let whole = Curve(points);
    let head = whole.length() * done * done * (3.0 - 2.0 * done);
    for trail in (0..14).rev() {
        let (spot, _) = whole.at((head - trail as f32 * 5.0 * pen.unit).max(0.0));
        let fresh = 1.0 - trail as f32 / 14.0;
        pen.dot(
            spot,
            size::RED_EDGE * (0.5 + 0.7 * fresh),
            pen.palette.red.lerp_to_gamma(pen.palette.gold, fresh),
        );
    }
}
