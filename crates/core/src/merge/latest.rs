//! A value of which the last change stands.

use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::{Merge, keep_greater};
use crate::clock::now_millis;

/// When something was changed, in milliseconds since 1970. The default is "never".
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Stamp(pub u64);

impl Stamp {
    /// Later than any that this program has made before.
    pub fn now() -> Self {
        static LAST: AtomicU64 = AtomicU64::new(0);
        LAST.fetch_max(now_millis(), Ordering::Relaxed);
        Self(LAST.fetch_add(1, Ordering::Relaxed))
    }

    /// For a change to what bears this stamp. It is later even under a clock that was set back.
    #[must_use]
    pub fn next(self) -> Self {
        Self::now().max(Self(self.0.saturating_add(1)))
    }
}

impl Merge for Stamp {
    fn merge(&mut self, other: &Self) {
        *self = (*self).max(*other);
    }
}

/// Stored as `(value, stamp)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Latest<T>(T, Stamp);

impl<T: PartialEq> Latest<T> {
    pub fn new(value: T) -> Self {
        Self(value, Stamp::now())
    }

    /// For a value from a file that has no stamps.
    pub fn at(value: T, stamp: Stamp) -> Self {
        Self(value, stamp)
    }

    pub fn stamp(&self) -> Stamp {
        self.1
    }

    /// The value that it has already is no change.
    pub fn set(&mut self, value: T) {
        if self.0 != value {
            *self = Self(value, self.1.next());
        }
    }
}

impl<T> Deref for Latest<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Clone + PartialEq + Serialize> Merge for Latest<T> {
    fn merge(&mut self, other: &Self) {
        if self.1 != other.1 {
            keep_greater(self, other, |it| it.1);
        } else if self.0 != other.0 {
            // Either would do, so long as every copy picks the same.
            keep_greater(self, other, |it| ron::to_string(&it.0).ok());
        }
    }
}
