//! A plugin for each game: its pieces, picking and drawing.

pub(crate) mod digraph;
pub(crate) mod nim;
pub(crate) mod switching;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((switching::plugin, nim::plugin, digraph::plugin));
}

pub(super) fn drawing(app: &mut App) {
    app.add_plugins((switching::drawing, nim::drawing, digraph::drawing));
}
