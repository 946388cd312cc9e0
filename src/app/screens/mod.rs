//! One module for each screen, and the panels that several of them share.

mod campaign;
mod editor;
mod ending;
mod endless;
mod fresh;
mod notebook;
mod other_games;
mod paths;
mod play;
mod puzzles;
mod replay;
mod sets;
mod shelf;
mod theory;
mod title;
mod versus;
mod visit;
mod walk;

use bevy::prelude::*;

#[cfg(any(target_family = "wasm", test))]
pub(crate) use editor::Editing;
#[cfg(test)]
pub(crate) use ending::Finale;
#[cfg(any(target_family = "wasm", test))]
pub(crate) use play::way_back;
#[cfg(any(target_family = "wasm", test))]
pub(crate) use replay::Viewing;

pub(crate) use sets::{assignment_title, set_title};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        campaign::plugin,
        play::plugin,
        replay::plugin,
        shelf::plugin,
        sets::plugin,
        versus::plugin,
        other_games::plugin,
        puzzles::plugin,
        endless::plugin,
        editor::plugin,
        notebook::plugin,
        ending::plugin,
    ));
}
