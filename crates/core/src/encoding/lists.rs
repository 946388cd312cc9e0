//! The file's names, lists and maps, which stop the parser at a limit.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};

/// Borrowed from the file unless it has escapes, so that a big board costs few allocations.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Name<'a>(#[serde(borrow)] pub Cow<'a, str>);

/// Serde carries a custom error only as text, so these stand for the limits' messages.
pub const LONG_LIST: &str = "list longer than ";
pub const LONG_MAP: &str = "map longer than ";

/// A list that stops the parser once it is longer than `MOST`.
pub struct List<T, const MOST: usize>(pub Vec<T>);

/// Likewise a map. It keeps the file's order, and any key that is given twice.
pub struct Entries<K, V, const MOST: usize>(pub Vec<(K, V)>);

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
