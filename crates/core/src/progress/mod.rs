//! What a player has earned, and how two records of it merge.

mod achievements;
mod before_trail;
mod credit;
mod endless;
mod first_version;
mod ladder;
pub mod puzzles;
mod record;
pub mod strategies;
mod unlocking;

pub use record::{Progress, Unfinished};
