//! What a file turned out to hold.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Format, LoadError, Parcel};
use crate::level::SavedGame;
use crate::text::Message;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Loaded {
    /// One or more.
    pub(crate) games: Vec<SavedGame>,
    /// The sets and the like that some of the games are part of, in order.
    pub(crate) parcels: Vec<Unpacked>,
    /// The file's other boards, each with its number among them all, from 1. A notice counts them.
    pub(crate) refused: Vec<(usize, LoadError)>,
    /// What the reader passed over or took for granted.
    pub(crate) notices: Vec<Message>,
    /// How many edges repeat a pair of vertices. `ReadOptions::simple` would merge them.
    pub(crate) repeated_edges: usize,
    /// `ReadOptions::code_page` would settle it.
    pub(crate) is_encoding_guessed: bool,
    pub(crate) format: Format,
    /// Another format in which the file makes sense too.
    pub(crate) alternative: Option<Format>,
    /// Present for a list of edges.
    pub(crate) table: Option<TableLayout>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unpacked {
    pub(crate) parcel: Parcel,
    /// Where its games are among the file's.
    pub(crate) games: Range<usize>,
}

/// How a list of edges was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TableLayout {
    /// Each column's heading, or else its number from 1. `ReadOptions::columns` takes any two.
    pub(crate) columns: Vec<String>,
    /// The places in `columns` of the two that hold the ends.
    pub(crate) used: [usize; 2],
    pub(crate) has_header: bool,
}

impl Loaded {
    /// Nothing yet.
    pub(crate) fn new(format: Format) -> Self {
        Self {
            games: Vec::new(),
            parcels: Vec::new(),
            refused: Vec::new(),
            notices: Vec::new(),
            repeated_edges: 0,
            is_encoding_guessed: false,
            format,
            alternative: None,
            table: None,
        }
    }
}
