//! Reads stored files so that none is ever lost: a damaged one is set aside, any other left alone.

use std::collections::HashMap;
use std::error::Error;
use std::io::{self, ErrorKind};
use std::sync::Arc;

use ron::error::SpannedResult;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Settings;
use crate::homework::Assignment;
use crate::link_play::StoredLinkGame;
use crate::merge::Merge;
use crate::progress::Progress;
use crate::storage::{Storage, cause_of, text_of};
use crate::text::{Message, msg};

/// A file with a `version` field.
pub trait Versioned: Serialize + DeserializeOwned {
    /// The newest that can be read.
    const NEWEST: u32;

    fn parse(text: &str, _version: u32) -> SpannedResult<Self> {
        ron::from_str(text)
    }
}

impl Versioned for Progress {
    const NEWEST: u32 = Self::VERSION;

    fn parse(text: &str, version: u32) -> SpannedResult<Self> {
        match version {
            ..=1 => Self::from_first_version(text),
            _ => ron::from_str(text),
        }
    }
}

impl Versioned for Settings {
    const NEWEST: u32 = Self::VERSION;

    fn parse(text: &str, version: u32) -> SpannedResult<Self> {
        match version {
            ..=1 => Self::from_first_version(text),
            _ => ron::from_str(text),
        }
    }
}

impl Versioned for Assignment {
    const NEWEST: u32 = Self::VERSION;
}

impl Versioned for StoredLinkGame {
    const NEWEST: u32 = Self::VERSION;
}

/// A file of which storage holds one.
pub(super) trait Stored: Versioned + Default + Merge {
    const FILE: &str;
}

impl Stored for Progress {
    const FILE: &str = "progress.ron";
}

impl Stored for Settings {
    const FILE: &str = "settings.ron";
}

pub(super) fn to_text(value: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(2);
    ron::ser::to_string_pretty(value, style).expect("it is plain data") + "\n"
}

/// Why the text of a stored file gave no value.
pub(super) enum Refusal {
    /// With its version.
    Newer(u32),
    Damaged(String),
}

/// What every release's files have in common.
#[derive(Deserialize)]
pub(super) struct Header {
    #[serde(alias = "shannon_backup")]
    version: u32,
}

impl Header {
    /// It comes before the rest is read, since a later release may write fields that we cannot parse.
    pub(super) fn refuse_newer(self, newest: u32) -> Result<u32, Refusal> {
        if self.version > newest {
            return Err(Refusal::Newer(self.version));
        }
        Ok(self.version)
    }
}

impl<E: Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::Damaged(error.to_string())
    }
}

pub(super) fn from_text<T: Versioned>(text: &str) -> Result<T, Refusal> {
    let version = ron::from_str::<Header>(text)?.refuse_newer(T::NEWEST)?;
    Ok(T::parse(text, version)?)
}

pub(super) fn names_in(storage: &dyn Storage, folder: &str) -> io::Result<Vec<String>> {
    let files = storage.list(folder)?;
    let names = files.iter().filter_map(|file| file.strip_suffix(".ron"));
    Ok(names.map(str::to_owned).collect())
}

/// The file is there, and must not be written. The player has been told why.
#[derive(Debug)]
pub(super) struct LeftAlone;

pub(super) struct Reader {
    pub(super) storage: Arc<dyn Storage>,
    /// Of the files whose contents, and not their names, say which record they are of.
    pub(super) identities: HashMap<String, String>,
    told: Vec<Message>,
    notices: Vec<Message>,
}

impl Reader {
    pub(super) fn new(storage: Arc<dyn Storage>) -> Self {
        Self {
            storage,
            identities: HashMap::new(),
            told: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub(super) fn tell_once(&mut self, notice: Message) {
        if !self.told.contains(&notice) {
            self.told.push(notice.clone());
            self.tell(notice);
        }
    }

    pub(super) fn tell(&mut self, notice: Message) {
        self.notices.push(notice);
    }

    pub(super) fn take_notices(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.notices)
    }

    pub(super) fn bytes(&mut self, file: &str) -> Result<Option<Vec<u8>>, LeftAlone> {
        (self.storage.read(file)).map_err(|error| self.cannot_read(file, &error))
    }

    /// Those of a folder's files that may be ours, without the ending.
    pub(super) fn names(&mut self, folder: &str) -> Result<Vec<String>, LeftAlone> {
        names_in(&*self.storage, folder).map_err(|error| self.cannot_read(folder, &error))
    }

    fn cannot_read(&mut self, file: &str, error: &io::Error) -> LeftAlone {
        let cause = match error.kind() {
            ErrorKind::NotConnected => {
                self.tell_once(msg!("store-away"));
                return LeftAlone;
            }
            ErrorKind::PermissionDenied => msg!("disk-no-reading"),
            _ => cause_of(error),
        };
        self.leave_alone(file, msg!("store-unreadable", cause = cause))
    }

    /// The default where the file is missing or has been set aside.
    pub(super) fn read<T: Stored>(&mut self) -> Result<T, LeftAlone> {
        let Some(bytes) = self.bytes(T::FILE)? else {
            return Ok(T::default());
        };
        Ok(self.parse(T::FILE, &bytes)?.unwrap_or_default())
    }

    /// `None` where the file was damaged, and has been set aside.
    pub(super) fn parse<T: Versioned>(
        &mut self,
        file: &str,
        bytes: &[u8],
    ) -> Result<Option<T>, LeftAlone> {
        match text_of(bytes).map(|text| from_text(&text)) {
            Some(Ok(value)) => Ok(Some(value)),
            Some(Err(Refusal::Newer(version))) => {
                Err(self.leave_alone(file, msg!("store-newer", version = version)))
            }
            Some(Err(Refusal::Damaged(_))) | None => self.set_aside(file).map(|()| None),
        }
    }

    pub(super) fn leave_alone(&mut self, file: &str, notice: Message) -> LeftAlone {
        self.tell_once(notice.with("path", self.storage.place_of(file)));
        LeftAlone
    }

    pub(super) fn set_aside(&mut self, file: &str) -> Result<(), LeftAlone> {
        const MOST_KEPT: u32 = 10_000;
        let free = (1..=MOST_KEPT)
            .map(|number| format!("{file}.damaged-{number}"))
            .find(|name| matches!(self.storage.read(name), Ok(None)));
        match free {
            Some(aside) if self.storage.rename(file, &aside).is_ok() => {
                let path = self.storage.place_of(&aside);
                self.tell_once(msg!("store-set-aside", path = path));
                Ok(())
            }
            _ => {
                let notice = msg!("store-unreadable", cause = msg!("disk-damaged"));
                Err(self.leave_alone(file, notice))
            }
        }
    }
}
