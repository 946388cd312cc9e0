//! What differs from one platform to another: background work, timers and files.
//!
//! The rest of the game uses only what this module exports. Here it is served by threads.

mod alarm;
mod files;
mod job;
mod queue;
mod wake;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

pub(crate) use alarm::Alarm;
pub(crate) use files::{ChooseFile, SaveFile};
pub(crate) use job::{Memo, Request};
pub(crate) use queue::Queue;
pub(crate) use wake::wake_with;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RequestRedraw>();
}
