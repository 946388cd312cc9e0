//! The shelves whose files are not level files: sets, and games with friends.

use super::reader::{Versioned, to_text};
use super::{Shelf, Slot, Store};
use crate::homework::Assignment;
use crate::link_play::StoredLinkGame;

/// A file of such a shelf.
pub trait Shelved: Versioned + Clone + PartialEq {
    const SHELF: Shelf;
}

impl Shelved for Assignment {
    const SHELF: Shelf = Shelf::Sets;
}

impl Shelved for StoredLinkGame {
    const SHELF: Shelf = Shelf::Friends;
}

/// A game remembers its record by this: the checksum of the file's name.
fn id_of(name: &str) -> u32 {
    crc32fast::hash(name.as_bytes())
}

impl Store {
    /// Newest first, each with its id.
    pub fn records<T: Shelved>(&mut self) -> Vec<(u32, T)> {
        let names = self.list(T::SHELF).into_iter();
        names
            .filter_map(|name| Some((id_of(&name), self.read_record(&name)?)))
            .collect()
    }

    pub fn record<T: Shelved>(&mut self, id: u32) -> Option<T> {
        self.read_record(&self.name_of(T::SHELF, id)?)
    }

    fn name_of(&self, shelf: Shelf, id: u32) -> Option<String> {
        self.list(shelf).into_iter().find(|name| id_of(name) == id)
    }

    fn read_record<T: Shelved>(&mut self, name: &str) -> Option<T> {
        let file = T::SHELF.file(name);
        let bytes = self.bytes_of(&file)?;
        self.reader.parse(&file, &bytes).ok()?
    }

    /// It is read anew, so that what another copy of the game has added stays.
    pub fn change_record<T: Shelved>(&mut self, id: u32, change: impl FnOnce(&mut T)) {
        if let Some(name) = self.name_of(T::SHELF, id)
            && let Some(before) = self.read_record::<T>(&name)
        {
            let mut record = before.clone();
            change(&mut record);
            if record != before {
                self.write(T::SHELF.file(&name), Some(to_text(&record)));
            }
        }
    }

    pub fn add_record<T: Shelved>(&mut self, record: &T, title: &str, now_millis: u64) -> u32 {
        let slot = Slot::new(T::SHELF, now_millis, title);
        id_of(&self.adopt(T::SHELF, slot.name(), to_text(record)))
    }

    pub fn delete_record(&mut self, shelf: Shelf, id: u32) {
        if let Some(name) = self.name_of(shelf, id) {
            self.delete(shelf, &name);
        }
    }
}
