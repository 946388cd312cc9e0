//! The controls on the canvas, described to the page, which lays unseen elements over them.
//!
//! A phone opens its keyboard only for a real field, and a screen reader sees no canvas.

mod describe;
mod handle;

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPostUpdateSet, EguiPreUpdateSet};

use crate::app::input::InputSet;
use crate::app::theme::Surface;

pub(super) use handle::{Controls, Handled};

pub(super) fn plugin(app: &mut App) {
    let prepare_egui = prepare_egui.after(EguiPreUpdateSet::ProcessInput);
    app.add_systems(PreUpdate, prepare_egui.before(InputSet::Filter))
        .add_systems(
            PostUpdate,
            describe::describe_controls.after(EguiPostUpdateSet::ProcessOutput),
        );
}

fn prepare_egui(mut input: Single<&mut EguiInput>, surface: Res<Surface>) {
    surface.enable_accesskit();
    // The canvas loses the focus to the page's fields, which type on its behalf.
    input.focused = true;
}
