//! The page's keys, pointers and wheel, as egui's events.

use egui::{
    Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase,
    Vec2,
};
use serde::Deserialize;

/// `Input` in `web/src/game.js` is its twin. Places are in CSS pixels.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum Input {
    Key {
        key: String,
        code: String,
        is_down: bool,
        shift: bool,
        command: bool,
    },
    Mouse {
        phase: Phase,
        at: [f32; 2],
        button: u8,
    },
    Finger {
        phase: Phase,
        at: [f32; 2],
        id: i64,
        is_first: bool,
    },
    Wheel {
        by: [f32; 2],
        is_in_lines: bool,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Phase {
    Down,
    Move,
    Up,
    Gone,
}

impl Input {
    pub(super) fn events(self, zoom: f32) -> Vec<Event> {
        match self {
            Self::Key {
                key,
                code,
                is_down,
                shift,
                command,
            } => {
                let modifiers = Modifiers {
                    shift,
                    command,
                    ctrl: command,
                    ..Modifiers::NONE
                };
                key_events(key, &code, is_down, modifiers)
            }
            Self::Mouse { phase, at, button } => {
                let button = match button {
                    0 => PointerButton::Primary,
                    1 => PointerButton::Middle,
                    _ => PointerButton::Secondary,
                };
                pointer_events(phase, Pos2::from(at) / zoom, button)
            }
            Self::Finger {
                phase,
                at,
                id,
                is_first,
            } => finger_events(phase, Pos2::from(at) / zoom, id, is_first),
            Self::Wheel { by, is_in_lines } => vec![Event::MouseWheel {
                unit: match is_in_lines {
                    true => MouseWheelUnit::Line,
                    false => MouseWheelUnit::Point,
                },
                delta: -Vec2::from(by),
                phase: TouchPhase::Move,
                modifiers: Modifiers::NONE,
            }],
        }
    }
}

/// A key goes by its place where the layout has no Latin letters.
fn key_events(name: String, code: &str, pressed: bool, modifiers: Modifiers) -> Vec<Event> {
    let physical_key = Key::from_name(code);
    let key = Key::from_name(&name).or(physical_key);
    let mut events = vec![Event::ModifiersChanged(modifiers)];
    if pressed && !modifiers.command && name.chars().count() == 1 {
        events.push(Event::Text(name));
    }
    events.extend(key.map(|key| Event::Key {
        key,
        physical_key,
        pressed,
        repeat: false,
        modifiers,
    }));
    events
}

fn pointer_events(phase: Phase, pos: Pos2, button: PointerButton) -> Vec<Event> {
    let press = |pressed| Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers: Modifiers::NONE,
    };
    match phase {
        Phase::Down => vec![Event::PointerMoved(pos), press(true)],
        Phase::Move => vec![Event::PointerMoved(pos)],
        Phase::Up => vec![press(false)],
        Phase::Gone => vec![Event::PointerGone],
    }
}

/// The first finger is the pointer too.
fn finger_events(phase: Phase, pos: Pos2, id: i64, is_first: bool) -> Vec<Event> {
    let mut events = vec![Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(id.cast_unsigned()),
        phase: match phase {
            Phase::Down => TouchPhase::Start,
            Phase::Move => TouchPhase::Move,
            Phase::Up => TouchPhase::End,
            Phase::Gone => TouchPhase::Cancel,
        },
        pos,
        force: None,
    }];
    if is_first {
        events.extend(pointer_events(phase, pos, PointerButton::Primary));
        events.extend(matches!(phase, Phase::Up).then_some(Event::PointerGone));
    }
    events
}
