//! The shelves: folders with a file for each game, level or set, read only when asked for.

use std::collections::{BTreeMap, BTreeSet};

use super::reader::LeftAlone;
use super::{Store, Write};
use crate::level::SavedGame;
use crate::storage::text_of;
use crate::text::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Games,
    Levels,
    Sets,
    Friends,
}

/// The place of one game or level on its shelf.
#[derive(Clone, Debug)]
pub struct Slot {
    shelf: Shelf,
    name: String,
    /// Of the file as we last saw it, to notice another writer.
    checksum: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    UnderWay,
    Done,
    Failed,
}

pub(super) struct Unwritten {
    /// `None` for a file that is being deleted.
    text: Option<String>,
    serial: u64,
    failed: bool,
}

impl Shelf {
    pub(super) fn of_file(file: &str) -> Option<Self> {
        let (folder, _) = file.split_once('/')?;
        let all = [Self::Games, Self::Levels, Self::Sets, Self::Friends];
        all.into_iter().find(|shelf| shelf.folder() == folder)
    }

    fn folder(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Levels => "levels",
            Self::Sets => "sets",
            Self::Friends => "friends",
        }
    }

    /// A name comes from `progress.ron` too, so it must not lead out of the shelf.
    pub(super) fn file(self, name: &str) -> String {
        let name = name.replace(std::path::is_separator, "-");
        format!("{}/{name}.ron", self.folder())
    }
}

