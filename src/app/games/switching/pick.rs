//! Finds the edge that the input means.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::ShownProof;
use super::pieces::{Edge, InTree, LastMove, Link, Numbered, Place, Route, Terminal};
use super::sweep::sweep_pencil;
use super::wall::WallView;
use super::{Lens, View};
use crate::app::board::curve::{Curve, nearest, towards};
use crate::app::board::{
    BoardInput, BoardSet, BoardViewport, Choice, Hovered, Marker, Picked, Selected, ShownPosition,
    Stroke, showing,
};
use shannon_core::games::Kind;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            hover_edge,
            (sweep_pencil, pick_edge).chain(),
            select_by_arrows,
        )
            .in_set(BoardSet::Pick)
            .run_if(
                showing(Kind::Switching)
                    .and_then(|shown: Res<ShownPosition>| !shown.mode.picks_vertices()),
            ),
    );
}

/// Hover and press both ask this, so they cannot disagree.
#[derive(SystemParam)]
pub(crate) struct Picker<'w, 's> {
    viewport: Res<'w, BoardViewport>,
    view: Res<'w, View>,
    edges: Query<'w, 's, (Entity, &'static Route, Has<Choice>)>,
    vertices: Query<'w, 's, (Entity, &'static Place)>,
    wall: Res<'w, WallView>,
    links: Query<'w, 's, &'static Link>,
}

impl Picker<'_, '_> {
    pub(crate) fn lens(&self) -> Lens {
        self.view.lens(&self.viewport)
    }

    pub(crate) fn edge_near(&self, at: Pos2, reach: f32) -> Option<Entity> {
        let lens = self.lens();
        let edges = self.edges.iter();
        nearest(
            edges.map(|(piece, route, _)| (piece, lens.curve(&route.0).distance(at))),
            reach,
        )
    }

    pub(crate) fn vertex_near(&self, at: Pos2, reach: f32) -> Option<Entity> {
        let lens = self.lens();
        let vertices = self.vertices.iter();
        nearest(
            vertices.map(|(piece, place)| (piece, lens.point(place.0).distance(at))),
            reach,
        )
    }

    fn black_edges(&self) -> impl Iterator<Item = (Entity, Curve)> {
        let lens = self.lens();
        let black = self.edges.iter().filter(|(_, _, is_choice)| *is_choice);
        black.map(move |(piece, route, _)| (piece, lens.curve(&route.0)))
    }

    fn curve(&self, edge: Entity) -> Option<Curve> {
        Some(self.lens().curve(&self.edges.get(edge).ok()?.1.0))
    }

    /// On the wall, the link across an edge stands for it too.
    fn distance(&self, edge: Entity, curve: &Curve, to: Pos2) -> f32 {
        let link = self.wall.standing().and_then(|_| self.links.get(edge).ok());
        let across = link.map_or(f32::INFINITY, |link| {
            self.lens().curve(&link.0).distance(to)
        });
        curve.distance(to).min(across)
    }

    /// The edge that was pressed. The input may slide along it, but sliding off it takes nothing.
    fn black_edge_of(&self, stroke: Stroke, reach: f32) -> Option<Entity> {
        if stroke.is_secondary || (stroke.is_drag && self.view.is_zoomed()) {
            return None;
        }
        let distances = self
            .black_edges()
            .map(|(piece, curve)| (piece, self.distance(piece, &curve, stroke.from)));
        let edge = nearest(distances, reach)?;
        let is_still_on_it =
            !stroke.is_drag || self.distance(edge, &self.curve(edge)?, stroke.to) <= reach;
        is_still_on_it.then_some(edge)
    }
}

fn hover_edge(input: Res<BoardInput>, picker: Picker, mut hovered: Marker<Hovered>) {
    let stroke = input.intended(&picker.viewport);
    hovered.move_to(stroke.and_then(|stroke| picker.black_edge_of(stroke, input.reach())));
}

/// A finger cannot hover, so its first tap on an edge of a proof shows the answer.
fn pick_edge(
    input: Res<BoardInput>,
    picker: Picker,
    proof: Res<ShownProof>,
    in_proof: Query<(), Or<(With<InTree>, With<Numbered>)>>,
    mut selected: Marker<Selected>,
    mut picks: MessageWriter<Picked>,
) {
    for &stroke in &input.this_frame.strokes {
        let edge = picker.black_edge_of(stroke, input.reach());
        let has_answer = proof.answers && edge.is_some_and(|edge| in_proof.contains(edge));
        if input.by_touch && has_answer && selected.piece() != edge {
            selected.move_to(edge);
        } else {
            selected.move_to(None);
            picks.write_batch(edge.map(Picked));
        }
    }
}

fn select_by_arrows(
    input: Res<BoardInput>,
    picker: Picker,
    last_move: Query<Entity, (With<Edge>, With<LastMove>)>,
    terminals: Query<(&Terminal, &Place)>,
    mut selected: Marker<Selected>,
) {
    let handles = || {
        picker
            .black_edges()
            .map(|(piece, curve)| (piece, curve.handle()))
    };
    let mut cursor = selected.piece();
    for direction in input.arrows() {
        let edge = cursor.or(last_move.single().ok());
        let a = terminals
            .iter()
            .find(|(terminal, _)| **terminal == Terminal::A);
        let from = match (edge.and_then(|edge| picker.curve(edge)), a) {
            (Some(curve), _) => curve.handle(),
            (None, Some((_, place))) => picker.lens().point(place.0),
            (None, None) => return,
        };
        let ahead = cursor.and_then(|_| towards(handles(), from, direction));
        let distances = handles().map(|(piece, at)| (piece, at.distance(from)));
        cursor = ahead.or_else(|| nearest(distances, f32::INFINITY));
    }
    if cursor != selected.piece() {
        selected.move_to(cursor);
    }
}
