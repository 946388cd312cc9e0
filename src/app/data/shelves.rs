//! Lets a screen read the stored files, and change nothing.

use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Data;
use shannon_core::homework::{Assignment, Set};
use shannon_core::level::SavedGame;
use shannon_core::link_play::{Arrival, LinkGame};

use shannon_core::store::{Shelf, Shelved, Slot, Store, StoredDraft};

/// Reading needs more than `Res<Data>`, since the store remembers each file that it finds damaged.
#[derive(SystemParam)]
pub(crate) struct Shelves<'w>(ResMut<'w, Data>);

impl Deref for Shelves<'_> {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.0
    }
}

impl Shelves<'_> {
    pub(crate) fn load(&mut self, shelf: Shelf, name: &str) -> Option<(SavedGame, Slot)> {
        self.0.load(shelf, name)
    }

    pub(crate) fn load_draft(&mut self, name: &str) -> Option<(StoredDraft, Slot)> {
        self.0.load_draft(name)
    }

    pub(crate) fn record<T: Shelved>(&mut self, id: u32) -> Option<T> {
        self.0.record(id)
    }

    pub(crate) fn records<T: Shelved>(&mut self) -> Vec<(u32, T)> {
        self.0.records()
    }

    pub(crate) fn originals_for(&mut self, assignment: &Assignment) -> Vec<Set> {
        self.0.originals_for(assignment)
    }

    pub(crate) fn arrival(&mut self, game: &LinkGame) -> Arrival {
        self.0.arrival(game)
    }

    pub(crate) fn backup(&mut self) -> String {
        self.0.backup()
    }
}
