//! The edge that is being drawn, and the vertices that a hint points out.

use bevy::prelude::*;

use super::BoardPainter;
use crate::app::board::curve::Curve;
use crate::app::games::switching::join::Joining;
use crate::app::games::switching::pieces::{HintedVertex, Place, Terminal, Vertex};
use crate::app::theme::size;

pub(super) fn lit_vertices(
    painter: BoardPainter,
    joining: Res<Joining>,

    vertices: Query<(Entity, &Place, Has<Terminal>, Has<HintedVertex>), With<Vertex>>,
) {
    let pen = painter.pen();
    for (piece, place, is_terminal, is_hinted) in &vertices {
        let colour = if [joining.from, joining.aim].contains(&Some(piece)) {
            pen.palette.wash(pen.palette.blue, 0.4)
        } else if is_hinted {
            pen.palette.wash(pen.palette.gold, 0.55)
        } else {
            continue;
        };
        let radius = if is_terminal {
            size::TERMINAL + 15.0
        } else {
            size::VERTEX + 13.0
        };
        pen.dot(pen.lens.point(place.0), pen.noticeable(radius), colour);
    }
}

pub(super) fn loose_edge(painter: BoardPainter, joining: Res<Joining>, places: Query<&Place>) {
    let pen = painter.pen();
    let place = |piece: Option<Entity>| Some(pen.lens.point(places.get(piece?).ok()?.0));
    if let Some((from, to)) = place(joining.from).zip(place(joining.aim).or(joining.pointer)) {
        let line = Curve(vec![from, to]);
        pen.stroke(line, 1.5 * size::BLACK_EDGE, pen.palette.blue);
    }
}
