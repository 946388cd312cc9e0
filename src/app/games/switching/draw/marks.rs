//! What points an edge out: the last move, hints, a path, the preview, currents and badges.

use bevy::prelude::*;
use egui::{Shape, Stroke};

use super::BoardPainter;
use super::proof::pointing_colour;
use crate::app::board::{
    BoardInput, Choice, Crossed, Hinted, LastChange, Mode, Previewed, Questioned, ShownPosition,
    Ticked,
};
use crate::app::games::switching::ShownProof;
use crate::app::games::switching::path::Ending;
use crate::app::games::switching::pieces::{
    Current, Held, Judged, LastMove, Link, OnPath, Presence, Route,
};
use crate::app::games::switching::proof::Exchange;
use crate::app::games::switching::wall::WallView;
use crate::app::theme::{Themed, size};
use shannon_core::games::{Rules, Side};
use shannon_core::text::msg;

pub(super) fn last_move(
    painter: BoardPainter,
    shown: Res<ShownPosition>,
    last: Single<(&Route, &Presence), With<LastMove>>,
) {
    let (route, presence) = *last;
    let pen = painter.pen().thinned(presence.0);
    let colour = pen.side_colour(shown.state.to_move().other());
    let wash = pen.palette.wash(colour, 0.15);
    pen.band(pen.curve(route), pen.noticeable(size::GLOW), wash);
}

pub(super) fn hints(
    painter: BoardPainter,
    shown: Res<ShownPosition>,
    hinted: Query<(&Route, Option<&Link>), With<Hinted>>,
    ticked: Query<&Route, With<Ticked>>,
) {
    let pen = painter.pen();
    let palette = pen.palette;
    for (route, link) in &hinted {
        let gold = palette.wash(palette.gold, 0.5);
        pen.broad_band(&pen.line(route, link), pen.noticeable(size::GLOW), gold);
    }
    if let Ok(only) = ticked.single() {
        pen.suggestion(only, shown.state.to_move());
    }
}

pub(super) fn path(
    painter: BoardPainter,
    proof: Res<ShownProof>,
    path: Query<(&Route, Option<&Link>), Or<(With<OnPath>, With<Held>)>>,
) {
    let pen = painter.pen();
    let colour = pen.palette.wash(pointing_colour(&pen, &proof), 0.5);
    for (route, link) in &path {
        pen.broad_band(
            &pen.line(route, link),
            pen.noticeable(size::GLOW + 4.0),
            colour,
        );
    }
}

/// The side that a press would move for. An answer that is on show stands in for its preview.
fn previewed_mover(shown: &ShownPosition, exchange: &Exchange) -> Option<Side> {
    let is_move =
        shown.mode == Mode::Move || (shown.mode == Mode::Explore && exchange.answer.is_none());
    is_move.then(|| shown.state.to_move())
}

/// A ring where the keys have led, and the colour that a press would give the edge.
pub(super) fn preview(
    painter: BoardPainter,
    (shown, proof): (Res<ShownPosition>, Res<ShownProof>),
    input: Res<BoardInput>,
    exchange: Res<Exchange>,
    wall: Res<WallView>,
    ending: Res<Ending>,
    previewed: Single<(&Route, Option<&Link>, Has<Choice>, Has<Held>), With<Previewed>>,
) {
    let (route, link, is_choice, is_held) = *previewed;
    let pen = painter.pen();
    let (palette, pointing) = (pen.palette, pointing_colour(&pen, &proof));
    let (colour, is_across) = match (shown.mode, previewed_mover(&shown, &exchange)) {
        (_, Some(side)) => (Some(pen.side_colour(side)), side == Side::Green),
        (Mode::Paint(tree), _) => (Some(palette.tree(tree)), true),
        (Mode::Tie, _) => (Some(pointing), true),
        _ => (None, false),
    };
    let link = link.filter(|_| is_across && wall.standing().is_some());
    let curve = pen.course(route, link);
    if input.by_keys && ending.0.is_none() {
        pen.broad_band(&curve, pen.noticeable(size::GLOW + 2.0), pointing);
        let within = if is_held {
            palette.wash(pointing, 0.4)
        } else {
            palette.paper
        };
        pen.broad_band(&curve, pen.noticeable(size::GLOW - 3.0), within);
    }
    if let Some(colour) = colour.filter(|_| is_choice) {
        // Wider under a finger, which hides the edge itself, and wider than a tree over it.
        let width = if input.by_touch {
            1.5 * size::GLOW
        } else if proof.has_paint() {
            size::GLOW - 3.0
        } else {
            size::HALO
        };
        let strength = if proof.painting.is_some() { 0.2 } else { 0.38 };
        let wash = palette.wash(colour, strength);
        pen.broad_band(&curve, pen.noticeable(width), wash);
    }
}

pub(super) fn previewed_cut(
    painter: BoardPainter,
    shown: Res<ShownPosition>,
    exchange: Res<Exchange>,
    wall: Res<WallView>,
    route: Single<&Route, (With<Previewed>, With<Choice>)>,
) {
    if previewed_mover(&shown, &exchange) == Some(Side::Green) && wall.standing().is_none() {
        let pen = painter.pen();
        pen.cut_mark(&pen.curve(*route), 1.0);
    }
}

/// Arrowheads that run for a while after each move. The stronger the current, the larger they are.
pub(super) fn currents(
    painter: BoardPainter,
    last_change: Res<LastChange>,
    currents: Populated<(&Route, &Current)>,
) {
    let pen = painter.pen();
    let run = pen.animation(last_change.at, size::FLOW_SECONDS);
    let phase = (0.5 + 9.0 * run * (2.0 - run)).fract();
    for (route, &Current(share)) in currents.iter() {
        let reach = (2.0 + 7.0 * share.abs()) * pen.unit;
        let is_strongest = share.abs() > 0.999;
        let colour = if is_strongest {
            pen.palette.gold
        } else {
            pen.palette.soft_ink
        };
        let curve = pen.curve(route).reversed_if(share < 0.0);
        for (at, along) in pen.beads(&curve, pen.noticeable(30.0), phase) {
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

pub(super) fn badges(
    painter: BoardPainter,
    shown: Res<ShownPosition>,
    ticked: Query<&Route, With<Ticked>>,
    crossed: Query<&Route, (With<Crossed>, Without<Questioned>)>,
    questioned: Query<&Route, With<Questioned>>,
    judged: Query<(&Route, &Judged, &Presence)>,
) {
    let pen = painter.pen();
    let mover = pen.side_colour(shown.state.to_move());
    let middle = |route| pen.curve(route).middle();
    for route in &ticked {
        pen.badge(middle(route), &msg!("symbol-good"), mover);
    }
    for route in &crossed {
        pen.badge(middle(route), &msg!("symbol-loses"), pen.palette.soft_ink);
    }
    // Off the middle, where a cut has its mark.
    for (route, &Judged(wins), _) in judged.iter().filter(|it| it.2.0 > 0.0) {
        let sign = msg!(if wins { "symbol-good" } else { "symbol-loses" });
        pen.badge(pen.beside_middle(&pen.curve(route)), &sign, pen.palette.ink);
    }
    for route in &questioned {
        pen.badge(middle(route), &msg!("symbol-bad"), pen.palette.ink);
    }
}
