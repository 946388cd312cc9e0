//! The browser's Back, as presses of the key that every screen and dialog answers.

use bevy::prelude::*;
use egui::{Key, Modifiers};

use crate::app::input::{InputSet, keystroke};
use crate::app::platform::{EguiInput, RequestRedraw};
use crate::app::theme::Surface;

/// A press, the change of state that it asks for, and the new screen's first drawing.
const FRAMES_TO_A_STEP: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GoingBack>()
        .add_observer(|back: On<GoBack>, mut going_back: ResMut<GoingBack>| {
            going_back.frames_left += back.steps * FRAMES_TO_A_STEP;
        })
        .add_systems(
            PreUpdate,
            press_back.after(InputSet::Filter).before(InputSet::Read),
        );
}

#[derive(Event)]
pub(crate) struct GoBack {
    pub(crate) steps: usize,
}

#[derive(Resource, Default)]
pub(super) struct GoingBack {
    frames_left: usize,
}

impl GoingBack {
    pub(super) fn is_under_way(&self) -> bool {
        self.frames_left > 0
    }
}

fn press_back(
    mut going_back: ResMut<GoingBack>,
    mut input: Single<&mut EguiInput>,
    surface: Res<Surface>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !going_back.is_under_way() {
        return;
    }
    if going_back.frames_left.is_multiple_of(FRAMES_TO_A_STEP) {
        surface.memory_mut(egui::Memory::stop_text_input);
        input
            .events
            .extend(keystroke(Modifiers::NONE, Key::BrowserBack));
    }
    going_back.frames_left -= 1;
    redraw.write(RequestRedraw);
}
