//! What differs from one platform to another: background work, timers, files, and how a
//! frame reaches egui.
//!
//! The rest of the game uses only what this module exports. Threads serve it on the desktop, and
//! workers in a browser.

mod alarm;
mod calendar;
mod files;
mod host;
mod memo;
#[cfg(target_family = "wasm")]
mod page_frames;
mod system_look;
#[cfg(not(target_family = "wasm"))]
mod threads;
mod wake;
#[cfg(target_family = "wasm")]
mod workers;

use bevy::prelude::*;

#[cfg(not(target_family = "wasm"))]
use threads as background;
#[cfg(target_family = "wasm")]
use workers as background;

pub(crate) use alarm::Alarm;
pub(crate) use background::Queue;
pub(crate) use calendar::Calendar;
pub(crate) use files::{ChooseFile, SaveFile, ShareText};
pub(crate) use host::Host;
pub(crate) use memo::Memo;
#[cfg(target_family = "wasm")]
pub(crate) use page_frames::{EguiInput, EguiPrimaryContextPass, RequestRedraw};
pub(crate) use system_look::SystemLook;
#[cfg(test)]
pub(crate) use threads::{ANSWERS_WAIT, join_jobs};
#[cfg(target_family = "wasm")]
pub(crate) use wake::wake;
pub(crate) use wake::wake_with;
#[cfg(not(target_family = "wasm"))]
pub(crate) use {
    bevy::window::RequestRedraw,
    bevy_egui::{EguiInput, EguiPrimaryContextPass},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Host>()
        .init_resource::<Calendar>()
        .init_resource::<SystemLook>()
        .add_message::<RequestRedraw>()
        .add_systems(Last, calendar::wake_at_midnight);
}
