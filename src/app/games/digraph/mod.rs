//! A digraph game on the board: situations, arrows, and the token that moves along them.

mod chart;
mod draw;
mod pick;
mod pieces;

use bevy::prelude::*;

pub(crate) use chart::Map;
pub(super) use draw::plugin as drawing;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pick::plugin, pieces::plugin));
}
