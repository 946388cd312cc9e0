//! Games between any two players, with a score.

pub mod series;

pub use series::{BoardSource, NimChoice, Origin, Versus};
