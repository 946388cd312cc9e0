//! A finite game given as a digraph of its situations.

mod analysis;
mod codec;
mod opponents;
mod print;
mod rules;
mod solver;
mod structure;
mod variants;
mod wording;

pub(crate) use codec::{Ending, Fields};
pub use rules::{Digraph, MAX_SITUATIONS, SituationId, Token};
pub(super) use structure::FACTS;
