//! What the three games share: the position on show, the input that points at it, and marks.
//!
//! Data goes round once a frame, one way, in the order of `BoardSet`. Drawing comes after it, and
//! only reads.

mod annotations;
pub(crate) mod curve;
pub(crate) mod diagram;
mod input;
mod motion;
mod pieces;
mod shown_position;
mod slot;
mod viewport;

use bevy::prelude::*;

pub(crate) use annotations::{Annotations, Crossed, Hinted, Questioned, Ticked};
pub(crate) use input::{BoardInput, BoardKey, Stroke};
pub(crate) use motion::Motion;
pub(crate) use pieces::{
    Choice, Hovered, Joined, Marker, Picked, Previewed, Selected, Since, set_marker, stamp,
};
pub(crate) use shown_position::{
    LastChange, Mode, PieceRoot, ShownPosition, showing, shown_position_changed,
};
pub(crate) use slot::BoardSlot;
pub(crate) use viewport::BoardViewport;
pub(super) use viewport::drawing;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BoardSet {
    /// The input becomes `Hovered`, `Selected` and `Picked`, by a query over the pieces.
    Pick,
    /// A tool turns a pick into an intent. So does the computer.
    Ask,
    /// The only writer of the session, or of the editor's document.
    Turn,
    /// Saving, thinking, and putting the position on the `ShownPosition`.
    Follow,
    /// A new game gets a new `PieceRoot`.
    Clear,
    /// Pieces are spawned on it.
    Lay,
    /// Colours follow the shown position.
    Paint,
    /// Union-find over the colours finds the groups, the line and the cut.
    Path,
    /// `Annotations` become markers.
    Mark,
    /// The view moves, and changed pieces start their animations.
    Move,
}

pub(super) fn plugin(app: &mut App) {
    use BoardSet::*;
    let round = (Pick, Ask, Turn, Follow, Clear, Lay, Paint, Path, Mark, Move);
    app.configure_sets(Update, round.chain())
        .init_resource::<BoardViewport>()
        .add_plugins((
            input::plugin,
            shown_position::plugin,
            pieces::plugin,
            annotations::plugin,
        ));
}
