//! A dragged brush paints every edge whose middle it passes over.

use bevy::prelude::*;

use super::View;
use super::pieces::{InTree, Inert, Route};
use crate::app::board::curve::Curve;
use crate::app::board::{BoardInput, BoardViewport, Choice, Mode, Picked, ShownPosition};
use crate::app::theme::size;

/// Less than a press reaches, so that following one edge does not touch its neighbour.
const REACH: f32 = 0.6 * size::REACH;

/// `swept` are the edges that this stroke has painted.
pub(super) fn sweep_brush(
    mut input: ResMut<BoardInput>,
    (shown, viewport, view): (Res<ShownPosition>, Res<BoardViewport>, Res<View>),
    edges: Query<(Entity, &Route, Option<&InTree>), (With<Choice>, Without<Inert>)>,
    mut swept: Local<Vec<Entity>>,
    mut picks: MessageWriter<Picked>,
) {
    if input.this_frame.pressed_at.is_some() {
        swept.clear();
    }
    if let Mode::Paint(current) = shown.mode {
        let lens = view.lens(&viewport);
        for step in &input.this_frame.trail {
            let step = Curve(step.to_vec());
            for (piece, route, tree) in &edges {
                let is_done = swept.contains(&piece) || tree.is_some_and(|it| it.0 == current);
                if !is_done && step.distance(lens.curve(&route.0).middle()) <= REACH {
                    swept.push(piece);
                    picks.write(Picked(piece));
                }
            }
        }
    }
    // Letting go must not rub out the edge that the stroke began on.
    if !swept.is_empty() {
        input.this_frame.strokes.clear();
    }
}
