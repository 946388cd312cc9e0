//! How a game ended: Red's line glows, and Green's cut is drawn with the shore that it parts.

use bevy::prelude::*;

use super::BoardPainter;
use crate::app::board::LastChange;
use crate::app::board::curve::Curve;
use crate::app::games::switching::Pen;
use crate::app::games::switching::path::Ending;
use crate::app::games::switching::pieces::{Edge, PieceIndex, Place, Route, Shore, Terminal};
use crate::app::theme::{Themed, size};
use shannon_core::games::switching::{EdgeId, Finish};

pub(super) fn line_or_cut(
    painter: BoardPainter,
    ending: Res<Ending>,
    last_change: Res<LastChange>,
    piece_index: Single<&PieceIndex>,
    routes: Query<&Route>,
    shore: Query<&Route, With<Shore>>,
    terminals: Query<(&Terminal, &Place)>,
) {
    let pen = painter.pen();
    let palette = pen.palette;
    let curves = |edges: &[EdgeId]| -> Vec<Curve> {
        let pieces = edges.iter().filter_map(|&id| piece_index.edge(id));
        routes
            .iter_many(pieces)
            .map(|route| pen.curve(route))
            .collect()
    };
    match &ending.0 {
        None => {}
        Some(Finish::Line(line)) => {
            for curve in curves(line) {
                pen.band(curve, size::GLOW + 4.0, palette.wash(palette.red, 0.24));
            }
        }
        Some(Finish::Cut(cut)) => {
            let region = palette.wash(palette.rule, 0.7);
            for route in &shore {
                pen.band(pen.curve(route), 2.0 * size::ISLAND, region);
            }
            for (_, place) in terminals.iter().filter(|it| *it.0 == Terminal::A) {
                pen.dot(pen.lens.point(place.0), 1.3 * size::ISLAND, region);
            }
            let done = pen.animation(last_change.at, size::FINISH_SECONDS);
            light_downwards(&pen, curves(cut), done);
        }
    }
}

fn light_downwards(pen: &Pen, mut cut: Vec<Curve>, done: f32) {
    let (palette, lit) = (pen.palette, done * (cut.len() + 1) as f32);
    cut.sort_by(|one, other| one.middle().y.total_cmp(&other.middle().y));
    for (order, curve) in cut.into_iter().enumerate() {
        let (middle, grown) = (curve.middle(), (lit - order as f32).clamp(0.0, 1.0));
        pen.stroke(curve, size::HALO, palette.wash(palette.green, 0.2));
        pen.dot(middle, size::GLOW * grown, palette.wash(palette.green, 0.3));
    }
}

/// A bright spot that runs once along Red's line.
pub(super) fn pulse(
    painter: BoardPainter,
    ending: Res<Ending>,
    last_change: Res<LastChange>,
    piece_index: Single<&PieceIndex>,
    edges: Query<(&Edge, &Route)>,
    terminals: Query<(Entity, &Terminal)>,
) {
    const TRAIL: u8 = 14;
    let a = terminals.iter().find(|it| *it.1 == Terminal::A);
    let (Some(Finish::Line(line)), Some((mut at, _))) = (&ending.0, a) else {
        return;
    };
    let pen = painter.pen();
    let done = pen.animation(last_change.at, size::FINISH_SECONDS);
    if done == 1.0 {
        return;
    }
    let mut whole = Curve(Vec::new());
    for (edge, route) in edges.iter_many(line.iter().filter_map(|&id| piece_index.edge(id))) {
        let [from, to] = edge.ends;
        whole.0.extend(pen.curve(route).reversed_if(from != at).0);
        at = if from == at { to } else { from };
    }
    let head = whole.length() * done * done * (3.0 - 2.0 * done);
    for behind in (0..TRAIL).rev().map(f32::from) {
        let (spot, _) = whole.at((head - behind * 5.0 * pen.unit).max(0.0));
        let fresh = 1.0 - behind / f32::from(TRAIL);
        let colour = pen.palette.red.lerp_to_gamma(pen.palette.gold, fresh);
        pen.dot(spot, size::RED_EDGE * (0.5 + 0.7 * fresh), colour);
    }
}
