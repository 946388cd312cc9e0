//! The shelves of sets and of games with friends. Their versions are shown merged, as one record.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::files::Index;
use super::reader::{Versioned, from_text, to_text};
use super::{Shelf, Store};
use crate::homework::Assignment;
use crate::link_play::StoredLinkGame;
use crate::merge::{History, Merge, Version, Versions};

/// A record of such a shelf.
pub trait Shelved: Versioned + Merge {
    const SHELF: Shelf;

    /// The same on every device and after every change. It names the record's file.
    fn identity(&self) -> String;
}

impl Shelved for Assignment {
    const SHELF: Shelf = Shelf::Sets;

    fn identity(&self) -> String {
        Assignment::identity(self)
    }
}

impl Shelved for StoredLinkGame {
    const SHELF: Shelf = Shelf::Friends;

    fn identity(&self) -> String {
        let (id, round) = self.game.key();
        format!("game-{id:08x}-{round}-{:?}", self.me).to_lowercase()
    }
}

/// A game remembers its record by this.
fn id_of(identity: &str) -> u32 {
    crc32fast::hash(identity.as_bytes())
}

impl Store {
    /// Newest first, each with its id.
    pub fn records<T: Shelved>(&mut self) -> Vec<(u32, T)> {
        let index = self.reader.index(T::SHELF).unwrap_or_default();
        let mut records = Vec::new();
        for identity in self.identities(T::SHELF, &index) {
            if let (history, Some(record)) = self.read_record(&identity, &index) {
                records.push((history.first_save(), id_of(&identity), record));
            }
        }
        records.sort_by_key(|&(first_save, ..)| Reverse(first_save));
        records.into_iter().map(|(_, id, it)| (id, it)).collect()
    }

    pub fn record<T: Shelved>(&mut self, id: u32) -> Option<T> {
        let (identity, index) = self.find(T::SHELF, id)?;
        self.read_record(&identity, &index).1
    }

    pub(super) fn identities(&self, shelf: Shelf, index: &Index) -> BTreeSet<String> {
        let unwritten = self.all_unwritten(shelf).map(|(it, _)| it.to_owned());
        unwritten.chain(index.keys().cloned()).collect()
    }

    fn find(&mut self, shelf: Shelf, id: u32) -> Option<(String, Index)> {
        let index = self.reader.index(shelf).unwrap_or_default();
        let mut all = self.identities(shelf, &index).into_iter();
        Some((all.find(|it| id_of(it) == id)?, index))
    }

    /// With the history that a change to it goes on from.
    fn read_record<T: Shelved>(&mut self, identity: &str, index: &Index) -> (History, Option<T>) {
        let (Ok(versions) | Err(versions)) = self.versions(T::SHELF, identity, index);
        let (mut history, mut merged) = (versions.deleted().clone(), None);
        for version in versions.live() {
            match from_text(&version.text) {
                Ok(record) => {
                    merged.merge(&Some(record));
                    history.merge(&version.history);
                }
                Err(_) => self.report_refused::<T>(identity, index),
            }
        }
        (history, merged)
    }

    /// Sets a damaged file aside, and names one from a newer release.
    fn report_refused<T: Shelved>(&mut self, identity: &str, index: &Index) {
        for name in index.get(identity).into_iter().flatten() {
            let file = T::SHELF.file(name);
            if let Ok(Some(bytes)) = self.reader.bytes(&file) {
                _ = self.reader.parse::<T>(&file, &bytes);
            }
        }
    }

    /// It is read anew, so that what another copy of the game has added stays.
    pub fn change_record<T: Shelved>(&mut self, id: u32, change: impl FnOnce(&mut T)) {
        if let Some((identity, index)) = self.find(T::SHELF, id)
            && let (history, Some(before)) = self.read_record::<T>(&identity, &index)
        {
            let mut record = before.clone();
            change(&mut record);
            debug_assert_eq!(record.identity(), identity);
            if record != before {
                self.write_record(&identity, history, &record);
            }
        }
    }

    /// It is merged with any of its identity that is here. Gives its id.
    pub fn add_record<T: Shelved>(&mut self, record: &T) -> u32 {
        let (identity, index) = (record.identity(), self.reader.index(T::SHELF));
        let (history, known) = self.read_record::<T>(&identity, &index.unwrap_or_default());
        let record = known.map_or(record.clone(), |it| it.merged(record));
        self.write_record(&identity, history, &record);
        id_of(&identity)
    }

    fn write_record<T: Shelved>(&mut self, identity: &str, mut history: History, record: &T) {
        let key = (T::SHELF, identity.to_owned());
        // While storage is away our last save may be out of sight, and this one must not replace it.
        let known = self
            .authors
            .get(&key)
            .filter(|(_, last)| history.includes(last));
        let author = known.map_or_else(History::new_author, |&(author, _)| author);
        history.note_save(author);
        self.authors.insert(key, (author, history.clone()));
        let text = to_text(record);
        self.add(T::SHELF, identity, &Version { history, text }.into());
    }

    pub fn delete_record(&mut self, shelf: Shelf, id: u32) {
        if let Some((identity, index)) = self.find(shelf, id) {
            let (Ok(versions) | Err(versions)) = self.versions(shelf, &identity, &index);
            self.add(shelf, &identity, &Versions::deletion_of(versions.history()));
        }
    }
}
