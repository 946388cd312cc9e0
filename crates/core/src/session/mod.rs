//! What a player has in hand: a game in progress, a series of them, or a board being edited.

mod answer;
mod game;
mod launch;
mod marks;
mod names;
mod puzzle;
#[cfg(test)]
mod tests;
mod tools;

pub use answer::{Answer, Ruling};
pub use game::{Session, Stars, shipped_entry};
pub use launch::{Launch, MAX_PIECES, MOST_GRADED_EDGES, fit_for_window, laid_out};
pub use marks::ToolAction;
pub use names::LONGEST_PLAYER_NAME;
pub use puzzle::{PuzzleId, shortest_right_edge};
pub use tools::{MarkResult, Tool};
