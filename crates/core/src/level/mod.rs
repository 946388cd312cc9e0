//! Levels and saved games: the file that holds one, the campaign and fresh boards.

pub mod code;
pub mod file;
pub mod goal;
mod model;
#[cfg(test)]
pub mod samples;
mod saved_game;

pub use crate::encoding::error::FileError;
pub use model::{Aid, Level};
pub use saved_game::{Aspect, Record, SavedGame, Seat};
