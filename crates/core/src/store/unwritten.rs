//! Changes to the shelves, which stay in memory until storage has them.

use super::files::{Index, deletion_in, version_in};
use super::reader::LeftAlone;
use super::{Shelf, Store, Write};
use crate::merge::{Merge, Versions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    UnderWay,
    Done,
    /// It will be tried again.
    Failed,
}

pub(super) struct Unwritten {
    /// With those that storage had when it was last changed.
    versions: Versions,
    serial: u64,
    failed: bool,
}

impl Store {
    pub(super) fn unwritten(&self, shelf: Shelf, identity: &str) -> Option<&Versions> {
        let unwritten = self.unwritten.get(&(shelf, identity.to_owned()))?;
        Some(&unwritten.versions)
    }

    pub(super) fn all_unwritten(&self, shelf: Shelf) -> impl Iterator<Item = (&str, &Versions)> {
        let all = self.unwritten.iter().filter(move |(key, _)| key.0 == shelf);
        all.map(|((_, identity), it)| (identity.as_str(), &it.versions))
    }

    /// All that is known of a record, in storage and in memory. An error comes with the latter.
    pub(super) fn versions(
        &mut self,
        shelf: Shelf,
        identity: &str,
        index: &Index,
    ) -> Result<Versions, Versions> {
        let ours = self.unwritten(shelf, identity).cloned().unwrap_or_default();
        match self.reader.gather(shelf, identity, index) {
            Ok((stored, _)) => Ok(ours.merged(&stored)),
            Err(LeftAlone) => Err(ours),
        }
    }

    /// The one way in which a shelf changes.
    pub(super) fn add(&mut self, shelf: Shelf, identity: &str, news: &Versions) {
        let index = self.reader.index(shelf).unwrap_or_default();
        self.add_listed(shelf, identity, news, &index);
    }

    pub(super) fn add_listed(
        &mut self,
        shelf: Shelf,
        identity: &str,
        news: &Versions,
        index: &Index,
    ) {
        let (Ok(known) | Err(known)) = self.versions(shelf, identity, index);
        if !known.includes(news) {
            self.queue(shelf, identity, known.merged(news));
        }
    }

    fn queue(&mut self, shelf: Shelf, identity: &str, versions: Versions) {
        self.shelf_changes += 1;
        let (key, serial) = ((shelf, identity.to_owned()), self.shelf_changes);
        self.writes.push(Write::Shelve {
            key: key.clone(),
            versions: versions.clone(),
            serial,
        });
        let unwritten = Unwritten {
            versions,
            serial,
            failed: false,
        };
        self.unwritten.insert(key, unwritten);
    }

    /// Takes back a shelf's file that was written over unseen, where storage cannot be locked.
    pub fn take_displaced(&mut self, file: &str, text: &str) {
        let path = file.strip_prefix("deleted/");
        let Some((folder, name)) = path.unwrap_or(file).split_once('/') else {
            return;
        };
        let Some((shelf, name)) = Shelf::in_folder(folder).zip(name.strip_suffix(".ron")) else {
            return;
        };
        if path.is_none() {
            let identity = shelf.identity_of(name, text);
            self.add(shelf, &identity, &version_in(name, text).into());
        } else if let Some(deletion) = deletion_in(text) {
            self.add(shelf, name, &deletion);
        }
    }

    pub(super) fn saving_of(&self, shelf: Shelf, identity: &str) -> Saving {
        match self.unwritten.get(&(shelf, identity.to_owned())) {
            Some(unwritten) if unwritten.failed => Saving::Failed,
            Some(_) => Saving::UnderWay,
            None => Saving::Done,
        }
    }

    pub(super) fn note_filed(&mut self, key: &(Shelf, String), serial: u64, done: bool) {
        let Some(unwritten) = self.unwritten.get_mut(key).filter(|it| it.serial == serial) else {
            return;
        };
        unwritten.failed = !done;
        if done {
            self.unwritten.remove(key);
        }
    }

    pub(super) fn retry_shelves(&mut self) {
        for (key, unwritten) in self.unwritten.iter().filter(|(_, it)| it.failed) {
            self.writes.push(Write::Shelve {
                key: key.clone(),
                versions: unwritten.versions.clone(),
                serial: unwritten.serial,
            });
        }
    }
}
