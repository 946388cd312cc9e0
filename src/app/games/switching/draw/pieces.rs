//! The edges, the vertices, and A and B.

use std::collections::HashSet;

use bevy::prelude::*;
use egui::vec2;

use super::BoardPainter;
use super::proof::since_closing;
use crate::app::board::Since;
use crate::app::board::curve::Curve;
use crate::app::games::switching::collapse::Collapsing;
use crate::app::games::switching::pieces::{
    Colour, Dimmed, Edge, Merged, Place, Presence, Route, Shaken, Terminal,
};
use crate::app::games::switching::wall::WallView;
use crate::app::games::switching::{Pen, ShownProof};
use crate::app::theme::{Themed, size};
use shannon_core::games::switching::Colour::{Black, Green, Red};

/// The opacity of what a picture is not about.
pub(super) const DIM: f32 = 0.16;

type Looks<'a> = (&'a Presence, Has<Dimmed>, Option<&'a Shaken>);

/// Behind a wall that is being tied, the board itself fades.
fn opacity(presence: &Presence, is_dimmed: bool, wall: &WallView, shown: &ShownProof) -> f32 {
    let behind_wall = if shown.is_collapsed { wall.shown } else { 0.0 };
    let own = if is_dimmed { DIM } else { 1.0 };
    presence.0 * own.lerp(DIM * (0.6 + 0.4 * own), behind_wall)
}

/// Red last, so that nothing is drawn across Red's line.
pub(super) fn edges(
    painter: BoardPainter,
    (wall, shown): (Res<WallView>, Res<ShownProof>),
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
        for (edge, route, _, since, (presence, is_dimmed, shaken)) in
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
            let pen = pen.thinned(opacity(presence, is_dimmed, &wall, &shown));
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
pub(super) fn shaking(pen: &Pen, curve: Curve, since: f64) -> Curve {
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
    (wall, shown, collapsing): (Res<WallView>, Res<ShownProof>, Res<Collapsing>),
    vertices: Query<(&Place, &Colour, &Presence, Has<Merged>, Has<Dimmed>)>,
) {
    let pen = painter.pen();
    let swell =
        since_closing(&pen, &collapsing).map_or(1.0, |it| 1.0 + 1.6 * it * (1.0 - it).powi(2));
    // The members of a tie lie on one another, and their inks would add up.
    let mut drawn = HashSet::new();
    for (place, colour, presence, is_merged, is_dimmed) in vertices.iter().filter(|it| it.2.0 > 0.0)
    {
        let at = pen.lens.point(place.0);
        let pen = pen.thinned(opacity(presence, is_dimmed, &wall, &shown));
        if !is_merged {
            pen.vertex(at, colour.0);
        } else if drawn.insert(place.0.map(f64::to_bits)) {
            pen.group(at, swell);
        }
    }
}

/// Where A has met B, they stand side by side.
pub(super) fn terminals(painter: BoardPainter, terminals: Query<(&Place, &Terminal, Has<Dimmed>)>) {
    let pen = painter.pen();
    let places = Vec::from_iter(terminals.iter().map(|it| pen.lens.point(it.0.0)));
    let apart = places
        .first()
        .zip(places.last())
        .map_or(0.0, |(a, b)| a.distance(*b));
    let step = (pen.terminal_radius() - apart / 2.0).max(0.0);
    for ((_, terminal, is_dimmed), at) in terminals.iter().zip(places) {
        let aside = if *terminal == Terminal::A {
            -step
        } else {
            step
        };
        let pen = pen.thinned(if is_dimmed { 0.35 } else { 1.0 });
        pen.terminal(at + vec2(aside, 0.0), terminal.letter());
    }
}
