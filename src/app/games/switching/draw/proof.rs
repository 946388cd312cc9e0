//! A proof as a picture: two trees, numbered steps, and a supposed move.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32};

use super::BoardPainter;
use super::region::springy;
use crate::app::board::ShownPosition;
use crate::app::board::curve::Curve;
use crate::app::games::switching::Pen;
use crate::app::games::switching::ShownProof;
use crate::app::games::switching::pieces::{InTree, Link, Looped, Numbered, Route, Supposed};
use crate::app::games::switching::wall::WallView;
use crate::app::theme::{Themed, badge, size};
use shannon_core::games::switching::solver::Tree;
use shannon_core::games::{Rules, Side};
use shannon_core::text::msg;

pub(super) fn trees(
    painter: BoardPainter,
    proof: Res<ShownProof>,
    wall: Res<WallView>,
    edges: Query<(&Route, Option<&Link>, &InTree, Has<Looped>)>,
) {
    let pen = painter.pen();
    let on_cells = proof.on_cells && wall.standing().is_some();
    let course = |route, link: Option<&Link>| pen.course(route, link.filter(|_| on_cells));
    // A loop is ringed: all the rims first, so that its edges run together.
    let looped = || edges.iter().filter(|it| it.3);
    for (route, link, tree, _) in looped() {
        let colour = pen.palette.tree(tree.0);
        pen.broad_band(&course(route, link), size::GLOW + 8.0, colour);
    }
    for (route, link, ..) in looped() {
        pen.broad_band(&course(route, link), size::GLOW + 2.0, pen.palette.paper);
    }
    let curves = |wanted: Tree| {
        let of_tree = edges.iter().filter(|it| it.2.0 == wanted);
        of_tree
            .map(|(route, link, ..)| course(route, link))
            .collect()
    };
    draw_trees(&pen, Tree::BOTH.map(curves));
}

/// One is a band and the other a string of beads, so that they differ in grey too.
pub(crate) fn draw_trees(pen: &Pen, [blue, gold]: [Vec<Curve>; 2]) {
    let palette = pen.palette;
    for curve in blue {
        pen.broad_band(&curve, size::HALO, palette.wash(palette.blue, 0.38));
    }
    for curve in gold {
        for (at, _) in pen.beads(&curve, 19.0, 0.5) {
            pen.dot(at, size::HALO / 2.0, palette.wash(palette.gold, 0.66));
        }
    }
}

/// Blue points things out, unless a tree has taken that colour.
pub(super) fn pointing_colour(pen: &Pen, proof: &ShownProof) -> Color32 {
    if proof.has_trees() || proof.counts_pieces {
        pen.palette.soft_ink
    } else {
        pen.palette.blue
    }
}

pub(super) fn step_numbers(
    painter: BoardPainter,
    proof: Res<ShownProof>,
    edges: Query<(&Route, &Numbered)>,
) {
    let pen = painter.pen();
    for (route, numbered) in &edges {
        let fill = match numbered.side {
            Side::Red => pointing_colour(&pen, &proof),
            Side::Green => pen.palette.green,
        };
        let at = pen.curve(route).middle();
        let done = pen.animation(numbered.since, size::TIE_SECONDS);
        if !pen.has_room_for_tags() {
            pen.dot(at, pen.noticeable(size::BADGE), fill);
        } else if pen.painter.clip_rect().contains(at) {
            let radius = pen.badge_radius().max(size::SMALLEST_NUMBER);
            let disc = radius * springy(done);
            pen.painter.circle_filled(at, disc + 1.5, pen.palette.paper);
            pen.painter.circle_filled(at, disc, fill);
            let number = msg!("number", number = numbered.number);
            badge(&pen.painter, at, radius, &number, Color32::TRANSPARENT);
        }
    }
}

pub(super) fn supposed_move(
    painter: BoardPainter,
    shown: Res<ShownPosition>,
    route: Single<&Route, With<Supposed>>,
) {
    painter.pen().suggestion(*route, shown.state.to_move());
}

pub(super) fn supposed_tag(painter: BoardPainter, route: Single<&Route, With<Supposed>>) {
    let pen = painter.pen();
    let at = pen.curve(*route).middle();
    pen.tag(at, Align2::CENTER_CENTER, pen.say(&msg!("supposed")));
}
