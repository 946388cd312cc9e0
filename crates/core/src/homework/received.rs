//! The submissions that a teacher keeps with a set.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Submission;
use crate::merge::{Latest, Merge};

/// By date, and then in the order in which they came. No two are the same work.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ReceivedWork(Vec<Entry>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    submission: Submission,
    arrival: usize,
    /// It is kept all the same, or pasting the chat again would bring it back.
    is_removed: Latest<bool>,
}

impl ReceivedWork {
    /// Those that have not been removed.
    pub fn submissions(&self) -> impl Iterator<Item = &Submission> {
        let kept = self.0.iter().filter(|it| !*it.is_removed);
        kept.map(|it| &it.submission)
    }

    pub fn count(&self) -> usize {
        self.submissions().count()
    }

    pub fn removed_count(&self) -> usize {
        self.0.len() - self.count()
    }

    pub fn add(&mut self, submission: Submission) {
        self.take_in(Entry {
            submission,
            arrival: self.0.len(),
            is_removed: Latest::default(),
        });
    }

    pub fn remove(&mut self, submission: &Submission) {
        if let Some(entry) = self.entry_of(submission) {
            entry.is_removed.set(true);
        }
    }

    pub fn put_back_removed(&mut self) {
        for entry in &mut self.0 {
            entry.is_removed.set(false);
        }
    }

    fn entry_of(&mut self, submission: &Submission) -> Option<&mut Entry> {
        (self.0.iter_mut()).find(|it| it.submission.is_same_as(submission))
    }

    fn take_in(&mut self, mut entry: Entry) {
        match self.entry_of(&entry.submission) {
            Some(known) => {
                entry.is_removed.merge(&known.is_removed);
                known.is_removed = entry.is_removed;
                if order(&entry, known).is_lt() {
                    *known = entry;
                }
            }
            None => self.0.push(entry),
        }
        self.0.sort_by(order);
    }
}

fn order(one: &Entry, other: &Entry) -> Ordering {
    let when = |it: &Entry| (it.submission.date, it.arrival);
    let code = |it: &Entry| it.submission.share_code();
    (when(one).cmp(&when(other))).then_with(|| code(one).cmp(&code(other)))
}

impl Merge for ReceivedWork {
    fn merge(&mut self, other: &Self) {
        if self != other {
            other.0.iter().for_each(|it| self.take_in(it.clone()));
        }
    }
}
