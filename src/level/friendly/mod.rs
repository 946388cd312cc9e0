//! A game between two people who send it to and fro. Each link holds the whole of it.

mod game;
mod relation;
#[cfg(test)]
pub(crate) mod tests;
mod words;

pub(crate) use game::{Deed, Friendly, Opening, Person};
pub(crate) use relation::Relation;
