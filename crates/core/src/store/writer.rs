//! Carries the store's changes to storage. It is the only part that waits for a disk to write.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use super::reader::{Reader, Stored, to_text};
use super::{Settings, Shelf, Write};
use crate::progress::Progress;
use crate::storage::{Storage, cause_of};
use crate::text::{Message, msg};

pub enum WriteResult {
    /// What storage holds now, with the stars of other copies of the game.
    Merged(Box<Progress>),
    Filed {
        file: String,
        serial: u64,
        done: bool,
    },
    Notice(Message),
    /// The player is told only the first of these.
    CannotSave(Message),
}

pub struct StoreWriter {
    reader: Reader,
    /// Our progress as it was when last written. What differs from it is ours to write.
    written: Progress,
    failure: Option<Message>,
}

impl StoreWriter {
    pub(super) fn new(storage: Arc<dyn Storage>, written: Progress) -> Self {
        Self {
            reader: Reader::new(storage),
            written,
            failure: None,
        }
    }

    /// Of several writes for one file only the last is written, so a slow disk never falls behind.
    pub fn carry_out(&mut self, writes: Vec<Write>) -> Vec<WriteResult> {
        let mut results = Vec::new();
        let last: HashMap<&str, usize> = writes.iter().map(Write::file).zip(0..).collect();
        for (index, write) in writes.iter().enumerate() {
            if last[write.file()] != index {
                continue;
            }
            match write {
                Write::Progress(ours) => results.extend(self.merge_progress(ours)),
                Write::Settings(settings) => self.replace_settings(settings),
                Write::Shelve { file, text, serial } => {
                    let done = match text {
                        Some(text) => self.shelve(file, text),
                        None => self.delete(file),
                    };
                    let (file, serial) = (file.clone(), *serial);
                    results.push(WriteResult::Filed { file, serial, done });
                }
            }
        }
        results.extend(
            self.reader
                .take_notices()
                .into_iter()
                .map(WriteResult::Notice),
        );
        results.extend(self.failure.take().map(WriteResult::CannotSave));
        results
    }

    fn merge_progress(&mut self, ours: &Progress) -> Option<WriteResult> {
        let mut result = None;
        self.reader.storage.clone().exclusively(&mut || {
            let Ok(mut merged) = self.reader.read::<Progress>() else {
                return;
            };
            merged.take_changes(&self.written, ours);
            if self.write_stored(&merged) {
                self.written = ours.clone();
            }
            result = Some(WriteResult::Merged(Box::new(merged)));
        });
        result
    }

    /// The last change stands, whichever copy made it.
    fn replace_settings(&mut self, settings: &Settings) {
        if self.reader.read::<Settings>().is_ok() {
            self.write_stored(settings);
        }
    }

    fn write_stored<T: Stored>(&mut self, value: &T) -> bool {
        let written = self.reader.storage.write(T::FILE, &to_text(value));
        self.note(written)
    }

    /// A text that would not load never replaces one that does.
    fn shelve(&mut self, file: &str, text: &str) -> bool {
        if let Some(Err(cause)) = Shelf::of_file(file).map(|shelf| shelf.contents_of(text)) {
            let notice = msg!("store-refused", cause = cause);
            self.reader.leave_alone(file, notice);
            return false;
        }
        let written = self.reader.storage.write(file, text);
        self.note(written)
    }

    fn delete(&mut self, file: &str) -> bool {
        let Err(error) = self.reader.storage.remove(file) else {
            return true;
        };
        let notice = msg!("store-cannot-delete", cause = cause_of(&error));
        self.reader.leave_alone(file, notice);
        false
    }

    /// Whether it was written.
    fn note(&mut self, written: io::Result<()>) -> bool {
        if let Err(error) = &written {
            let notice = self.reader.storage.cannot_save(error);
            self.failure.get_or_insert(notice);
        }
        written.is_ok()
    }
}
