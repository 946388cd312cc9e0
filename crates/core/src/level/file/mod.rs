//! The level file: RON, and the same fields as JSON.

mod build;
mod json;
mod marks;
pub mod schema;
mod syntax;
#[cfg(test)]
mod tests;
pub mod write;

use ron::extensions::Extensions;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{FileError, SavedGame};
use crate::encoding::locate;
use crate::text::msg;
use locate::Step::Field;
use schema::File;

pub use crate::encoding::locate::is_ron;
pub use build::check_moves;
pub use json::{json_error, read_json};
pub use marks::WrittenMarks;
pub use write::seat_name;

/// The oldest that is read.
pub const FIRST_VERSION: u64 = 1;
/// The one that is written.
pub const VERSION: u64 = 3;

impl SavedGame {
    pub fn from_ron(text: &str) -> Result<Self, FileError> {
        finish(text, 0, parse(text))
    }
}

/// A game travels as its level file.
impl Serialize for SavedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_ron())
    }
}

impl<'de> Deserialize<'de> for SavedGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_ron(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

pub(crate) fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, FileError> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let parsed = options.from_str(text);
    parsed.map_err(|error| syntax::ron_error(text, error))
}

/// `start` is where the level begins in `text`.
pub(crate) fn finish(
    text: &str,
    start: usize,
    file: Result<File, FileError>,
) -> Result<SavedGame, FileError> {
    // A later release may write fields that we cannot parse, so its version speaks first.
    let version = match &file {
        Ok(file) => Some(file.version),
        Err(_) => locate::version(text, start),
    };
    match version_fault(text, start, version) {
        Some(fault) => Err(fault),
        None => file?.build().map_err(|fault| fault.placed_in(text, start)),
    }
}

pub(crate) fn version_fault(text: &str, start: usize, version: Option<u64>) -> Option<FileError> {
    let refusal = match version? {
        FIRST_VERSION..=VERSION => return None,
        0 => msg!("version-zero").into(),
        version => FileError::newer_version(version, VERSION),
    };
    Some(refusal.placed(text, locate::span(text, start, &[Field("version")])))
}
