//! Drawing a new edge: one vertex and then another, by two presses, a drag or the keys.

use bevy::prelude::*;
use egui::Pos2;

use super::Picker;
use super::pieces::{Place, Terminal, Vertex};
use crate::app::board::curve::towards;
use crate::app::board::{
    BoardInput, BoardKey, BoardSet, BoardViewport, Joined, Mode, Picked, ShownPosition, Stroke,
};

pub(super) fn plugin(app: &mut App) {
    let is_joining =
        |shown: Option<Res<ShownPosition>>| shown.is_some_and(|it| it.mode == Mode::Join);
    app.init_resource::<Joining>()
        .add_message::<Joined>()
        .add_systems(
            Update,
            (
                (join_by_pointer, join_by_keys, join_picked)
                    .chain()
                    .run_if(is_joining),
                let_go.run_if(not(is_joining)),
            )
                .in_set(BoardSet::Pick),
        );
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Joining {
    /// The end that has been chosen.
    pub(crate) from: Option<Entity>,
    /// The vertex that a press would choose.
    pub(crate) aim: Option<Entity>,
    /// Where the input is, for the loose end to follow.
    pub(super) pointer: Option<Pos2>,
}

impl Joining {
    /// The two ends, once there are two. The same vertex again lets go of it.
    fn choose(&mut self, vertex: Option<Entity>) -> Option<[Entity; 2]> {
        match (self.from.take(), vertex) {
            (Some(from), Some(to)) => (from != to).then_some([from, to]),
            (_, first) => {
                self.from = first;
                None
            }
        }
    }
}

fn joined(ends: Option<[Entity; 2]>, vertices: &Query<&Vertex>) -> Option<Joined> {
    Some(Joined(vertices.get_many(ends?).ok()?.map(|it| it.0)))
}

fn join_by_pointer(
    picker: Picker,
    viewport: Res<BoardViewport>,
    vertices: Query<&Vertex>,
    mut input: ResMut<BoardInput>,
    mut joining: ResMut<Joining>,
    mut joins: MessageWriter<Joined>,
) {
    // No edge can be picked meanwhile, so a vertex may be hit loosely.
    let reach = 1.5 * input.reach();
    let near = |at| picker.vertex_near(at, reach);
    if let Some(at) = input.this_frame.pressed_at {
        input.is_carrying = near(at).is_some();
    }
    let is_drawn_out = |stroke: &&Stroke| stroke.is_drag && input.is_carrying;
    if let Some(stroke) = input.held.as_ref().filter(is_drawn_out) {
        joining.from = near(stroke.from);
    }
    let strokes = &input.this_frame.strokes;
    for stroke in strokes.iter().filter(|it| !it.is_secondary) {
        if is_drawn_out(&stroke) {
            joining.from = near(stroke.from);
        } else if stroke.is_drag {
            continue;
        }
        joins.write_batch(joined(joining.choose(near(stroke.to)), &vertices));
    }
    input.is_carrying &= input.held.is_some();
    if !input.by_keys {
        joining.pointer = input.intended(&viewport).map(|stroke| stroke.to);
        joining.aim = joining.pointer.and_then(near);
    }
}

fn join_by_keys(
    picker: Picker,
    input: Res<BoardInput>,
    vertices: Query<&Vertex>,
    places: Query<(Entity, &Place, Option<&Terminal>), With<Vertex>>,
    mut joining: ResMut<Joining>,
    mut joins: MessageWriter<Joined>,
) {
    let lens = picker.lens();
    let on_screen = || {
        places
            .iter()
            .map(|(piece, at, _)| (piece, lens.point(at.0)))
    };
    for key in &input.this_frame.keys {
        let aimed = on_screen().find(|(piece, _)| Some(*piece) == joining.aim);
        match (key, aimed) {
            (BoardKey::Arrow(direction), Some((piece, at))) => {
                joining.aim = towards(on_screen(), at, *direction).or(Some(piece));
            }
            (BoardKey::Arrow(_), None) => {
                let first = places.iter().find(|it| it.2 == Some(&Terminal::A));
                joining.aim = first.or(places.iter().next()).map(|it| it.0);
            }
            (BoardKey::Confirm, _) => {
                let aim = joining.aim;
                joins.write_batch(joined(joining.choose(aim), &vertices));
            }
            (BoardKey::Delete, _) => joining.from = None,
        }
    }
}

/// A screen reader picks a vertex without pointing at it.
fn join_picked(
    mut picks: MessageReader<Picked>,
    vertices: Query<&Vertex>,
    mut joining: ResMut<Joining>,
    mut joins: MessageWriter<Joined>,
) {
    for &Picked(piece) in picks.read().filter(|it| vertices.contains(it.0)) {
        joins.write_batch(joined(joining.choose(Some(piece)), &vertices));
    }
}

fn let_go(mut joining: ResMut<Joining>) {
    joining.set_if_neq(Joining::default());
}
