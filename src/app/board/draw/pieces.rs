//! The edges, the vertices, and A and B.

use bevy::prelude::*;

use super::Easel;
use crate::app::board::pieces::{Colour, Edge, Place, Route, Terminal};
use crate::app::table::Since;
use crate::app::theme::{Themed, size};
use crate::rules::switching::Colour::{Black, Green, Red};

/// Red last, so that nothing is drawn across Red's line.
pub(super) fn edges(
    easel: Easel,
    edges: Query<(&Edge, &Route, &Colour, &Since)>,
    terminals: Query<(), With<Terminal>>,
) {
    let pen = easel.pen();
    let context = pen.painter.ctx();
    // A red stroke starts at the end where Red already stands.
    let is_anchor = |end: Entity| {
        let is_red_there = |(edge, _, colour, _): &(&Edge, _, &Colour, _)| {
            colour.0 == Red && edge.ends.contains(&end)
        };
        terminals.contains(end) || edges.iter().filter(is_red_there).count() > 1
    };
    for layer in [Green, Black, Red] {
        for (edge, route, _, since) in edges.iter().filter(|it| it.2.0 == layer) {
            let drawn = match layer {
                Black => 1.0,
                Red | Green => context.animation(since.0, size::MOVE_SECONDS),
            };
            let grows_back = layer == Red && drawn < 1.0 && !is_anchor(edge.ends[0]);
            pen.edge(
                pen.lens.curve(&route.0).reversed_if(grows_back),
                layer,
                drawn,
            );
        }
    }
}

pub(super) fn vertices(easel: Easel, vertices: Query<(&Place, &Colour)>) {
    let pen = easel.pen();
    for (place, colour) in &vertices {
        pen.vertex(pen.lens.point(place.0), colour.0);
    }
}

pub(super) fn terminals(easel: Easel, terminals: Query<(&Place, &Terminal)>) {
    let pen = easel.pen();
    for (place, terminal) in &terminals {
        pen.terminal(pen.lens.point(place.0), terminal.letter());
    }
}
