//! A finite game given as a digraph of its situations.

mod rules;
pub mod solver;

pub use rules::{Digraph, MAX_SITUATIONS, SituationId, Token};
