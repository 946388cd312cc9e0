//! A file's edges, with each name kept once however many edges it is on.

use std::borrow::Cow;
use std::fmt;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

use crate::encoding::limits::MAX_EDGES;
use crate::encoding::lists::{LONG_LIST, Name};
use crate::games::switching::EdgeId;
use crate::text::{Message, msg};

pub(crate) fn edge(number: u32, count: usize) -> Result<EdgeId, Message> {
    let edge = EdgeId::from_number(number).filter(|edge| edge.index() < count);
    edge.ok_or_else(|| msg!("no-such-edge", edge = number, count = count))
}

/// Names are looked up this many edges at a time, so that their waits for memory overlap.
const BATCH: usize = 256;

/// In the order of their first mention.
pub(super) type Names<'a> = IndexSet<Cow<'a, str>, FxBuildHasher>;

/// Numbering the ends as they are read takes a sixth of the memory that their names would.
#[derive(Default)]
pub struct Edges<'a> {
    pub(super) names: Names<'a>,
    /// Indices into `names`.
    pub(super) ends: Vec<[u32; 2]>,
}

impl<'a> Edges<'a> {
    fn extend(&mut self, pairs: impl IntoIterator<Item = (Name<'a>, Name<'a>)>) {
        for (from, to) in pairs {
            let ends = [from, to].map(|name| self.names.insert_full(name.0).0 as u32);
            self.ends.push(ends);
        }
    }
}

impl<'a> FromIterator<(Name<'a>, Name<'a>)> for Edges<'a> {
    fn from_iter<I: IntoIterator<Item = (Name<'a>, Name<'a>)>>(pairs: I) -> Self {
        let mut edges = Self::default();
        edges.extend(pairs);
        edges
    }
}

struct EdgeReader;

impl<'de> Visitor<'de> for EdgeReader {
    type Value = Edges<'de>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Self::Value, A::Error> {
        let (mut edges, mut batch) = (Edges::default(), Vec::new());
        while let Some(pair) = access.next_element()? {
            if edges.ends.len() + batch.len() == MAX_EDGES {
                return Err(A::Error::custom(format!("{LONG_LIST}{MAX_EDGES}")));
            }
            batch.push(pair);
            if batch.len() == BATCH {
                edges.extend(batch.drain(..));
            }
        }
        edges.extend(batch);
        Ok(edges)
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Edges<'a> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_seq(EdgeReader)
    }
}
