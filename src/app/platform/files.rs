//! Asks the platform for the player's own files, and gives files and texts away.

use bevy::prelude::*;

/// Lets the player choose files, which the platform then imports.
#[derive(Event)]
pub(crate) struct ChooseFile;

/// Lets the player keep these bytes as a file. The platform says how it went.
#[derive(Event, Clone)]
pub(crate) struct SaveFile {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

/// Hands a text to the system's share sheet, where `Host` says that there is one.
#[derive(Event)]
#[cfg_attr(
    not(target_family = "wasm"),
    expect(dead_code, reason = "only a page has one")
)]
pub(crate) struct ShareText(pub(crate) String);
