//! What is on the canvas, described to the page, which lays unseen elements over it.
//!
//! A phone opens its keyboard only for a real field, and a screen reader sees no canvas.

mod board;
mod describe;
mod handle;

use bevy::prelude::*;

use super::frame::DrawingPass;
use crate::app::theme::Surface;

pub(super) use handle::{Controls, Handled};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |surface: Res<Surface>| surface.enable_accesskit())
        .add_systems(PostUpdate, describe::describe_controls.after(DrawingPass));
}
