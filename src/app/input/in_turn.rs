//! Presses that follow a shortcut wait until it has acted, however slowly the frames come.

use std::collections::VecDeque;

use bevy::prelude::*;
use egui::Event;

use super::{Attention, is_press};
use crate::app::platform::{EguiInput, RequestRedraw};

/// A control hears its key on one frame, and its intent changes the shown position on the next.
const FRAMES_TO_ACT: u8 = 2;

#[derive(Default)]
pub(super) struct Backlog {
    events: VecDeque<Event>,
    frames_to_wait: u8,
}

pub(super) fn hold_presses_after_shortcut(
    mut input: Single<&mut EguiInput>,
    attention: Res<Attention>,
    mut backlog: Local<Backlog>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Backlog {
        events,
        frames_to_wait,
    } = &mut *backlog;
    events.extend(std::mem::take(&mut input.events));
    *frames_to_wait = frames_to_wait.saturating_sub(1);
    while let Some(event) = events.pop_front_if(|it| *frames_to_wait == 0 || !is_press(it)) {
        if is_letter_press(&event) && !attention.is_typing {
            *frames_to_wait = FRAMES_TO_ACT;
        }
        input.events.push(event);
    }
    if !events.is_empty() {
        redraw.write(RequestRedraw);
    }
}

fn is_letter_press(event: &Event) -> bool {
    let Event::Key { key, pressed, .. } = event else {
        return false;
    };
    *pressed && matches!(key.name().as_bytes(), [b'A'..=b'Z'])
}
