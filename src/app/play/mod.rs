//! The game as components and systems. Nothing here draws, so it runs under `MinimalPlugins`.

mod ai;
mod components;
mod input;
mod keep;
mod paint;
mod path;
mod turn;

use bevy::prelude::*;

use super::screen::Screen;

#[cfg(test)]
pub(crate) use ai::Mind;
pub(crate) use components::{Colour, Edge, Matchstick, Table, Taken, Vertex};
pub(crate) use input::{Keystroke, Typed};
pub(crate) use keep::Keeper;
pub(crate) use paint::Stage;
pub(crate) use path::Verdict;
pub(crate) use turn::{Happened, Intent, Playing, Start, game_began};

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PlaySet {
    /// Input and the computer write intents. Nothing else may ask for a move.
    Ask,
    /// The only writer of the session.
    Turn,
    /// Whatever follows from a change to the session: saving, thinking, what to show.
    Follow,
    Paint,
    Path,
    View,
}

pub(super) fn plugin(app: &mut App) {
    use PlaySet::*;
    app.configure_sets(Update, (Ask, Turn, Follow, Paint, Path, View).chain())
        .configure_sets(Update, Ask.run_if(in_state(Screen::Play)))
        .add_plugins((
            input::plugin,
            ai::plugin,
            turn::plugin,
            keep::plugin,
            paint::plugin,
            path::plugin,
        ));
}
