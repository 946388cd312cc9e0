//! Merges the store's changes into storage. It is the only part that waits for a disk to write.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::files::{Index, deletion_text, file_text, named};
use super::reader::{LeftAlone, Reader, Stored, to_text};
use super::{Settings, Shelf, Write};
use crate::merge::{Merge, Versions};
use crate::progress::Progress;
use crate::storage::{Storage, cause_of};
use crate::text::{Message, msg};

pub enum WriteResult {
    /// Ours, merged with what other copies of the game had written.
    Progress(Box<Progress>),
    Settings(Box<Settings>),
    Filed {
        key: (Shelf, String),
        serial: u64,
        done: bool,
    },
    /// Something is to be tried again.
    Failed,
    Notice(Message),
    /// The player is told only the first of these.
    CannotSave(Message),
}

pub struct StoreWriter {
    reader: Reader,
    failure: Option<Message>,
}

impl StoreWriter {
    pub(super) fn new(storage: Arc<dyn Storage>) -> Self {
        Self {
            reader: Reader::new(storage),
            failure: None,
        }
    }

    /// A write includes the earlier ones for its file, so a slow disk never falls behind.
    pub fn carry_out(&mut self, writes: Vec<Write>) -> Vec<WriteResult> {
        let (mut progress, mut settings, mut records) = (None, None, BTreeMap::new());
        for write in writes {
            match write {
                Write::Progress(it) => progress = Some(it),
                Write::Settings(it) => settings = Some(it),
                Write::Shelve {
                    key,
                    versions,
                    serial,
                } => _ = records.insert(key, (versions, serial)),
            }
        }
        let (mut results, mut is_done) = (Vec::new(), true);
        if progress.is_none() && settings.is_none() && records.is_empty() {
            return results;
        }
        self.reader.storage.clone().exclusively(&mut || {
            // Games come first, since the progress names them.
            let mut indexes = BTreeMap::new();
            for (key, (versions, serial)) in std::mem::take(&mut records) {
                let (shelf, identity) = (key.0, &key.1);
                let index = indexes
                    .entry(shelf)
                    .or_insert_with(|| self.reader.index(shelf));
                let done = (index.as_ref())
                    .is_ok_and(|index| self.shelve(shelf, identity, &versions, index).is_ok());
                is_done &= done;
                results.push(WriteResult::Filed { key, serial, done });
            }
            if let Some(mut ours) = progress.take() {
                is_done &= self.merge_into_file(&mut *ours).is_ok();
                results.push(WriteResult::Progress(ours));
            }
            if let Some(mut ours) = settings.take() {
                is_done &= self.merge_into_file(&mut *ours).is_ok();
                results.push(WriteResult::Settings(ours));
            }
        });
        results.extend((!is_done).then_some(WriteResult::Failed));
        let notices = self.reader.take_notices();
        results.extend(notices.into_iter().map(WriteResult::Notice));
        results.extend(self.failure.take().map(WriteResult::CannotSave));
        results
    }

    fn merge_into_file<T: Stored>(&mut self, ours: &mut T) -> Result<(), LeftAlone> {
        let stored = self.reader.read::<T>()?;
        ours.merge(&stored);
        if *ours == stored {
            return Ok(());
        }
        self.write(T::FILE, &to_text(ours))
    }

    /// Files are written in an order that loses no version, whenever the program dies.
    fn shelve(
        &mut self,
        shelf: Shelf,
        identity: &str,
        ours: &Versions,
        index: &Index,
    ) -> Result<(), LeftAlone> {
        let (stored, mut files) = self.reader.gather(shelf, identity, index)?;
        let merged = stored.clone().merged(ours);
        for version in merged.live() {
            // A text that would not load never replaces one that does.
            if !stored.live().contains(&version)
                && let Err(cause) = shelf.check(&version.text)
            {
                let notice = msg!("store-refused", cause = cause);
                return Err(self.reader.leave_alone(&shelf.file(identity), notice));
            }
        }
        for (name, version) in named(identity, &merged).into_iter().rev() {
            let text = file_text(&name, version);
            if files.remove(&name).as_ref() != Some(&text) {
                self.write(&shelf.file(&name), &text)?;
            }
        }
        if let Some(text) = deletion_text(&merged).filter(|_| merged.deleted() != stored.deleted())
        {
            self.write(&shelf.deletion_file(identity), &text)?;
        }
        files
            .keys()
            .try_for_each(|name| self.remove(&shelf.file(name)))
    }

    fn write(&mut self, file: &str, text: &str) -> Result<(), LeftAlone> {
        self.reader.storage.write(file, text).map_err(|error| {
            let notice = self.reader.storage.cannot_save(&error);
            self.failure.get_or_insert(notice);
            LeftAlone
        })
    }

    fn remove(&mut self, file: &str) -> Result<(), LeftAlone> {
        self.reader.storage.remove(file).map_err(|error| {
            let notice = msg!("store-cannot-delete", cause = cause_of(&error));
            self.reader.leave_alone(file, notice)
        })
    }
}
