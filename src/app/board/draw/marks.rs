//! What points an edge out: the last move, hints, a path, the preview, currents and badges.

use bevy::prelude::*;
use bevy_egui::egui::{Shape, Stroke};

use super::Easel;
use crate::app::board::pieces::{Current, LastMove, OnPath, Route};
use crate::app::table::{
    Annotations, Choice, Hand, Hinted, LastChange, Mode, Previewed, Questioned, Stage, Ticked,
};
use crate::app::theme::{Themed, size};
use crate::rules::{Game, Kind, Side};
use crate::text::msg;

pub(super) fn last_move(easel: Easel, stage: Res<Stage>, route: Single<&Route, With<LastMove>>) {
    let pen = easel.pen();
    let colour = pen
        .palette
        .side(Kind::Switching, stage.state.to_move().other());
    let wash = pen.palette.wash(colour, 0.15);
    pen.band(pen.lens.curve(&route.0), pen.noticeable(size::GLOW), wash);
}

pub(super) fn hints(
    easel: Easel,
    stage: Res<Stage>,
    hinted: Query<&Route, With<Hinted>>,
    ticked: Query<&Route, With<Ticked>>,
) {
    let pen = easel.pen();
    let palette = pen.palette;
    for route in &hinted {
        let gold = palette.wash(palette.gold, 0.5);
        pen.band(pen.lens.curve(&route.0), pen.noticeable(size::GLOW), gold);
    }
    if let Ok(only) = ticked.single() {
        let mover = palette.side(Kind::Switching, stage.state.to_move());
        pen.band(
            pen.lens.curve(&only.0),
            size::HALO,
            palette.wash(mover, 0.42),
        );
    }
}

pub(super) fn path(easel: Easel, path: Query<&Route, With<OnPath>>) {
    let pen = easel.pen();
    let blue = pen.palette.wash(pen.palette.blue, 0.4);
    for route in &path {
        pen.band(pen.lens.curve(&route.0), pen.noticeable(size::GLOW), blue);
    }
}

/// A ring where the keys have led, and the mover's colour where a press would play.
pub(super) fn preview(
    easel: Easel,
    stage: Res<Stage>,
    hand: Res<Hand>,
    annotations: Res<Annotations>,
    previewed: Single<(&Route, Has<Choice>), With<Previewed>>,
) {
    let (route, is_choice) = *previewed;
    let pen = easel.pen();
    let (palette, curve) = (pen.palette, pen.lens.curve(&route.0));
    if hand.by_keys && stage.result.is_none() {
        // Blue, as the focus is everywhere, unless a proof's tree has taken that colour.
        let ring = if annotations.proof.is_some() {
            palette.ink
        } else {
            palette.blue
        };
        pen.band(curve.clone(), pen.noticeable(size::GLOW + 2.0), ring);
        pen.band(
            curve.clone(),
            pen.noticeable(size::GLOW - 3.0),
            palette.paper,
        );
    }
    if is_choice && stage.mode == Mode::Move {
        // Wider under a finger, which hides the edge itself.
        let width = if hand.by_touch {
            1.5 * size::GLOW
        } else {
            size::HALO
        };
        let mover = palette.side(Kind::Switching, stage.state.to_move());
        pen.band(curve, pen.noticeable(width), palette.wash(mover, 0.38));
    }
}

pub(super) fn previewed_cut(
    easel: Easel,
    stage: Res<Stage>,
    route: Single<&Route, (With<Previewed>, With<Choice>)>,
) {
    if stage.mode == Mode::Move && stage.state.to_move() == Side::Green {
        let pen = easel.pen();
        pen.cut_mark(&pen.lens.curve(&route.0), 1.0);
    }
}

/// Arrowheads that run for a while after each move. The stronger the current, the larger they are.
pub(super) fn currents(
    easel: Easel,
    last_change: Res<LastChange>,
    currents: Populated<(&Route, &Current)>,
) {
    let pen = easel.pen();
    let run = pen
        .painter
        .ctx()
        .animation(last_change.at, size::FLOW_SECONDS);
    let phase = (0.5 + 9.0 * run * (2.0 - run)).fract();
    for (route, &Current(share)) in currents.iter() {
        let reach = (2.0 + 7.0 * share.abs()) * pen.unit;
        let is_strongest = share.abs() > 0.999;
        let colour = if is_strongest {
            pen.palette.blue
        } else {
            pen.palette.gold
        };
        let curve = pen.lens.curve(&route.0).reversed_if(share < 0.0);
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
    easel: Easel,
    stage: Res<Stage>,
    ticked: Query<&Route, With<Ticked>>,
    questioned: Query<&Route, With<Questioned>>,
) {
    let pen = easel.pen();
    let mover = pen.palette.side(Kind::Switching, stage.state.to_move());
    let middle = |route: &Route| pen.lens.curve(&route.0).middle();
    for route in &ticked {
        pen.badge(middle(route), &msg!("symbol-good"), mover);
    }
    for route in &questioned {
        pen.badge(middle(route), &msg!("symbol-bad"), pen.palette.ink);
    }
}
