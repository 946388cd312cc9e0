//! The switching game: Red colours edges to join A to B, Green colours edges to stop that.

mod board;
mod position;
mod referee;

pub use board::EdgeId;
pub(crate) use board::{Board, Irregularity};
pub(crate) use position::{Colour, Position, Reduced};
pub(crate) use referee::{Finish, referee};
