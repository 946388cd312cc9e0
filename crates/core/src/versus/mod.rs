//! Games between any two players, with a score.

mod scores;
pub mod series;

pub use scores::Scores;
pub use series::{BoardSource, NimChoice, Origin, Versus};
