//! What a file turned out to hold.

use crate::level::SavedGame;
use crate::text::Message;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Loaded {
    /// One or more.
    pub(crate) games: Vec<SavedGame>,
    /// What the reader passed over or took for granted.
    pub(crate) notices: Vec<Message>,
    /// How many edges repeat a pair of vertices. [`super::ReadOptions::simple`] would merge them.
    pub(crate) repeated_edges: usize,
}
