//! Finds the step that the input means: by its arrow, or by the situation that it leads to.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use egui::Pos2;

use super::Map;
use super::pieces::{SituationPiece, Visited};
use crate::app::board::curve::nearest;
use crate::app::board::{
    BoardInput, BoardSet, BoardViewport, Choice, Hovered, Marker, Picked, Selected, Stroke,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (hover_step, pick_step, select_by_arrows).in_set(BoardSet::Pick),
    );
}

#[derive(SystemParam)]
struct Successors<'w, 's> {
    input: Res<'w, BoardInput>,
    viewport: Res<'w, BoardViewport>,
    root: Single<'w, 's, (&'static Map, &'static Visited)>,
    stops: Query<'w, 's, (Entity, &'static SituationPiece), With<Choice>>,
}

impl Successors<'_, '_> {
    fn near(&self, at: Pos2) -> Option<Entity> {
        let (map, visited) = *self.root;
        let chart = map.shown_chart(self.viewport.rect);
        let distances = self.stops.iter().map(|(piece, stop)| {
            let from_node = chart.place(stop.0).distance(at) - chart.radius;
            let from_arc = chart.arc(visited.here(), stop.0).distance(at);
            (piece, from_arc.min(from_node))
        });
        nearest(distances, self.input.reach())
    }

    fn of_stroke(&self, stroke: Stroke) -> Option<Entity> {
        let pressed = self.near(stroke.from).filter(|_| !stroke.is_secondary)?;
        (!stroke.is_drag || self.near(stroke.to) == Some(pressed)).then_some(pressed)
    }

    fn downwards(&self) -> Vec<Entity> {
        let height = |stop: &SituationPiece| self.root.0.vertex(stop.0).point[1];
        let mut stops: Vec<_> = self.stops.iter().collect();
        stops.sort_by(|one, other| height(other.1).total_cmp(&height(one.1)));
        stops.into_iter().map(|(piece, _)| piece).collect()
    }
}

fn hover_step(exits: Successors, mut hovered: Marker<Hovered>) {
    let stroke = exits.input.intended(&exits.viewport);
    hovered.move_to(stroke.and_then(|stroke| exits.of_stroke(stroke)));
}

fn pick_step(exits: Successors, mut picks: MessageWriter<Picked>) {
    for &stroke in &exits.input.this_frame.strokes {
        picks.write_batch(exits.of_stroke(stroke).map(Picked));
    }
}

fn select_by_arrows(exits: Successors, mut selected: Marker<Selected>) {
    let stops = exits.downwards();
    let mut at = stops
        .iter()
        .position(|&piece| Some(piece) == selected.piece());
    for direction in exits.input.arrows().filter(|_| !stops.is_empty()) {
        let is_onward = direction.x + direction.y > 0.0;
        let step = if is_onward { 1 } else { stops.len() - 1 };
        at = Some(at.map_or(0, |at| (at + step) % stops.len()));
    }
    selected.move_to(at.map(|at| stops[at]));
}
