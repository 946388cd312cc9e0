//! The file as written, before anything but its shape is checked.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::level::Aid;
use crate::level::limits::{MAX_EDGES, MAX_VERTICES};
use crate::rules::digraph::MAX_SITUATIONS;
use crate::rules::nim::Last;
use crate::rules::{Outcome, Side};

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
pub(crate) struct File<'a> {
    pub(crate) version: u64,
    #[serde(default)]
    pub(crate) title: String,
    #[serde(default)]
    pub(crate) lesson: String,
    pub(crate) human: Option<Player>,
    pub(crate) opponent: Option<String>,
    #[serde(default)]
    pub(crate) aids: Vec<Aid>,
    pub(crate) record: Option<Record>,
    #[serde(borrow)]
    pub(crate) game: Game<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Game<'a> {
    Switching {
        #[serde(default, borrow)]
        vertices: Entries<Name<'a>, (f64, f64), MAX_VERTICES>,
        #[serde(default, borrow)]
        names: List<Name<'a>, MAX_VERTICES>,
        #[serde(borrow)]
        edges: List<(Name<'a>, Name<'a>), MAX_EDGES>,
        #[serde(borrow)]
        terminals: (Name<'a>, Name<'a>),
        first: Option<Player>,
        #[serde(default)]
        red: Vec<u32>,
        #[serde(default)]
        green: Vec<u32>,
        #[serde(default)]
        moves: Vec<u32>,
        #[serde(default)]
        redo: Vec<u32>,
    },
    Nim {
        heaps: Vec<u32>,
        take: Option<Vec<u32>>,
        #[serde(default)]
        last: Last,
        #[serde(default)]
        moves: Vec<(u32, u32)>,
        #[serde(default)]
        redo: Vec<(u32, u32)>,
    },
    Digraph {
        start: String,
        #[serde(default)]
        arcs: Entries<String, Vec<String>, MAX_SITUATIONS>,
        results: Entries<String, Ending, MAX_SITUATIONS>,
        #[serde(default)]
        moves: Vec<String>,
        #[serde(default)]
        redo: Vec<String>,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    pub(crate) level: Option<String>,
    pub(crate) red: String,
    pub(crate) green: String,
    #[serde(default)]
    pub(crate) started: u64,
    #[serde(default)]
    pub(crate) used_hint: bool,
    #[serde(default)]
    pub(crate) used_undo: bool,
    #[serde(default)]
    pub(crate) to_last_edge: bool,
}

/// Lower case is how JSON spells them.
#[derive(Clone, Copy, Deserialize)]
pub(crate) enum Player {
    #[serde(alias = "red", alias = "A", alias = "a")]
    Red,
    #[serde(alias = "green", alias = "B", alias = "b")]
    Green,
}

impl From<Player> for Side {
    fn from(player: Player) -> Self {
        match player {
            Player::Red => Self::Red,
            Player::Green => Self::Green,
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
pub(crate) enum Ending {
    #[serde(alias = "a")]
    A,
    #[serde(alias = "b")]
    B,
    #[serde(alias = "draw")]
    Draw,
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::A => Self::Win(Side::A),
            Ending::B => Self::Win(Side::B),
            Ending::Draw => Self::Draw,
        }
    }
}

/// Borrowed from the file unless it has escapes, so that a big board costs few allocations.
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Name<'a>(#[serde(borrow)] pub(crate) Cow<'a, str>);

/// Serde carries a custom error only as text, so these stand for the limits' messages.
pub(crate) const LONG_LIST: &str = "list longer than ";
pub(crate) const LONG_MAP: &str = "map longer than ";

/// A list that stops the parser once it is longer than `MOST`.
pub(crate) struct List<T, const MOST: usize>(pub(crate) Vec<T>);

/// Likewise a map. It keeps the file's order, and any key that is given twice.
pub(crate) struct Entries<K, V, const MOST: usize>(pub(crate) Vec<(K, V)>);

impl<T, const MOST: usize> Default for List<T, MOST> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K, V, const MOST: usize> Default for Entries<K, V, MOST> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

struct Reader<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for Reader<List<T, MOST>> {
    type Value = List<T, MOST>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Self::Value, A::Error> {
        gather(|| access.next_element(), MOST, LONG_LIST).map(List)
    }
}

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>, const MOST: usize> Visitor<'de>
    for Reader<Entries<K, V, MOST>>
{
    type Value = Entries<K, V, MOST>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Self::Value, A::Error> {
        gather(|| access.next_entry(), MOST, LONG_MAP).map(Entries)
    }
}

fn gather<T, E: Error>(
    mut next: impl FnMut() -> Result<Option<T>, E>,
    most: usize,
    refusal: &str,
) -> Result<Vec<T>, E> {
    let mut items = Vec::new();
    while let Some(item) = next()? {
        if items.len() == most {
            return Err(E::custom(format!("{refusal}{most}")));
        }
        items.push(item);
    }
    Ok(items)
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for List<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_seq(Reader::<Self>(PhantomData))
    }
}

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>, const MOST: usize> Deserialize<'de>
    for Entries<K, V, MOST>
{
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_map(Reader::<Self>(PhantomData))
    }
}
