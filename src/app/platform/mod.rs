//! What differs from one platform to another: background work, timers and files.
//!
//! The rest of the game uses only what this module exports. Threads serve it on the desktop, and
//! workers in a browser.

mod alarm;
mod calendar;
mod files;
mod host;
mod memo;
mod request;
#[cfg(not(target_family = "wasm"))]
mod threads;
mod wake;
#[cfg(target_family = "wasm")]
mod workers;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

#[cfg(not(target_family = "wasm"))]
use threads as background;
#[cfg(target_family = "wasm")]
use workers as background;

pub(crate) use alarm::Alarm;
pub(crate) use background::Queue;
pub(crate) use calendar::Calendar;
pub(crate) use files::{ChooseFile, SaveFile};
pub(crate) use host::Host;
pub(crate) use memo::Memo;
pub(crate) use request::{Named, Request};
#[cfg(test)]
pub(crate) use threads::{ANSWERS_WAIT, join_jobs};
#[cfg(target_family = "wasm")]
pub(crate) use wake::wake;
pub(crate) use wake::wake_with;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Host>()
        .init_resource::<Calendar>()
        .add_message::<RequestRedraw>();
}
