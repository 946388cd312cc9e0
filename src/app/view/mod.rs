//! What the table looks and sounds like.

mod board;
pub(crate) mod curve;
pub(crate) mod diagram;
mod matches;
mod motion;
mod overlay;
pub(crate) mod pen;
pub(crate) mod proof;
mod rack;
pub(crate) mod sketch;
mod sound;
mod synth;
mod table;
mod thumbnail;
mod token;

use bevy::prelude::*;

pub(crate) use sound::Cue;
pub(super) use sound::plugin as sound_plugin;
pub(crate) use table::{Marks, TableView, click_point, confirmed, is_steering};
pub(crate) use thumbnail::{Thumbnail, emblem};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .add_plugins((table::plugin, motion::plugin));
}
