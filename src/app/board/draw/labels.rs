//! Names of vertices, numbers of edges, and the number that is being typed.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Pos2, vec2};

use super::Easel;
use crate::app::board::pieces::{Edge, Labelled, Place, Route, Terminal};
use crate::app::board::typed::Typed;
use crate::app::table::{Annotations, Choice};
use crate::app::theme::{Themed, Type, paint_text, size};
use crate::text::msg;

pub(super) fn vertex_names(
    easel: Easel,
    annotations: Res<Annotations>,
    vertices: Query<(Entity, &Name, &Place, Option<&Terminal>, Has<Labelled>)>,
    edges: Query<&Edge>,
) {
    let pen = easel.pen();
    let names_all = annotations.vertex_names && pen.has_room_for_tags();
    if !names_all && annotations.named_vertex.is_none() {
        return;
    }
    let mut neighbours: HashMap<Entity, Vec<Pos2>> = HashMap::new();
    for &Edge {
        ends: [one, other], ..
    } in &edges
    {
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

pub(super) fn edge_numbers(
    easel: Easel,
    annotations: Res<Annotations>,
    typed: Res<Typed>,
    edges: Query<(&Edge, &Route, Has<Labelled>), With<Choice>>,
) {
    let pen = easel.pen();
    let numbers_all = (annotations.edge_numbers || typed.0.is_some()) && pen.has_room_for_tags();
    for (edge, route, is_labelled) in &edges {
        let number = edge.id.number();
        if is_labelled {
            let curve = pen.lens.curve(&route.0);
            let (middle, along) = curve.at(curve.length() / 2.0);
            let (side, anchor) = clear_side(along);
            let at = middle + side * (pen.badge_radius() + 4.0);
            let words = pen.painter.ctx().say(&msg!("edge-number", edge = number));
            pen.tag(at, anchor, words);
        } else if numbers_all {
            let at = pen.lens.curve(&route.0).handle();
            pen.tag(at, Align2::CENTER_CENTER, number.to_string());
        }
    }
}

/// Where a label lies beside an edge of this direction without covering it.
fn clear_side(along: egui::Vec2) -> (egui::Vec2, Align2) {
    if along.y.abs() < 0.3 * along.x.abs() {
        (egui::Vec2::DOWN, Align2::CENTER_TOP)
    } else if along.x.abs() < along.y.abs() {
        (egui::Vec2::RIGHT, Align2::LEFT_CENTER)
    } else if along.x * along.y > 0.0 {
        (vec2(-0.5, 0.7), Align2::RIGHT_TOP)
    } else {
        (vec2(0.5, 0.7), Align2::LEFT_TOP)
    }
}

pub(super) fn typed_number(easel: Easel, typed: Res<Typed>) {
    let Some(number) = typed.0 else {
        return;
    };
    let pen = easel.pen();
    let (painter, palette) = (&pen.painter, pen.palette);
    let pill = Align2::CENTER_BOTTOM.align_size_within_rect(vec2(260.0, 32.0), painter.clip_rect());
    painter.rect_filled(pill, pill.height() / 2.0, palette.ink);
    let words = painter.ctx().say(&msg!("typed-edge", edge = number));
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
