//! Nim's matches on the board.

mod controls;
mod draw;
mod layout;
mod pick;
mod pieces;

use bevy::prelude::*;

pub(crate) use layout::MatchLayout;
#[cfg(test)]
pub(crate) use pieces::Taken;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pick::plugin, pieces::plugin));
}

pub(super) fn drawing(app: &mut App) {
    app.add_plugins((draw::plugin, controls::plugin));
}