impl Slot {
    /// Names begin with the time, so that a shelf sorts without a file being opened.
    pub fn new(shelf: Shelf, now_millis: u64, title: &str) -> Self {
        Self {
            shelf,
            name: format!("{now_millis:013}-{}", file_stem(title)),
            checksum: None,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// In seconds since 1970; `None` for a file that someone else has named.
    pub fn created(&self) -> Option<u64> {
        Some(self.name.get(..13)?.parse::<u64>().ok()? / 1000)
    }

    fn file(&self) -> String {
        self.shelf.file(&self.name)
    }
}

/// Letters, digits and hyphens from a title: safe in a file name on any system.
pub fn file_stem(title: &str) -> String {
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

/// The name itself where we could have made it, and otherwise one that any system can store.
fn portable(name: &str) -> String {
    let is_plain = |it: char| it.is_alphanumeric() || matches!(it, '-' | '+');
    if (5..=200).contains(&name.len()) && name.chars().all(is_plain) {
        name.to_owned()
    } else {
        file_stem(name)
    }
}

impl Store {
    /// Rises with every save and deletion, so that a list knows when it is out of date.
    pub fn shelf_changes(&self) -> u64 {
        self.shelf_changes
    }

    /// Newest first.
    pub fn list(&self, shelf: Shelf) -> Vec<String> {
        let folder = format!("{}/", shelf.folder());
        let stored = self.reader.storage.list(shelf.folder());
        let mut files: BTreeSet<&str> = stored.iter().map(String::as_str).collect();
        for (file, unwritten) in &self.unwritten {
            match (file.strip_prefix(&folder), &unwritten.text) {
                (Some(file), Some(_)) => _ = files.insert(file),
                (Some(file), None) => _ = files.remove(file),
                (None, _) => {}
            }
        }
        let names = files.iter().filter_map(|file| file.strip_suffix(".ron"));
        let mut names: Vec<String> = names.map(str::to_owned).collect();
        names.sort_unstable_by(|one, other| other.cmp(one));
        names
    }

    /// Whether the file is there, even if it cannot be read just now.
    pub fn has(&self, shelf: Shelf, name: &str) -> bool {
        let file = shelf.file(name);
        match self.unwritten.get(&file) {
            Some(unwritten) => unwritten.text.is_some(),
            None => !matches!(self.reader.storage.read(&file), Ok(None)),
        }
    }

    pub fn load(&mut self, shelf: Shelf, name: &str) -> Option<(SavedGame, Slot)> {
        let file = shelf.file(name);
        let bytes = self.bytes_of(&file)?;
        match text_of(&bytes).map(|text| SavedGame::from_ron(&text)) {
            Some(Ok(game)) => {
                let slot = Slot {
                    shelf,
                    name: name.to_owned(),
                    checksum: Some(crc32fast::hash(&bytes)),
                };
                return Some((game, slot));
            }
            Some(Err(error)) if error.is_newer_version() => {
                let notice = msg!("store-refused", cause = error.message);
                self.reader.leave_alone(&file, notice);
            }
            Some(Err(_)) | None => _ = self.reader.set_aside(&file),
        }
        None
    }

    fn contents(&mut self, file: &str) -> Result<Option<Vec<u8>>, LeftAlone> {
        match self.unwritten.get(file) {
            Some(unwritten) => Ok(unwritten.text.clone().map(String::into_bytes)),
            None => self.reader.bytes(file),
        }
    }

    pub(super) fn bytes_of(&mut self, file: &str) -> Option<Vec<u8>> {
        self.contents(file).ok()?
    }

    /// Where someone else has written to the slot, it moves to a new name.
    pub fn save(&mut self, slot: &mut Slot, game: &SavedGame) {
        while let Some(bytes) = self.bytes_of(&slot.file())
            && Some(crc32fast::hash(&bytes)) != slot.checksum
        {
            slot.name.push('+');
            slot.checksum = None;
        }
        let text = game.to_ron();
        slot.checksum = Some(crc32fast::hash(text.as_bytes()));
        self.write(slot.file(), Some(text));
    }

    /// Every file that holds text, by its name, whether or not it loads.
    pub(super) fn texts(&mut self, shelf: Shelf) -> BTreeMap<String, String> {
        let mut texts = BTreeMap::new();
        for name in self.list(shelf) {
            if let Some(bytes) = self.bytes_of(&shelf.file(&name))
                && let Some(text) = text_of(&bytes)
            {
                texts.insert(name, text.into_owned());
            }
        }
        texts
    }

    /// Stores a file from elsewhere beside any other of its name, and says what it is called here.
    pub(super) fn adopt(&mut self, shelf: Shelf, name: &str, text: String) -> String {
        let mut name = portable(name);
        let is_same = |bytes: Vec<u8>| {
            let ours = text_of(&bytes).and_then(|it| shelf.contents_of(&it).ok());
            ours.is_some_and(|ours| shelf.contents_of(&text) == Ok(ours))
        };
        while let Some(taken) = self.contents(&shelf.file(&name)).transpose() {
            match taken.map(is_same) {
                Ok(true) => return name,
                // In a folder that cannot be read, no other name would do better.
                Err(LeftAlone) if !self.list(shelf).contains(&name) => break,
                Ok(false) | Err(LeftAlone) => name.push('+'),
            }
        }
        self.write(shelf.file(&name), Some(text));
        name
    }

    /// How the last save to this slot stands.
    pub fn saving(&self, slot: &Slot) -> Saving {
        match self.unwritten.get(&slot.file()) {
            Some(unwritten) if unwritten.failed => Saving::Failed,
            Some(_) => Saving::UnderWay,
            None => Saving::Done,
        }
    }

    pub fn delete(&mut self, shelf: Shelf, name: &str) {
        self.write(shelf.file(name), None);
        if shelf == Shelf::Games {
            self.change_progress(|progress| progress.forget_game(name));
        }
    }

    pub(super) fn write(&mut self, file: String, text: Option<String>) {
        self.shelf_changes += 1;
        let serial = self.shelf_changes;
        let unwritten = Unwritten {
            text: text.clone(),
            serial,
            failed: false,
        };
        self.unwritten.insert(file.clone(), unwritten);
        self.writes.push(Write::Shelve { file, text, serial });
    }

    /// What could not be written stays in memory, so that it lasts the sitting.
    pub(super) fn note_filed(&mut self, file: &str, serial: u64, done: bool) {
        let Some(unwritten) = self.unwritten.get_mut(file) else {
            return;
        };
        if unwritten.serial != serial {
            return;
        }
        unwritten.failed = !done;
        if done || unwritten.text.is_none() {
            self.unwritten.remove(file);
        }
        if !done {
            self.shelf_changes += 1;
        }
    }
}
