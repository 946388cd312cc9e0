//! Nim: players take matches from one heap at a time.

mod analysis;
mod codec;
pub(crate) mod grundy;
mod hints;
pub(crate) mod many_heaps;
mod opponents;
mod print;
mod rule_of_thumb;
mod rules;
mod solver;
mod structure;
mod variants;
mod wording;

pub(crate) use codec::Fields;
pub use rules::{Heaps, Last, Nim, Take};
pub(super) use structure::FACTS;
