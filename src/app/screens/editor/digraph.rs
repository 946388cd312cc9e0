//! A digraph in the editor. It has a board's vertices and edges, so that the same tools draw it,
//! and shows them as situations and arrows.

use bevy::prelude::*;
use egui::{Stroke, vec2};

use super::appraisal::Appraisal;
use super::drawing::{landing, node_height};
use super::editing::Editing;
use crate::app::board::diagram::{NodeStyle, arrow};
use crate::app::board::{BoardSet, shown_position_changed};
use crate::app::games::switching::{BoardLayer, BoardPainter, Edge, Pen, Place, Route, Vertex};
use crate::app::navigation::Screen;
use crate::app::platform::EguiPrimaryContextPass;
use crate::app::theme::{Themed, Type, centred_text, size, text_width};
use shannon_core::editor::Draft;
use shannon_core::editor::DraftKind;
use shannon_core::encoding::error::shortened_to;
use shannon_core::games::Kind;
use shannon_core::text::{msg, printable};

pub(super) fn plugin(app: &mut App) {
    use BoardLayer::{Above, Beneath, Ground, Pieces};
    let draw = (arcs, situations).chain().in_set(Ground);
    app.configure_sets(
        EguiPrimaryContextPass,
        (Beneath, Pieces, Above).run_if(not(is_being_edited)),
    )
    .add_systems(
        Update,
        route_arcs
            .in_set(BoardSet::Paint)
            .run_if(is_being_edited.and_then(shown_position_changed)),
    )
    .add_systems(
        EguiPrimaryContextPass,
        draw.after(landing).run_if(is_being_edited),
    );
}

fn is_being_edited(screen: Res<State<Screen>>, editing: Res<Editing>) -> bool {
    **screen == Screen::Editor && editing.document.draft().kind() == DraftKind::Digraph
}

fn route_arcs(editing: Res<Editing>, mut arcs: Query<(&Edge, &mut Route)>) {
    let mut routes = editing.document.draft().arc_routes();
    for (arc, mut route) in &mut arcs {
        if let Some(clear) = routes.get_mut(arc.id.index()) {
            route.0 = std::mem::take(clear);
        }
    }
}

/// Its name, and how large it is drawn.
fn face(pen: &Pen, draft: &Draft, vertex: u32) -> (String, egui::Vec2) {
    let (name, height) = (shortened_to(draft.name(vertex), 24), node_height(pen));
    let name = printable(&name);
    let width = text_width(&pen.painter, Type::Mark(0.44 * height), &name) + size::GAP;
    (name, vec2(width.max(height), height))
}

fn arcs(
    painter: BoardPainter,
    editing: Res<Editing>,
    appraisal: Res<Appraisal>,
    arcs: Query<(&Edge, &Route)>,
) {
    let (pen, draft) = (painter.pen(), editing.document.draft());
    for (arc, route) in &arcs {
        // An undo reaches the pieces a frame later.
        let Some(&[_, head]) = draft.network().edges.get(arc.id.index()) else {
            continue;
        };
        let curve = pen.lens.curve(&route.0);
        let (_, along) = curve.at(curve.length());
        let to_rim = 1.0 / (along / (face(&pen, draft, head).1 / 2.0)).length();
        let stroke = if appraisal.gaps.cyclic_arcs.contains(&arc.id.index()) {
            Stroke::new(4.5, pen.palette.red)
        } else {
            Stroke::new(size::RIM, pen.palette.ink)
        };
        arrow(&pen.painter, curve, to_rim + 3.0, stroke);
    }
}

fn situations(painter: BoardPainter, editing: Res<Editing>, vertices: Query<(&Vertex, &Place)>) {
    let (pen, draft) = (painter.pen(), editing.document.draft());
    let (painter, palette) = (&pen.painter, pen.palette);
    for (&Vertex(vertex), place) in vertices.iter().filter(|it| draft.has_vertex(it.0.0)) {
        let (name, extent) = face(&pen, draft, vertex);
        let rect = egui::Rect::from_center_size(pen.lens.point(place.0), extent);
        let result = draft.result(vertex);
        let rim = result.map_or(palette.ink, |it| palette.outcome(Kind::Digraph, it));
        // The start has the token on it, as in play.
        let (fill, ink) = if vertex == draft.start() {
            (palette.red, palette.card)
        } else {
            (palette.card, palette.ink)
        };
        let style = NodeStyle {
            square: result.is_some(),
            fill,
            rim: Stroke::new(size::RIM, rim),
            ink,
        };
        style.draw(painter, rect, &name);
        let caption = match result {
            Some(result) => result.label(Kind::Digraph),
            None if vertex == draft.start() => msg!("tool-start"),
            None if draft.is_final(vertex) => msg!("symbol-bad"),
            None => continue,
        };
        let below = rect.center_bottom() + vec2(0.0, 0.6 * size::LINE);
        let room = egui::Rect::from_center_size(below, vec2(size::RESULT_LABEL, size::LINE));
        if painter.clip_rect().contains(below) && extent.y >= size::LINE {
            let words = painter.ctx().say(&caption);
            centred_text(painter, room, Type::Tag, &words);
        }
    }
}
