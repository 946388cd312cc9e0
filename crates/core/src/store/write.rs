//! What the store asks the writer to merge into storage.

use super::{Settings, Shelf};
use crate::merge::Versions;
use crate::progress::Progress;

pub enum Write {
    Progress(Box<Progress>),
    Settings(Box<Settings>),
    Shelve {
        /// With the record's identity.
        key: (Shelf, String),
        versions: Versions,
        serial: u64,
    },
}
