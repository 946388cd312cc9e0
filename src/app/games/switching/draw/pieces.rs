//! The edges, the vertices, and A and B.

use bevy::prelude::*;

use super::BoardPainter;
use crate::app::board::Since;
use crate::app::board::curve::Curve;
use crate::app::games::switching::Pen;
use crate::app::games::switching::pieces::{
    Colour, Edge, Merged, Numbered, Place, Presence, Route, Shaken, Terminal,
};
use crate::app::games::switching::wall::WallView;
use crate::app::theme::{Themed, size};
use shannon_core::games::Side;
use shannon_core::games::switching::Colour::{Black, Green, Red};

type Looks<'a> = (&'a Presence, Option<&'a Numbered>, Option<&'a Shaken>);

/// Red last, so that nothing is drawn across Red's line.
pub(super) fn edges(
    painter: BoardPainter,
    wall: Res<WallView>,
    edges: Query<(&Edge, &Route, &Colour, &Since, Looks)>,
    terminals: Query<(), With<Terminal>>,
) {
    let pen = painter.pen();
    // A red stroke starts at the end where Red already stands.
    let is_anchor = |end: Entity| {
        let is_red_there = |(edge, _, colour, ..): &(&Edge, _, &Colour, _, _)| {
            colour.0 == Red && edge.ends.contains(&end)
        };
        terminals.contains(end) || edges.iter().filter(is_red_there).count() > 1
    };
    for layer in [Green, Black, Red] {
        for (edge, route, _, since, (presence, numbered, shaken)) in
            edges.iter().filter(|it| it.2.0 == layer)
        {
            let drawn = match layer {
                Black => 1.0,
                Red | Green => pen.animation(since.0, size::MOVE_SECONDS),
            };
            let grows_back = layer == Red && drawn < 1.0 && !is_anchor(edge.ends[0]);
            let mut curve = pen.curve(route).reversed_if(grows_back);
            if let Some(shaken) = shaken {
                curve = shaking(&pen, curve, shaken.0);
            }
            // A series is as good as cut.
            let fading = (numbered.filter(|it| it.side == Side::Green))
                .map_or(0.0, |it| pen.animation(it.since, size::TIE_SECONDS));
            let pen = pen.thinned(presence.0 * (1.0 - 0.64 * fading));
            if layer == Green && wall.shown > 0.5 {
                // Its link shows the cut.
                pen.thinned(0.45).cut_dots(&curve);
            } else if presence.0 > 0.0 {
                pen.edge(curve, layer, drawn);
            }
        }
    }
}

/// It swings like a plucked string.
fn shaking(pen: &Pen, curve: Curve, since: f64) -> Curve {
    const POINTS: u8 = 12;
    let done = pen.animation(since, size::SHAKE_SECONDS);
    if done == 1.0 {
        return curve;
    }
    let swing = pen.noticeable(14.0) * pen.unit * (1.0 - done) * (25.0 * done).sin();
    let point = |index: u8| {
        let share = f32::from(index) / f32::from(POINTS);
        let (at, along) = curve.at(curve.length() * share);
        at + along.rot90() * swing * 4.0 * share * (1.0 - share)
    };
    Curve((0..=POINTS).map(point).collect())
}

pub(super) fn vertices(
    painter: BoardPainter,
    vertices: Query<(&Place, &Colour, &Presence, Has<Merged>)>,
) {
    let pen = painter.pen();
    for (place, colour, presence, is_merged) in vertices.iter().filter(|it| it.2.0 > 0.0) {
        let (pen, at) = (pen.thinned(presence.0), pen.lens.point(place.0));
        if is_merged {
            pen.group(at);
        } else {
            pen.vertex(at, colour.0);
        }
    }
}

pub(super) fn terminals(painter: BoardPainter, terminals: Query<(&Place, &Terminal)>) {
    let pen = painter.pen();
    for (place, terminal) in &terminals {
        pen.terminal(pen.lens.point(place.0), terminal.letter());
    }
}
