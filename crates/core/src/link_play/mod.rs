//! A game between two people who send it to and fro. Each link holds the whole of it.

pub mod code;
mod game;
mod relation;
mod stored;
#[cfg(test)]
pub mod tests;
mod words;

pub use game::{Action, LinkGame, Opening, Person};
pub use relation::Relation;
pub use stored::{Arrival, StoredLinkGame};
