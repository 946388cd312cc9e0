//! What a player has earned, and how two records of it merge.

mod achievements;
mod merge;
pub mod puzzles;
mod record;
pub mod strategies;

pub use record::{Progress, Unfinished};
