//! The switching game: Red colours edges to join A to B, Green colours edges to stop that.

mod board;
pub mod hints;
pub mod opponents;
mod position;
mod referee;
mod result;
pub mod solver;

pub use board::EdgeId;
pub use board::{Board, Irregularity};
pub use position::{Colour, Position, Reduced};
pub use referee::{Finish, referee};
