//! A held key acts once, unless it steps or types.

use bevy::prelude::*;
use egui::{Event, Key};

use super::Attention;
use crate::app::platform::EguiInput;

const STEPPING: [Key; 9] = [
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::Tab,
    Key::Plus,
    Key::Equals,
    Key::Minus,
    Key::Backspace,
];

pub(super) fn drop_repeats(
    mut input: Single<&mut EguiInput>,
    attention: Res<Attention>,
    mut down: Local<Vec<Key>>,
) {
    let mut kept: Vec<Event> = Vec::new();
    for event in std::mem::take(&mut input.events) {
        if let Event::Key {
            key,
            physical_key,
            pressed,
            ..
        } = event
        {
            // By its place, since Shift can change a key's meaning before it comes up.
            let place = physical_key.unwrap_or(key);
            let is_repeat = pressed && down.contains(&place);
            down.retain(|&other| other != place);
            if pressed {
                down.push(place);
            }
            let types = attention.is_typing && !matches!(key, Key::Enter | Key::Escape);
            if is_repeat && !types && !STEPPING.contains(&key) {
                // The key's character comes just before it.
                kept.pop_if(|last| matches!(last, Event::Text(_)));
                continue;
            }
        }
        kept.push(event);
    }
    input.events = kept;
}
