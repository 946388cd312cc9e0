//! Saved games and own levels: one level file each, read only when asked for.

use std::fs;
use std::path::PathBuf;

use super::Store;
use super::folder::shown;
use crate::level::SavedGame;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shelf {
    Games,
    Levels,
}

/// The place of one game or level on its shelf.
#[derive(Clone, Debug)]
pub(crate) struct Slot {
    shelf: Shelf,
    name: String,
    /// Of the file as we last saw it, to notice another writer.
    checksum: Option<u32>,
}

impl Slot {
    /// Names begin with the time, so that a shelf sorts without a file being opened.
    pub(crate) fn new(shelf: Shelf, now_millis: u64, title: &str) -> Self {
        Self {
            shelf,
            name: format!("{now_millis:013}-{}", file_stem(title)),
            checksum: None,
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// In seconds since 1970; `None` for a file that someone else has named.
    pub(crate) fn created(&self) -> Option<u64> {
        Some(self.name.get(..13)?.parse::<u64>().ok()? / 1000)
    }
}

/// Letters, digits and hyphens from a title: safe in a file name on any system.
pub(crate) fn file_stem(title: &str) -> String {
    let words = title
        .split(|it: char| !it.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let stem: String = words
        .collect::<Vec<_>>()
        .join("-")
        .to_lowercase()
        .chars()
        .take(40)
        .collect();
    // Windows keeps short names such as "con" and "lpt1" for devices.
    if stem.len() <= 4 {
        format!("board-{stem}").trim_end_matches('-').to_owned()
    } else {
        stem
    }
}

impl Store {
    fn shelf_path(&self, shelf: Shelf) -> PathBuf {
        self.folder.root.join(match shelf {
            Shelf::Games => "games",
            Shelf::Levels => "levels",
        })
    }

    /// A name comes from `progress.ron` too, so it must not lead out of the shelf.
    fn path_of(&self, shelf: Shelf, name: &str) -> PathBuf {
        self.shelf_path(shelf).join(format!(
            "{}.ron",
            name.replace(std::path::is_separator, "-")
        ))
    }

    /// Rises with every save and deletion, so that a list knows when it is out of date.
    pub(crate) fn shelf_changes(&self) -> u64 {
        self.shelf_changes
    }

    /// Newest first.
    pub(crate) fn list(&self, shelf: Shelf) -> Vec<String> {
        let files = fs::read_dir(self.shelf_path(shelf))
            .into_iter()
            .flatten()
            .flatten();
        let name =
            |file: fs::DirEntry| Some(file.file_name().to_str()?.strip_suffix(".ron")?.to_owned());
        let mut names: Vec<String> = files.filter_map(name).collect();
        names.sort_unstable_by(|one, other| other.cmp(one));
        names
    }

    pub(crate) fn load(&mut self, shelf: Shelf, name: &str) -> Option<(SavedGame, Slot)> {
        let path = self.path_of(shelf, name);
        if !path.exists() {
            return None;
        }
        let text = fs::read_to_string(&path).unwrap_or_default();
        match SavedGame::from_ron(&text) {
            Ok(game) => {
                let (name, checksum) = (name.to_owned(), Some(crc32fast::hash(text.as_bytes())));
                return Some((
                    game,
                    Slot {
                        shelf,
                        name,
                        checksum,
                    },
                ));
            }
            Err(error) if error.is_newer_version() => {
                self.folder
                    .leave_alone(&path, msg!("store-refused", cause = error.message));
            }
            Err(_) => self.folder.set_aside(&path),
        }
        None
    }

    /// Whether it was written. Where someone else has written to the slot, it moves to a new name.
    pub(crate) fn save(&mut self, slot: &mut Slot, game: &SavedGame) -> bool {
        let found = |slot: &Slot| fs::read(self.path_of(slot.shelf, &slot.name)).ok();
        while found(slot).is_some_and(|bytes| Some(crc32fast::hash(&bytes)) != slot.checksum) {
            slot.name.push('+');
            slot.checksum = None;
        }
        self.shelf_changes += 1;
        let text = game.to_ron();
        let written = self
            .folder
            .write(&self.path_of(slot.shelf, &slot.name), &text);
        if written {
            slot.checksum = Some(crc32fast::hash(text.as_bytes()));
        }
        written
    }

    pub(crate) fn delete(&mut self, shelf: Shelf, name: &str) {
        let path = self.path_of(shelf, name);
        self.shelf_changes += 1;
        match fs::remove_file(&path) {
            Ok(()) if shelf == Shelf::Games => {
                self.change_progress(|progress| progress.forget_game(name))
            }
            Ok(()) => {}
            Err(error) => {
                let cause = Message::of_io(&error);
                self.folder.notices.push(msg!(
                    "store-cannot-delete",
                    path = shown(&path),
                    cause = cause
                ));
            }
        }
    }
}
