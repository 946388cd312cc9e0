//! The shelves whose files are not level files: sets, and games with friends.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::reader::{Refusal, from_text, to_text};
use super::{Shelf, Slot, Store};
use crate::import::decode;
use crate::text::msg;

/// A file of such a shelf. It has a `version` field.
pub trait Shelved: Clone + PartialEq + Serialize + DeserializeOwned {
    const SHELF: Shelf;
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
        let (text, _) = decode(&bytes, None).unwrap_or_default();
        match from_text(&text) {
            Ok(record) => return Some(record),
            Err(Refusal::Newer(version)) => {
                self.reader
                    .leave_alone(&file, msg!("store-newer", version = version));
            }
            Err(Refusal::Damaged(_)) => _ = self.reader.set_aside(&file),
        }
        None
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
