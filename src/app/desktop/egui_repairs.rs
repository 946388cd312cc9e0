//! What bevy_egui needs before it serves a window that sleeps, or draws slowly.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowResized, WindowScaleFactorChanged};
use bevy_egui::input::ModifierKeysState;
use bevy_egui::{EguiInput, EguiInputSet, EguiPreUpdateSet, PrimaryEguiContext};

use crate::app::input::InputSet;

pub(super) fn plugin(app: &mut App) {
    let resized = on_message::<WindowResized>.or_eager(on_message::<WindowScaleFactorChanged>);
    app.add_systems(
        PreUpdate,
        (
            keep_chords
                .after(EguiInputSet::InitReading)
                .before(EguiInputSet::ReadBevyMessages),
            calm_egui
                .after(EguiPreUpdateSet::ProcessInput)
                .before(InputSet::Filter),
        ),
    )
    .add_systems(Update, lay_out_anew.run_if(resized));
}

/// bevy_egui gives a key the modifiers that are down at the end of its frame, which turns a quick
/// Ctrl+Z into Z. This gives it those that were down when it was pressed.
fn keep_chords(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut reported: ResMut<ModifierKeysState>,
    mut down: Local<ModifierKeysState>,
) {
    if focus_lost.read().count() > 0 {
        *down = default();
    }
    let mut at_press = None;
    for key in keys.read() {
        let pressed = key.state.is_pressed();
        match key.logical_key {
            Key::Shift => down.shift = pressed,
            Key::Control => down.ctrl = pressed,
            Key::Alt => down.alt = pressed,
            Key::Super | Key::Meta => down.win = pressed,
            _ if pressed => at_press = Some(*down),
            _ => {}
        }
    }
    *reported = at_press.unwrap_or(*down);
}

/// bevy_egui reports the modifiers on every frame, and egui repaints on any event.
fn calm_egui(
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
    mut held: Local<egui::Modifiers>,
) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(modifiers) => {
            std::mem::replace(&mut *held, *modifiers) != *modifiers
        }
        _ => true,
    });
}

/// egui learns the window's size from the camera, one frame after it has changed.
fn lay_out_anew(mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
}
