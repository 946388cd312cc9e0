//! The shores, the cells, and the links between them, which Green's cuts build into a wall.

use std::collections::HashSet;

use bevy::prelude::*;
use egui::{Stroke, StrokeKind};

use super::BoardPainter;
use super::pieces::{DIM, shaking};
use crate::app::board::Since;
use crate::app::board::curve::Curve;
use crate::app::games::switching::pieces::{
    Cell, Colour, Dimmed, Edge, Link, Merged, Place, Presence, Shaken, ShoreLine,
};
use crate::app::games::switching::proof::ShownGround;
use crate::app::games::switching::wall::WallView;
use crate::app::games::switching::{Pen, ShownProof};
use crate::app::theme::{Themed, size};
use shannon_core::games::switching::{self, EdgeId};

fn wall_pen(pen: &Pen, view: &WallView, presence: f32, is_dimmed: bool) -> Pen {
    pen.thinned(view.shown * presence * if is_dimmed { DIM } else { 1.0 })
}

pub(super) fn shores(
    painter: BoardPainter,
    view: Res<WallView>,
    shores: Query<(&ShoreLine, Has<Dimmed>)>,
) {
    let pen = painter.pen().thinned(view.shown);
    for (line, is_dimmed) in shores.iter().filter(|_| view.visible().is_some()) {
        let colour = pen
            .palette
            .wash(pen.palette.green, if is_dimmed { DIM } else { 0.8 });
        pen.band(pen.lens.curve(&line.0), pen.noticeable(size::SHORE), colour);
    }
}

type Looks<'a> = (&'a Presence, Has<Dimmed>, Option<&'a Shaken>);

/// A red edge leaves no way across.
pub(super) fn links(
    painter: BoardPainter,
    (view, shown): (Res<WallView>, Res<ShownProof>),
    edges: Query<(&Edge, &Link, &Colour, &Since, Looks)>,
) {
    let pen = painter.pen();
    let only = shown.proof.as_ref().filter(|_| shown.is_bare);
    let only = only.map(|proof| HashSet::<EdgeId>::from_iter(proof.edges()));
    for (edge, link, colour, since, (presence, is_dimmed, shaken)) in &edges {
        if view.visible().is_none() || presence.0 == 0.0 {
            continue;
        }
        let (pen, curve) = (
            wall_pen(&pen, &view, presence.0, is_dimmed),
            pen.lens.curve(&link.0),
        );
        match (colour.0, shaken) {
            (switching::Colour::Green, _) => {
                let drawn = pen.animation(since.0, 2.0 * size::MOVE_SECONDS);
                let middle = curve.0[1];
                for end in [curve.0[0], curve.0[2]] {
                    let half = Curve(vec![middle, end]).part(drawn);
                    pen.band(half, pen.noticeable(size::RED_EDGE), pen.palette.green);
                }
            }
            (switching::Colour::Black, shaken) if pen.is_on_wall => {
                let curve = shaken.map_or(curve.clone(), |it| shaking(&pen, curve, it.0));
                pen.stroke(curve, size::BLACK_EDGE, pen.palette.green);
            }
            (switching::Colour::Black, _)
                if only.as_ref().is_some_and(|it| !it.contains(&edge.id)) => {}
            (switching::Colour::Black, _) => {
                pen.dashes(&curve, pen.palette.wash(pen.palette.green, 0.6));
            }
            (switching::Colour::Red, _) => {}
        }
    }
}

pub(super) fn cells(
    painter: BoardPainter,
    (view, ground): (Res<WallView>, Res<ShownGround>),
    cells: Query<(&Cell, &Place, &Presence, Has<Merged>, Has<Dimmed>), Without<ShoreLine>>,
    edges: Query<(&Edge, &Colour)>,
) {
    let Some(wall) = view.visible() else {
        return;
    };
    let pen = painter.pen();
    let cuts = edges.iter().filter(|it| it.1.0 == switching::Colour::Green);
    let built = Vec::from_iter(cuts.flat_map(|it| wall.network.edges[it.0.id.index()]));
    for (cell, place, presence, is_merged, is_dimmed) in &cells {
        let leader = ground.leaders().get(cell.0 as usize).filter(|_| is_merged);
        let is_ashore = leader.is_some_and(|it| wall.network.terminals.contains(it));
        let (pen, at) = (
            wall_pen(&pen, &view, presence.0, is_dimmed),
            pen.lens.point(place.0),
        );
        if is_ashore {
            pen.dot(
                at,
                0.4 * size::SHORE,
                pen.palette.wash(pen.palette.green, 0.8),
            );
        } else {
            square(&pen, at, is_merged || built.contains(&cell.0));
        }
    }
}

/// A square, so that it is never taken for a vertex.
fn square(pen: &Pen, at: egui::Pos2, is_filled: bool) {
    let width = if pen.is_on_wall { 1.8 } else { 1.2 } * if is_filled { 1.25 } else { 1.0 };
    let side = (width * size::VERTEX * pen.unit).max(2.0);
    let square = egui::Rect::from_center_size(at, egui::Vec2::splat(side));
    let rim = Stroke::new((2.6 * pen.unit).max(1.0), pen.palette.green);
    let fill = if is_filled {
        pen.palette.green
    } else {
        pen.palette.card
    };
    pen.painter
        .rect(square, side / 4.0, fill, rim, StrokeKind::Inside);
}
