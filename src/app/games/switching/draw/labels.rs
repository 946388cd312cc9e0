//! Names of vertices, numbers of edges, and the number that is being typed.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Pos2, vec2};

use super::BoardPainter;
use crate::app::board::curve::Curve;
use crate::app::board::{Choice, Crossed, Labels, Questioned, ShownPosition, Ticked};
use crate::app::games::switching::Pen;
use crate::app::games::switching::pen::kept_within;
use crate::app::games::switching::pieces::{
    Edge, Labelled, Merged, Numbered, Place, Route, Terminal,
};
use crate::app::games::switching::typed::Typed;
use crate::app::theme::{Themed, Type, paint_text, size, text_width};
use shannon_core::games::switching::Position;
use shannon_core::text::msg;

pub(super) fn vertex_names(
    painter: BoardPainter,
    labels: Res<Labels>,
    shown: Res<ShownPosition>,
    vertices: Query<(Entity, &Name, &Place, Option<&Terminal>, Has<Labelled>), Without<Merged>>,
    edges: Query<&Edge>,
) {
    let pen = painter.pen();
    let is_worded = |position: &Position| position.board().has_worded_names();
    let names_all = pen.has_room_for_tags()
        && (labels.vertex_names || shown.state.switching().is_some_and(is_worded));
    if !names_all && !vertices.iter().any(|(.., is_labelled)| is_labelled) {
        return;
    }
    let mut neighbours: HashMap<Entity, Vec<Pos2>> = HashMap::new();
    for [one, other] in edges.iter().map(|edge| edge.ends) {
        for (from, to) in [(one, other), (other, one)] {
            let place = vertices.get(to).map(|it| pen.lens.point(it.2.0));
            neighbours.entry(from).or_default().extend(place);
        }
    }
    for (piece, name, place, terminal, is_labelled) in &vertices {
        let is_lettered = terminal.is_some_and(|it| it.letter() == name.as_str());
        if (names_all || is_labelled) && !is_lettered {
            let around = neighbours.remove(&piece).unwrap_or_default();
            pen.vertex_name(pen.lens.point(place.0), terminal.is_some(), name, &around);
        }
    }
}

type IsJudged = Or<(With<Questioned>, With<Ticked>, With<Crossed>)>;

pub(super) fn edge_numbers(
    painter: BoardPainter,
    labels: Res<Labels>,
    typed: Res<Typed>,
    edges: Query<(Entity, &Edge, &Route, Has<Labelled>, Has<Numbered>), With<Choice>>,
    badged: Query<&Route, Or<(With<Numbered>, IsJudged)>>,
    judged: Query<(), IsJudged>,
) {
    let pen = painter.pen();
    let numbers_all = (labels.edge_numbers || typed.0.is_some()) && pen.has_room_for_tags();
    let badges = Vec::from_iter(badged.iter().map(|it| pen.badge_place(it, false)));
    for (piece, edge, route, is_labelled, is_numbered) in &edges {
        let number = edge.id.number();
        if is_labelled {
            let words = pen.say(&msg!("edge-number", edge = number));
            let at = clear_place(&pen, &pen.curve(route), &words, &badges);
            pen.tag(at, Align2::CENTER_CENTER, words);
        } else if numbers_all {
            let curve = pen.curve(route);
            let at = match (is_numbered, judged.contains(piece)) {
                (false, false) => curve.handle(),
                // The judgement's badge has stepped aside to one side, so this takes the other.
                (true, true) => curve.middle() + (curve.middle() - pen.badge_place(route, true)),
                _ => pen.badge_place(route, true),
            };
            pen.tag(at, Align2::CENTER_CENTER, number.to_string());
        }
    }
}

/// The nearest place beside an edge where its label covers no badge.
fn clear_place(pen: &Pen, curve: &Curve, words: &str, badges: &[Pos2]) -> Pos2 {
    let width = text_width(&pen.painter, Type::Tag, words);
    let extent = vec2(width + 6.0, size::LINE - 4.0);
    let (middle, along) = curve.at(curve.length() / 2.0);
    let across = along.rot90() * along.rot90().y.signum();
    let radius = pen.badge_radius() + 2.0;
    let mut places = Vec::new();
    for farther in [0.0, 1.0, 2.0, 3.0] {
        for slid in [0.0, 1.0, -1.0] {
            for side in [across, -across] {
                let clearance = radius * (1.0 + farther) + extent.dot(side.abs()) / 2.0;
                let centre = middle + side * clearance + along * slid * 2.0 * radius;
                let label = egui::Rect::from_center_size(centre, extent);
                places.push(kept_within(pen.painter.clip_rect(), label));
            }
        }
    }
    let covered = |label: &&egui::Rect| {
        let covered = badges
            .iter()
            .filter(|&&it| label.distance_to_pos(it) < radius - 1.0);
        covered.count()
    };
    places
        .iter()
        .min_by_key(covered)
        .map_or(middle, egui::Rect::center)
}

pub(super) fn typed_number(painter: BoardPainter, typed: Res<Typed>) {
    let Some(number) = typed.0 else {
        return;
    };
    let pen = painter.pen();
    let (painter, palette) = (&pen.painter, pen.palette);
    let pill = Align2::CENTER_BOTTOM.align_size_within_rect(vec2(260.0, 32.0), painter.clip_rect());
    painter.rect_filled(pill, pill.height() / 2.0, palette.ink);
    let words = pen.say(&msg!("typed-edge", edge = number));
    let room = pill.shrink2(vec2(size::GAP, 0.0));
    paint_text(
        painter,
        room,
        Align2::CENTER_CENTER,
        Type::Strong,
        palette.card,
        &words,
    );
}
