//! The editor's unsaved work, kept exactly as it is drawn, whether or not it is a level yet.

use serde::{Deserialize, Serialize};

use super::reader::{Versioned, to_text};
use super::{Shelf, Slot, Store};
use crate::editor::Draft;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredDraft {
    version: u32,
    pub draft: Draft,
    /// The level in My levels that saving it will replace.
    pub level: Option<Slot>,
}

impl Versioned for StoredDraft {
    const NEWEST: u32 = 1;
}

impl StoredDraft {
    pub fn new(draft: Draft, level: Option<Slot>) -> Self {
        Self {
            version: Self::NEWEST,
            draft,
            level,
        }
    }
}

impl Store {
    pub fn save_draft(&mut self, slot: &mut Slot, draft: &StoredDraft) {
        self.save_text(slot, to_text(draft));
    }

    pub fn load_draft(&mut self, name: &str) -> Option<(StoredDraft, Slot)> {
        let (version, file) = (self.version(Shelf::Drafts, name)?, Shelf::Drafts.file(name));
        let draft = self.reader.parse(&file, version.text.as_bytes()).ok()??;
        Some((draft, Slot::of(Shelf::Drafts, name, &version)))
    }
}
