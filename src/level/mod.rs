//! Levels: the file that holds one, other people's formats, the campaign and fresh boards.

mod model;

pub(crate) use model::{Aid, Level, Record, Seat};
