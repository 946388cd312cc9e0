//! Asks the platform for the player's own files.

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
