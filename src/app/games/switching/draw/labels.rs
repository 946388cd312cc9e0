//! Names of vertices, numbers of edges, and the number that is being typed.

use std::collections::HashMap;

use bevy::prelude::*;
use egui::{Align2, Pos2, vec2};

use super::BoardPainter;
use crate::app::board::{Choice, Crossed, Labels, Questioned, ShownPosition, Ticked};
use crate::app::games::switching::pieces::{Edge, Inert, Labelled, Merged, Place, Route, Terminal};
use crate::app::games::switching::typed::Typed;
use crate::app::theme::{Themed, Type, paint_text, size};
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
    edges: Query<(Entity, &Edge, &Route), (With<Choice>, Without<Inert>)>,
    judged: Query<(), IsJudged>,
) {
    let pen = painter.pen();
    if !(labels.edge_numbers || typed.0.is_some()) || !pen.has_room_for_tags() {
        return;
    }
    for (piece, edge, route) in &edges {
        let curve = pen.curve(route);
        let at = if judged.contains(piece) {
            pen.beside_middle(&curve)
        } else {
            curve.handle()
        };
        pen.tag(at, Align2::CENTER_CENTER, edge.id.number().to_string());
    }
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
