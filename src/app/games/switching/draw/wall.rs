//! The shores, the cells, and the links between them, which Green's cuts build into a wall.

use bevy::prelude::*;
use bevy_egui::egui::{self, Stroke, StrokeKind};

use super::BoardPainter;
use crate::app::board::Since;
use crate::app::board::curve::Curve;
use crate::app::games::switching::Pen;
use crate::app::games::switching::pieces::{Colour, Edge, Link, Numbered};
use crate::app::games::switching::wall::WallView;
use crate::app::theme::{Themed, size};
use shannon_core::games::{Side, switching};

pub(super) fn shores(painter: BoardPainter, view: Res<WallView>) {
    let pen = painter.pen().thinned(view.shown);
    for shore in view.visible().iter().flat_map(|wall| &wall.shores) {
        let colour = pen.palette.wash(pen.palette.green, 0.8);
        pen.band(pen.lens.curve(shore), pen.noticeable(size::SHORE), colour);
    }
}

/// A red edge, or one of a pair, leaves no way across.
pub(super) fn links(
    painter: BoardPainter,
    view: Res<WallView>,
    edges: Query<(&Edge, &Link, &Colour, &Since, Option<&Numbered>)>,
) {
    let Some(wall) = view.visible() else {
        return;
    };
    let pen = painter.pen().thinned(view.shown);
    let mut is_built = vec![false; wall.spots.len()];
    for (edge, link, colour, since, numbered) in &edges {
        let curve = pen.lens.curve(&link.0);
        match colour.0 {
            switching::Colour::Green => {
                let drawn = pen.animation(since.0, 2.0 * size::MOVE_SECONDS);
                let middle = curve.0[1];
                for end in [curve.0[0], curve.0[2]] {
                    let half = Curve(vec![middle, end]).part(drawn);
                    pen.band(half, pen.noticeable(size::RED_EDGE), pen.palette.green);
                }
                for cell in wall.network.edges[edge.id.index()] {
                    is_built[cell as usize] = true;
                }
            }
            switching::Colour::Black if numbered.is_none_or(|it| it.side == Side::Green) => {
                pen.dashes(&curve, pen.palette.wash(pen.palette.green, 0.6));
            }
            switching::Colour::Black | switching::Colour::Red => {}
        }
    }
    for (spot, is_built) in wall.spots.iter().zip(is_built) {
        match spot.map(|it| pen.lens.point(it)) {
            Some(at) if is_built => pen.dot(at, 0.9 * size::VERTEX, pen.palette.green),
            Some(at) => open_cell(&pen, at),
            None => {}
        }
    }
}

/// A square, so that it is never taken for a vertex.
fn open_cell(pen: &Pen, at: egui::Pos2) {
    let side = (1.2 * size::VERTEX * pen.unit).max(2.0);
    let square = egui::Rect::from_center_size(at, egui::Vec2::splat(side));
    let rim = Stroke::new((2.4 * pen.unit).max(1.0), pen.palette.green);
    pen.painter.rect(
        square,
        side / 4.0,
        pen.palette.card,
        rim,
        StrokeKind::Inside,
    );
}
