//! Levels and saved games: the file that holds one, the campaign and fresh boards.

mod bridg_it;
pub(crate) mod campaign;
pub(crate) mod difficulty;
pub(crate) mod error;
pub(crate) mod file;
pub(crate) mod friendly;
pub(crate) mod generator;
pub(crate) mod homework;
mod lattice;
#[cfg(test)]
mod legibility;
pub(crate) mod limits;
mod model;
pub(crate) mod puzzle;
#[cfg(test)]
pub(crate) mod samples;
mod saved_game;
#[cfg(test)]
mod view_tests;
pub(crate) mod words;

pub(crate) use bridg_it::bridg_it;
pub(crate) use error::{FileError, suggesting};
pub(crate) use model::{Aid, Level};
pub(crate) use saved_game::{Aspect, Record, SavedGame, Seat};
