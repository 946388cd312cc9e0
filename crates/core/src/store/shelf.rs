//! The shelves: folders with a file for each game, level or set, read only when asked for.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::files::{identity_in, named, time_in, version_in};
use super::reader::names_in;
use super::{Saving, Store};
use crate::level::SavedGame;
use crate::merge::{History, Version, Versions};
use crate::session::PuzzleId;
use crate::text::msg;
use crate::versus::Round;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Shelf {
    Games,
    Levels,
    /// The editor's unsaved work.
    Drafts,
    Sets,
    Friends,
}

/// One version of a game, level or draft, and its place on a shelf.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    shelf: Shelf,
    name: String,
    history: History,
    /// Of the version's text.
    checksum: Option<u32>,
    /// `Some` once something has been saved through it.
    #[serde(skip)]
    author: Option<u64>,
}

impl Shelf {
    pub(super) const ALL: [Self; 5] = [
        Self::Games,
        Self::Levels,
        Self::Drafts,
        Self::Sets,
        Self::Friends,
    ];

    pub(super) fn folder(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Levels => "levels",
            Self::Drafts => "drafts",
            Self::Sets => "sets",
            Self::Friends => "friends",
        }
    }

    pub(super) fn in_folder(folder: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.folder() == folder)
    }

    /// A name comes from `progress.ron` too, so it must not lead out of the shelf.
    pub(super) fn file(self, name: &str) -> String {
        let name = name.replace(std::path::is_separator, "-");
        format!("{}/{name}.ron", self.folder())
    }

    pub(super) fn deletion_file(self, identity: &str) -> String {
        format!("deleted/{}", self.file(identity))
    }
}

impl Slot {
    /// Names begin with the time, so that a shelf sorts without a file being opened.
    pub fn new(shelf: Shelf, now_millis: u64, title: &str) -> Self {
        Self {
            shelf,
            name: format!("{now_millis:013}-{}", file_stem(title)),
            history: History::default(),
            checksum: None,
            author: None,
        }
    }

    pub(super) fn of(shelf: Shelf, name: &str, version: &Version) -> Self {
        Self {
            shelf,
            name: name.to_owned(),
            history: version.history.clone(),
            checksum: Some(crc32fast::hash(version.text.as_bytes())),
            author: None,
        }
    }

    pub fn shelf(&self) -> Shelf {
        self.shelf
    }

    /// As the shelf lists it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What all its versions are known by.
    pub(super) fn identity(&self) -> &str {
        identity_in(&self.name)
    }

    /// In seconds since 1970; `None` for a file that someone else has named.
    pub fn created(&self) -> Option<u64> {
        Some(time_in(&self.name)? / 1000)
    }

