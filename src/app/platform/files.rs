//! Asks the platform for the player's own files.

use bevy::prelude::*;

/// Lets the player choose a file, which the platform then imports.
#[derive(Event)]
pub(crate) struct ChooseFile;

/// Lets the player keep this text as a file. The platform says how it went.
#[derive(Event, Clone)]
pub(crate) struct SaveFile {
    pub(crate) name: String,
    pub(crate) text: String,
}
