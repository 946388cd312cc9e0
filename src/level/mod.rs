//! Levels: the file that holds one, other people's formats, the campaign and fresh boards.

mod bridg_it;
pub(crate) mod campaign;
mod error;
pub(crate) mod export;
mod file;
mod import;
mod limits;
mod model;
mod options;
mod read;
mod share;

pub(crate) use error::{LoadError, suggesting};
pub(crate) use model::{Aid, Level, Record, Seat};
pub(crate) use options::ReadOptions;
pub(crate) use read::{Loaded, read, read_file, read_stream};
pub(crate) use share::is_code;
