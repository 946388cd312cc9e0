//! A text that several copies may change. A version replaces those that it was made from, and
//! versions that were made side by side are all kept.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};

use super::{Merge, Stamp};

/// An author's id is the time of their first save, followed by this many random bits.
const RANDOM_BITS: u32 = 20;

/// A version vector: the last save of each author who has had a hand in a text.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct History(BTreeMap<u64, Stamp>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    pub history: History,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Versions {
    live: BTreeSet<Version>,
    /// No version that this includes ever comes back.
    deleted: History,
}

fn author(first_save: Stamp, random: u64) -> u64 {
    first_save.0 << RANDOM_BITS | (random % (1 << RANDOM_BITS))
}

impl History {
    /// Each of an author's saves must go on from their last.
    pub fn new_author() -> u64 {
        let now = Stamp::now();
        author(now, RandomState::new().hash_one(now))
    }

    pub fn note_save(&mut self, author: u64) {
        self.0.insert(author, self.last_save().next());
    }

    /// For a text that was written elsewhere. Every copy gives the same text the same author.
    pub fn note_outside_save(&mut self, at: Stamp, checksum: u32) {
        self.0.insert(author(at, checksum.into()), at);
    }

    pub fn first_save(&self) -> Stamp {
        Stamp(self.0.keys().next().map_or(0, |it| it >> RANDOM_BITS))
    }

    pub fn last_save(&self) -> Stamp {
        self.0.values().copied().max().unwrap_or_default()
    }

    pub fn is_after(&self, other: &Self) -> bool {
        self != other && self.includes(other)
    }
}

impl Merge for History {
    fn merge(&mut self, other: &Self) {
        Merge::merge(&mut self.0, &other.0);
    }
}

impl From<Version> for Versions {
    fn from(version: Version) -> Self {
        Self {
            live: BTreeSet::from([version]),
            deleted: History::default(),
        }
    }
}

impl Versions {
    pub fn deletion_of(deleted: History) -> Self {
        Self {
            live: BTreeSet::new(),
            deleted,
        }
    }

    pub fn deleted(&self) -> &History {
        &self.deleted
    }

    /// The last saved comes first.
    pub fn live(&self) -> Vec<&Version> {
        let mut live = Vec::from_iter(&self.live);
        live.sort_by_key(|it| std::cmp::Reverse(it.history.last_save()));
        live
    }

    /// A version that goes on from this replaces them all.
    pub fn history(&self) -> History {
        let all = self.live.iter().map(|it| &it.history);
        all.fold(self.deleted.clone(), History::merged)
    }
}

impl Merge for Versions {
    fn merge(&mut self, other: &Self) {
        self.live.merge(&other.live);
        self.deleted.merge(&other.deleted);
        let histories = Vec::from_iter(self.live.iter().map(|it| it.history.clone()));
        self.live.retain(|version| {
            let is_replaced = histories.iter().any(|it| it.is_after(&version.history));
            !is_replaced && !self.deleted.includes(&version.history)
        });
    }
}
