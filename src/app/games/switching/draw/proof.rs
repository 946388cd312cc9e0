//! Blue and gold, the moment at which a tie closes, and a supposed move.

use bevy::prelude::*;
use egui::{Align2, Color32, Stroke};

use super::BoardPainter;
use crate::app::board::ShownPosition;
use crate::app::board::curve::Curve;
use crate::app::games::switching::collapse::Collapsing;
use crate::app::games::switching::pieces::{Edge, InTree, Link, Looped, Route, Supposed};
use crate::app::games::switching::wall::WallView;
use crate::app::games::switching::{Pen, ShownProof};
use crate::app::theme::{Themed, size};
use shannon_core::games::switching::ties::Tree;
use shannon_core::games::{Rules, Side};
use shannon_core::text::msg;

pub(super) fn loops(
    painter: BoardPainter,
    looped: Query<(&Route, Option<&Link>, &InTree), With<Looped>>,
) {
    let pen = painter.pen();
    for (route, link, tree) in &looped {
        let wash = pen.palette.wash(pen.palette.tree(tree.0), 0.3);
        pen.broad_band(&pen.line(route, link), size::GLOW, wash);
    }
}

pub(super) fn trees(
    painter: BoardPainter,
    (shown, collapsing, wall): (Res<ShownProof>, Res<Collapsing>, Res<WallView>),
    edges: Query<(&Edge, &Route, Option<&Link>, Option<&InTree>)>,
) {
    let pen = painter.pen();
    let is_on_its_way = |since| pen.animation(since, size::COLLAPSE_SECONDS) < 1.0;
    let newest =
        (collapsing.newest.as_ref()).filter(|_| collapsing.since.is_none_or(is_on_its_way));
    let is_across = shown.side() == Side::Green && wall.standing().is_some();
    let mut curves = [Vec::new(), Vec::new()];
    for (edge, route, link, painted) in &edges {
        if let Some(tree) = painted
            .map(|it| it.0)
            .or_else(|| newest?.colour_of(edge.id))
        {
            curves[tree as usize].push(pen.course(route, link.filter(|_| is_across)));
        }
    }
    draw_trees(&pen, curves);
}

/// One is a line and the other a string of beads, so that they differ in grey too.
pub(crate) fn draw_trees(pen: &Pen, [blue, gold]: [Vec<Curve>; 2]) {
    for curve in blue {
        pen.broad_band(&curve, size::PAINT, pen.palette.tree(Tree::Blue));
    }
    for curve in gold {
        for (at, _) in pen.beads(&curve, 2.0 * size::PAINT, 0.5) {
            pen.dot(at, 0.72 * size::PAINT, pen.palette.tree(Tree::Gold));
        }
    }
}

/// From 0 to 1 in the moment after the newest tie has closed.
pub(super) fn since_closing(pen: &Pen, collapsing: &Collapsing) -> Option<f32> {
    let since = collapsing.since.filter(|_| collapsing.newest.is_some())?;
    let (closed, whole) = (
        0.85 * size::COLLAPSE_SECONDS,
        size::COLLAPSE_SECONDS + size::TIE_SECONDS,
    );
    let done = (pen.animation(since, whole) * whole - closed) / (whole - closed);
    (0.0..1.0).contains(&done).then_some(done)
}

/// Two rings, a blue and a gold, spread from where the tie has closed.
pub(super) fn ripple(
    painter: BoardPainter,
    collapsing: Res<Collapsing>,
    edges: Query<(&Edge, &Route, Option<&Link>)>,
) {
    let pen = painter.pen();
    let Some((done, tie)) = since_closing(&pen, &collapsing).zip(collapsing.newest.as_ref()) else {
        return;
    };
    let Some((_, route, link)) = edges.iter().find(|it| tie.colour_of(it.0.id).is_some()) else {
        return;
    };
    let reach = pen.noticeable(44.0 + 9.0 * tie.size().min(8) as f32) * pen.unit;
    for (tree, lead) in [(Tree::Blue, 1.0), (Tree::Gold, 0.72)] {
        let colour = pen.palette.tree(tree).gamma_multiply(1.0 - done);
        let stroke = Stroke::new(1.0 + 6.0 * pen.unit * (1.0 - done), colour);
        let radius = reach * lead * (0.25 + 0.75 * done * (2.0 - done));
        pen.painter
            .circle_stroke(pen.line(route, link).middle(), radius, stroke);
    }
}

/// Blue points things out, unless a tree has taken that colour.
pub(super) fn pointing_colour(pen: &Pen, shown: &ShownProof) -> Color32 {
    if shown.has_paint() {
        pen.palette.soft_ink
    } else {
        pen.palette.blue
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
