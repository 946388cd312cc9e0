//! What a file turned out to hold.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Format, LoadError};
use crate::level::SavedGame;
use crate::share::SharePayload;
use crate::text::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    /// One or more.
    pub games: Vec<SavedGame>,
    /// The sets and the like that some of the games are part of, in order.
    pub payloads: Vec<Unpacked>,
    /// The file's other boards, each with its number among them all, from 1. A notice counts them.
    pub refused: Vec<(usize, LoadError)>,
    /// What the reader passed over or took for granted.
    pub notices: Vec<Message>,
    /// How many edges repeat a pair of vertices. `ReadOptions::simple` would merge them.
    pub repeated_edges: usize,
    /// `ReadOptions::code_page` would settle it.
    pub is_encoding_guessed: bool,
    pub format: Format,
    /// Another format in which the file makes sense too.
    pub alternative: Option<Format>,
    /// Present for a list of edges.
    pub table: Option<TableLayout>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unpacked {
    pub payload: SharePayload,
    /// Where its games are among the file's.
    pub games: Range<usize>,
}

/// How a list of edges was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableLayout {
    /// Each column's heading, or else its number from 1. `ReadOptions::columns` takes any two.
    pub columns: Vec<String>,
    /// The places in `columns` of the two that hold the ends.
    pub used: [usize; 2],
    pub has_header: bool,
}

impl Loaded {
    /// Nothing yet.
    pub fn new(format: Format) -> Self {
        Self {
            games: Vec::new(),
            payloads: Vec::new(),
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
