//! A player's data. Nothing here fails: trouble becomes a notice, and play goes on.

mod folder;
mod progress;
mod settings;
mod shelf;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use crate::level::campaign::{Entry, campaign};
use crate::text::Message;

use folder::Folder;
pub(crate) use folder::write_atomically;
pub(crate) use progress::{Progress, Unfinished};
pub(crate) use settings::Settings;
pub(crate) use shelf::{Shelf, Slot, file_stem};

pub(crate) struct Store {
    folder: Folder,
    progress: Progress,
    settings: Settings,
    shelf_changes: u64,
}

impl Store {
    /// `$SHANNON_HOME`, or the platform's data folder.
    pub(crate) fn usual_folder() -> PathBuf {
        use etcetera::BaseStrategy;
        let chosen = std::env::var_os("SHANNON_HOME").filter(|path| !path.is_empty());
        let platform = || etcetera::base_strategy::choose_native_strategy().ok();
        (chosen.map(PathBuf::from))
            .or_else(|| Some(platform()?.data_dir().join("shannon")))
            .unwrap_or_else(|| ".shannon".into())
    }

    /// Reads two small files, however many games are kept.
    pub(crate) fn open(root: PathBuf) -> Self {
        let mut folder = Folder::new(root);
        Self {
            progress: folder.read().unwrap_or_default(),
            settings: folder.read().unwrap_or_default(),
            folder,
            shelf_changes: 0,
        }
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn is_open(&self, entry: &Entry) -> bool {
        self.settings.unlock_everything || self.progress.is_open(campaign(), entry)
    }

    pub(crate) fn up_next(&self) -> Option<&'static Entry> {
        self.progress
            .up_next(campaign(), |entry| self.is_open(entry))
    }

    pub(crate) fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        self.folder.update(&mut self.progress, change);
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.folder.update(&mut self.settings, change);
    }

    /// What the player has not been told yet.
    pub(crate) fn take_notices(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.folder.notices)
    }
}
