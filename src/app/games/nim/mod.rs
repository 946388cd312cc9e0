//! Nim's matches on the board.

mod controls;
mod draw;
mod pick;
mod pieces;
mod rack;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use pieces::Taken;
pub(crate) use rack::Rack;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pick::plugin, pieces::plugin));
}

pub(super) fn drawing(app: &mut App) {
    app.add_plugins((draw::plugin, controls::plugin));
}
