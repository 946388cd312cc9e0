//! A player's data. Nothing here fails: trouble becomes a notice, and play goes on.
//!
//! The `Store` changes at once, in memory, and leaves `Write`s for a `StoreWriter`, which may carry
//! them out on another thread.

mod autosave;
mod backup;
mod contents;
mod filing;
mod help;
mod reader;
mod records;
mod settings;
mod shelf;
#[cfg(test)]
mod tests;
mod write;
mod writer;

use std::collections::HashMap;
use std::sync::Arc;

use crate::campaign::{Entry, campaign};
use crate::progress::Progress;
use crate::storage::Storage;
use crate::text::Message;

pub use autosave::Autosave;
pub use backup::Backup;
pub use help::Spoiler;
use reader::Reader;
pub use records::Shelved;
pub use settings::Settings;
use shelf::Unwritten;
pub use shelf::{Saving, Shelf, Slot, file_stem};
pub use write::Write;
pub use writer::{StoreWriter, WriteResult};

pub struct Store {
    reader: Reader,
    progress: Progress,
    settings: Settings,
    /// False where the file could not be read, since our defaults must not replace it.
    keeps_settings: bool,
    /// The files of the shelves that storage does not hold yet, or could not take.
    unwritten: HashMap<String, Unwritten>,
    writes: Vec<Write>,
    shelf_changes: u64,
    has_failed: bool,
}

impl Store {
    /// Reads two small files, however many games are kept.
    pub fn open(storage: Arc<dyn Storage>) -> (Self, StoreWriter) {
        let mut reader = Reader::new(storage.clone());
        let progress = reader.read::<Progress>().unwrap_or_default();
        let settings = reader.read::<Settings>();
        let store_writer = StoreWriter::new(storage, progress.clone());
        let store = Self {
            reader,
            progress,
            keeps_settings: settings.is_ok(),
            settings: settings.unwrap_or_default(),
            unwritten: HashMap::new(),
            writes: Vec::new(),
            shelf_changes: 0,
            has_failed: false,
        };
        (store, store_writer)
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn is_open(&self, entry: &Entry) -> bool {
        self.settings.unlock_everything || self.progress.is_open(campaign(), entry)
    }

    pub fn up_next(&self) -> Option<&'static Entry> {
        self.progress
            .up_next(campaign(), |entry| self.is_open(entry))
    }

    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let before = self.progress.clone();
        change(&mut self.progress);
        if self.progress != before {
            self.writes.push(Write::Progress(self.progress.clone()));
        }
    }

    pub fn change_settings<R>(&mut self, change: impl FnOnce(&mut Settings) -> R) -> R {
        let before = self.settings.clone();
        let result = change(&mut self.settings);
        if self.keeps_settings && self.settings != before {
            self.writes.push(Write::Settings(self.settings.clone()));
        }
        result
    }

    /// What the writer has to do, in this order.
    pub fn take_writes(&mut self) -> Vec<Write> {
        std::mem::take(&mut self.writes)
    }

    pub fn take_write_result(&mut self, result: WriteResult) {
        match result {
            WriteResult::Merged(on_disk) => self.progress.take_stars_from(&on_disk),
            WriteResult::Filed { file, serial, done } => self.note_filed(&file, serial, done),
            WriteResult::Notice(notice) => self.reader.tell_once(notice),
            WriteResult::CannotSave(notice) => {
                if !std::mem::replace(&mut self.has_failed, true) {
                    self.reader.tell_once(notice);
                }
            }
        }
    }

    /// After another copy of the game has written: takes its stars, and writes any that it lost.
    pub fn catch_up(&mut self) {
        self.shelf_changes += 1;
        let Ok(stored) = self.reader.read::<Progress>() else {
            return;
        };
        self.progress.take_stars_from(&stored);
        let mut whole = stored.clone();
        whole.take_stars_from(&self.progress);
        if whole != stored {
            self.writes.push(Write::Progress(self.progress.clone()));
        }
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<Message> {
        self.reader.take_notices()
    }
}
