//! Levels: the file that holds one, other people's formats, the campaign and fresh boards.

mod bridg_it;
pub(crate) mod campaign;
pub(crate) mod difficulty;
mod error;
pub(crate) mod export;
mod file;
pub(crate) mod generator;
mod import;
#[cfg(test)]
mod legibility;
mod limits;
mod model;
mod options;
mod read;
#[cfg(test)]
mod samples;
mod share;

pub(crate) use bridg_it::bridg_it;
pub(crate) use error::{LoadError, suggesting};
pub(crate) use model::{Aid, Level, Record, Seat};
pub(crate) use options::ReadOptions;
pub(crate) use read::{Loaded, read, read_file, read_stream};
pub(crate) use share::is_code;
