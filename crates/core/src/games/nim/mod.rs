//! Nim: players take matches from one heap at a time.

pub mod grundy;
pub mod hints;
pub mod many_heaps;
pub mod ranks;
mod rules;
pub mod solver;
pub mod strategy;

pub use rules::{Heaps, Last, Nim, Take};
