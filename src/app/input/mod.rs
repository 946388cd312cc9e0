//! The frame's raw input, and the filters that make it do what was meant.
//!
//! The filters run before anything reads it, so they hold for every screen and for the board alike.

mod double_click;
mod held_keys;
mod in_turn;
mod pause;

use bevy::prelude::*;
use egui::Event;

use crate::app::platform::{EguiInput, RequestRedraw};

pub(crate) use pause::InputPause;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Attention>()
        .init_resource::<InputPause>()
        .configure_sets(PreUpdate, (InputSet::Filter, InputSet::Read).chain())
        .add_systems(
            PreUpdate,
            (
                held_keys::drop_repeats,
                in_turn::hold_presses_after_shortcut,
                double_click::drop_second_clicks,
                pause::drop_hasty_presses,
                note_presses,
            )
                .chain()
                .in_set(InputSet::Filter),
        );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum InputSet {
    Filter,
    Read,
}

/// How the player is steering, and what the page last said about itself.
#[derive(Resource, Default)]
pub(crate) struct Attention {
    pub(crate) by_keys: bool,
    pub(crate) by_touch: bool,
    /// When a key or a button was last pressed.
    pub(crate) last_press: f64,
    /// A text field has the keys.
    pub(crate) is_typing: bool,
    /// The controls that are meant to be pressed many times over, such as steppers.
    pub(crate) repeaters: Vec<egui::Rect>,
}

pub(crate) fn is_press(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. }
    )
}

/// A key going down and coming up, for what a browser reports in another form.
#[cfg(any(target_family = "wasm", test))]
pub(crate) fn keystroke(modifiers: egui::Modifiers, key: egui::Key) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    })
}

fn note_presses(
    input: Single<&EguiInput>,
    time: Res<Time<Real>>,
    mut attention: ResMut<Attention>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let is_touch = |event: &Event| matches!(event, Event::Touch { .. });
    let touched = input.events.iter().any(is_touch);
    for event in &input.events {
        if is_press(event) {
            attention.by_keys = matches!(event, Event::Key { .. });
            attention.last_press = time.elapsed_secs_f64();
        }
        if matches!(event, Event::PointerButton { .. } | Event::PointerMoved(_)) {
            attention.by_touch = touched;
        }
        // What a control asks for is done on the frame after it is pressed.
        if matches!(event, Event::Key { .. } | Event::PointerButton { .. }) {
            redraw.write(RequestRedraw);
        }
    }
}
