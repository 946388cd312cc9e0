//! How the versions of a record lie in storage.
//!
//! The last saved is `games/ID.ron`, and any that was made beside it is `games/ID~CHECKSUM.ron`.
//! Each ends in a comment with its history. `deleted/games/ID.ron` holds the history that is deleted.

use std::collections::BTreeMap;

use super::Shelf;
use super::reader::{LeftAlone, Reader};
use crate::merge::{History, Merge, Stamp, Version, Versions};
use crate::storage::text_of;

const COMMENT: &str = "\n// saves: ";

/// The names of a shelf's files, by the identity of their record.
pub(super) type Index = BTreeMap<String, Vec<String>>;

fn checksum(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}

/// A name without what tells one version from another.
pub(super) fn identity_in(name: &str) -> &str {
    let is_checksum = |it: &str| it.len() == 8 && it.chars().all(|it| it.is_ascii_hexdigit());
    match name.rsplit_once('~') {
        Some((identity, suffix)) if is_checksum(suffix) => identity,
        _ => name,
    }
}

/// In milliseconds since 1970; `None` for a file that someone else has named.
pub(super) fn time_in(name: &str) -> Option<u64> {
    name.get(..13)?.parse().ok()
}

/// The history of a text that an earlier release or a person has written.
pub(super) fn outside_history(name: &str, text: &str) -> History {
    let mut history = History::default();
    history.note_outside_save(Stamp(time_in(name).unwrap_or(1)), checksum(text));
    history
}

pub(super) fn version_in(name: &str, file: &str) -> Version {
    let stamped = file.rsplit_once(COMMENT).and_then(|(text, comment)| {
        let (mut history, expected): (History, u32) = ron::from_str(comment).ok()?;
        // It was edited by hand, which is one more save.
        if checksum(text) != expected {
            let later = Stamp(history.last_save().0.saturating_add(1));
            history.note_outside_save(later, checksum(text));
        }
        Some((history, text))
    });
    let (history, text) = stamped.unwrap_or_else(|| (outside_history(name, file), file));
    let text = text.to_owned();
    Version { history, text }
}

fn comment(version: &Version) -> String {
    let facts = ron::to_string(&(&version.history, checksum(&version.text)));
    format!("{COMMENT}{}\n", facts.expect("it is plain data"))
}

/// Each version under the name of its file.
pub(super) fn named<'a>(identity: &str, versions: &'a Versions) -> Vec<(String, &'a Version)> {
    let live = versions.live().into_iter().enumerate();
    let name = |place, version| match place {
        0 => identity.to_owned(),
        _ => format!("{identity}~{:08x}", checksum(&comment(version))),
    };
    live.map(|(place, it)| (name(place, it), it)).collect()
}

/// A text that has never been changed here stays just as it came.
pub(super) fn file_text(name: &str, version: &Version) -> String {
    if version.history == outside_history(name, &version.text) {
        return version.text.clone();
    }
    version.text.clone() + &comment(version)
}

pub(super) fn deletion_text(versions: &Versions) -> Option<String> {
    let deleted = Some(versions.deleted()).filter(|it| **it != History::default())?;
    Some(ron::to_string(deleted).expect("it is plain data") + "\n")
}

pub(super) fn deletion_in(text: &str) -> Option<Versions> {
    ron::from_str(text).ok().map(Versions::deletion_of)
}

impl Shelf {
    /// Of the record that a file belongs to.
    pub(super) fn identity_of(self, name: &str, text: &str) -> String {
        let told = self.goes_by_contents().then(|| self.check(text).ok()?);
        told.flatten().unwrap_or(identity_in(name).to_owned())
    }
}

impl Reader {
    /// `None` where the file is missing, or was no text and has been set aside.
    pub(super) fn text(&mut self, file: &str) -> Result<Option<String>, LeftAlone> {
        let Some(bytes) = self.bytes(file)? else {
            return Ok(None);
        };
        match text_of(&bytes) {
            Some(text) => Ok(Some(text.into_owned())),
            None => self.set_aside(file).map(|()| None),
        }
    }

    pub(super) fn index(&mut self, shelf: Shelf) -> Result<Index, LeftAlone> {
        let mut index = Index::new();
        for name in self.names(shelf.folder())? {
            let told = shelf
                .goes_by_contents()
                .then(|| self.identity(shelf, &name));
            let identity = told.flatten().unwrap_or(identity_in(&name).to_owned());
            index.entry(identity).or_default().push(name);
        }
        Ok(index)
    }

    fn identity(&mut self, shelf: Shelf, name: &str) -> Option<String> {
        let file = shelf.file(name);
        if !self.identities.contains_key(&file) {
            let identity = shelf.check(&self.text(&file).ok()??).ok()??;
            self.identities.insert(file.clone(), identity);
        }
        self.identities.get(&file).cloned()
    }

    /// With the text of each of the record's files, by its name.
    pub(super) fn gather(
        &mut self,
        shelf: Shelf,
        identity: &str,
        index: &Index,
    ) -> Result<(Versions, BTreeMap<String, String>), LeftAlone> {
        let (mut versions, mut texts) = (Versions::default(), BTreeMap::new());
        for name in index.get(identity).into_iter().flatten() {
            if let Some(text) = self.text(&shelf.file(name))? {
                versions.merge(&version_in(name, &text).into());
                texts.insert(name.clone(), text);
            }
        }
        let file = shelf.deletion_file(identity);
        match self.text(&file)?.map(|it| deletion_in(&it)) {
            Some(Some(deletion)) => versions.merge(&deletion),
            Some(None) => self.set_aside(&file)?,
            None => {}
        }
        Ok((versions, texts))
    }
}
