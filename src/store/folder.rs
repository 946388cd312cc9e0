//! Reads and writes the data folder so that nothing in it is ever lost.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::text::{Message, msg};

pub(super) const VERSION: u32 = 1;

/// A file of which the folder holds one. It has a `version` field.
pub(super) trait Stored: Serialize + DeserializeOwned + PartialEq + Clone {
    const FILE: &str;

    /// Takes up what is on disk, which another copy of the game may have written.
    /// `unsaved` says that `self` holds changes which never reached the disk.
    fn absorb(&mut self, on_disk: Self, unsaved: bool);
}

pub(super) struct Folder {
    pub(super) root: PathBuf,
    pub(super) notices: Vec<Message>,
    /// Files that we must not write: newer than we are, or unreadable and immovable.
    left_alone: Vec<PathBuf>,
    failed_to_save: bool,
}

/// The file holds the old bytes or the new ones, whenever the program dies.
pub(crate) fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

pub(super) fn shown(path: &Path) -> String {
    path.display().to_string()
}

impl Folder {
    pub(super) fn new(root: PathBuf) -> Self {
        Self {
            root,
            notices: Vec::new(),
            left_alone: Vec::new(),
            failed_to_save: false,
        }
    }

    pub(super) fn read<T: Stored>(&mut self) -> Option<T> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let path = self.root.join(T::FILE);
        if self.left_alone.contains(&path) || !path.exists() {
            return None;
        }
        let text = fs::read_to_string(&path).unwrap_or_default();
        let text = text.trim_start_matches('\u{feff}');
        let version = ron::from_str(text).map(|header: Header| header.version);
        if let Ok(version) = version
            && version > VERSION
        {
            self.leave_alone(&path, msg!("store-newer", version = version));
            return None;
        }
        let value = version.and_then(|_| ron::from_str(text)).ok();
        if value.is_none() {
            self.set_aside(&path);
        }
        value
    }

    pub(super) fn update<T: Stored>(&mut self, value: &mut T, change: impl FnOnce(&mut T)) {
        let _lock = self.lock();
        let on_disk: Option<T> = self.read();
        if let Some(on_disk) = on_disk.clone() {
            value.absorb(on_disk, self.failed_to_save);
        }
        change(value);
        if on_disk.as_ref() != Some(value) {
            match ron::ser::to_string_pretty(value, ron::ser::PrettyConfig::new().depth_limit(2)) {
                Ok(text) => _ = self.write(&self.root.join(T::FILE), &(text + "\n")),
                Err(error) => self.cannot_save(&io::Error::other(error)),
            }
        }
    }

    /// Keeps two copies of the game from reading and writing in between each other.
    /// A copy that hangs while holding the lock delays this one by a second at most.
    fn lock(&self) -> Option<File> {
        fs::create_dir_all(&self.root).ok()?;
        let file = File::create(self.root.join("lock")).ok()?;
        for _ in 0..1000 {
            match file.try_lock() {
                Err(fs::TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
                _ => break,
            }
        }
        Some(file)
    }

    /// Whether it was written.
    pub(super) fn write(&mut self, path: &Path, text: &str) -> bool {
        if self.left_alone.iter().any(|it| it == path) {
            return false;
        }
        let folder = path.parent().unwrap_or(&self.root);
        let written = fs::create_dir_all(folder).and_then(|()| write_atomically(path, text));
        written.map_err(|error| self.cannot_save(&error)).is_ok()
    }

    fn cannot_save(&mut self, error: &io::Error) {
        if !std::mem::replace(&mut self.failed_to_save, true) {
            let cause = Message::of_io(error);
            self.notices.push(msg!(
                "store-cannot-save",
                path = shown(&self.root),
                cause = cause
            ));
        }
    }

    pub(super) fn leave_alone(&mut self, path: &Path, notice: Message) {
        if !self.left_alone.iter().any(|it| it == path) {
            self.left_alone.push(path.to_owned());
            self.notices.push(notice.with("path", shown(path)));
        }
    }

    pub(super) fn set_aside(&mut self, path: &Path) {
        let numbered =
            (1..).map(|number: u32| path.with_added_extension(format!("damaged-{number}")));
        let free = numbered.into_iter().find(|it| !it.exists());
        match free.filter(|aside| fs::rename(path, aside).is_ok()) {
            Some(aside) => self
                .notices
                .push(msg!("store-set-aside", path = shown(&aside))),
            None => self.leave_alone(path, msg!("store-unreadable")),
        }
    }
}