    pub(super) fn holds(&self, text: &str) -> bool {
        self.checksum == Some(crc32fast::hash(text.as_bytes()))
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

impl Store {
    /// Rises whenever a shelf may have changed, so that a list knows when it is out of date.
    pub fn shelf_changes(&self) -> u64 {
        self.shelf_changes
    }

    /// Newest first.
    pub fn list(&self, shelf: Shelf) -> Vec<String> {
        let stored = names_in(&*self.reader.storage, shelf.folder()).unwrap_or_default();
        let mut names = BTreeSet::from_iter(stored);
        names.retain(|name| self.unwritten(shelf, identity_in(name)).is_none());
        for (identity, versions) in self.all_unwritten(shelf) {
            names.extend(named(identity, versions).into_iter().map(|(name, _)| name));
        }
        names.into_iter().rev().collect()
    }

    /// Whether it is there, even if it cannot be read just now.
    pub fn has(&self, shelf: Shelf, name: &str) -> bool {
        match self.unwritten(shelf, identity_in(name)) {
            Some(versions) => !versions.live().is_empty(),
            None => !matches!(self.reader.storage.read(&shelf.file(name)), Ok(None)),
        }
    }

    pub(super) fn version(&mut self, shelf: Shelf, name: &str) -> Option<Version> {
        let identity = identity_in(name);
        if let Some(versions) = self.unwritten(shelf, identity) {
            let mut all = named(identity, versions).into_iter();
            return all.find(|(it, _)| it == name).map(|(_, it)| it.clone());
        }
        let text = self.reader.text(&shelf.file(name)).ok()??;
        Some(version_in(name, &text))
    }

    pub fn load(&mut self, shelf: Shelf, name: &str) -> Option<(SavedGame, Slot)> {
        let version = self.version(shelf, name)?;
        match SavedGame::from_ron(&version.text) {
            Ok(game) => return Some((game, Slot::of(shelf, name, &version))),
            Err(error) if error.is_newer_version() => {
                let notice = msg!("store-refused", cause = error.message);
                self.reader.leave_alone(&shelf.file(name), notice);
            }
            Err(_) => _ = self.reader.set_aside(&shelf.file(name)),
        }
        None
    }

    /// Whether someone has gone on from the version in this slot.
    pub(super) fn is_overtaken(&mut self, slot: &Slot) -> bool {
        let latest = self.version(slot.shelf, slot.identity());
        latest.is_some_and(|it| it.history.is_after(&slot.history))
    }

    /// It replaces the slot's version. What someone else has saved meanwhile stays beside it.
    pub fn save(&mut self, slot: &mut Slot, game: &SavedGame) {
        self.save_text(slot, game.to_ron());
    }

    pub(super) fn save_text(&mut self, slot: &mut Slot, text: String) {
        let author = *slot.author.get_or_insert_with(History::new_author);
        slot.history.note_save(author);
        slot.checksum = Some(crc32fast::hash(text.as_bytes()));
        slot.name = slot.identity().to_owned();
        let history = slot.history.clone();
        self.add(slot.shelf, &slot.name, &Version { history, text }.into());
    }

    /// How the last save to this slot stands.
    pub fn saving(&self, slot: &Slot) -> Saving {
        self.saving_of(slot.shelf, slot.identity())
    }

    /// At the player's wish. To delete the open game of Endless or of a match is to give it up.
    pub fn delete(&mut self, shelf: Shelf, name: &str) {
        let Some(version) = self.version(shelf, name) else {
            return;
        };
        if self.is_endless_game(shelf, name) {
            self.change_progress(|progress| progress.give_up_endless_board());
        }
        // Or a side that is losing could be changed for nothing.
        if let Some(puzzle) = self.puzzle_in(shelf, name) {
            self.change_progress(|progress| progress.puzzles.mark_helped(puzzle));
        }
        if let Some(round) = self.round_at_stake_in(shelf, name) {
            self.change_progress(|progress| progress.give_up_round(round));
        }
        self.discard(&Slot::of(shelf, name, &version));
    }

    /// The puzzle that this stored game is the open try at.
    pub fn puzzle_in(&self, shelf: Shelf, name: &str) -> Option<PuzzleId> {
        let puzzle = self.progress.puzzles.puzzle_in(identity_in(name));
        puzzle.filter(|_| shelf == Shelf::Games)
    }

    pub fn round_at_stake_in(&self, shelf: Shelf, name: &str) -> Option<Round> {
        let round = self.progress.matches.open_round_of(identity_in(name));
        round.filter(|_| shelf == Shelf::Games)
    }

    pub fn is_endless_game(&self, shelf: Shelf, name: &str) -> bool {
        shelf == Shelf::Games && self.progress.endless_game() == Some(identity_in(name))
    }

    /// Deletes the slot's version, and no other.
    pub fn discard(&mut self, slot: &Slot) {
        let (shelf, identity) = (slot.shelf, slot.identity());
        self.add(
            shelf,
            identity,
            &Versions::deletion_of(slot.history.clone()),
        );
        if shelf == Shelf::Games && !self.has(shelf, identity) {
            self.change_progress(|progress| progress.forget_game(identity));
        }
    }
}
