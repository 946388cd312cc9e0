//! The one way in which two copies of a player's data become one, and the parts to build it from.
//!
//! A record merges field by field. What only grows is a `bool`, a set or a map. What can also be
//! changed or removed is a [`Latest`]. A text that must stay whole has [`Versions`].

mod fields;
mod latest;
#[cfg(test)]
pub(crate) mod tests;
mod versions;

use std::collections::{BTreeMap, BTreeSet};

pub use fields::FieldStamps;
pub use latest::{Latest, Stamp};
pub use versions::{History, Version, Versions};

/// Commutative, associative and idempotent, so copies end alike in whatever order, and however
/// often, they hear of each other.
pub trait Merge: Clone + PartialEq {
    fn merge(&mut self, other: &Self);

    #[must_use]
    fn merged(mut self, other: &Self) -> Self {
        self.merge(other);
        self
    }

    /// Whether the other has nothing to add.
    fn includes(&self, other: &Self) -> bool {
        self.clone().merged(other) == *self
    }
}

/// Keeps whichever ranks higher. Values that differ must not rank alike.
pub fn keep_greater<T: Clone, R: Ord>(ours: &mut T, theirs: &T, rank: impl Fn(&T) -> R) {
    if rank(theirs) > rank(ours) {
        ours.clone_from(theirs);
    }
}

/// Once true, always true.
impl Merge for bool {
    fn merge(&mut self, other: &Self) {
        *self |= other;
    }
}

impl<T: Merge> Merge for Option<T> {
    fn merge(&mut self, other: &Self) {
        match (self.as_mut(), other) {
            (Some(ours), Some(theirs)) => ours.merge(theirs),
            (None, _) => self.clone_from(other),
            (Some(_), None) => {}
        }
    }
}

impl<T: Clone + Ord> Merge for BTreeSet<T> {
    fn merge(&mut self, other: &Self) {
        self.extend(other.iter().cloned());
    }
}

/// No key is ever removed. For entries that can be, the value is a `Latest<Option<_>>`.
impl<K: Clone + Ord, V: Merge> Merge for BTreeMap<K, V> {
    fn merge(&mut self, other: &Self) {
        for (key, theirs) in other {
            match self.get_mut(key) {
                Some(ours) => ours.merge(theirs),
                None => _ = self.insert(key.clone(), theirs.clone()),
            }
        }
    }
}
