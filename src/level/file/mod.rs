//! The level file: RON, and the same fields as JSON.

mod build;
mod edges;
mod json;
mod lists;
mod locate;
mod marks;
pub(crate) mod schema;
mod set;
mod syntax;
#[cfg(test)]
mod tests;
mod write;

use ron::extensions::Extensions;
use serde::Deserialize;

use super::{FileError, Record, SavedGame};
use crate::text::msg;
use locate::Step::Field;
use schema::File;

pub(crate) use build::check_moves;
pub(crate) use json::{json_error, read_json};
pub(crate) use locate::is_ron;
pub(crate) use marks::WrittenMarks;
pub(crate) use set::is_set;
pub(crate) use write::seat_name;

/// Of a file that uses nothing newer, so that the first release still opens it.
pub(crate) const FIRST_VERSION: u64 = 1;
const VERSION: u64 = 2;

impl SavedGame {
    /// The earliest that can hold it.
    pub(crate) fn version(&self) -> u64 {
        let is_named = |record: &Record| record.given_names().next().is_some();
        let has_names = self.record.as_ref().is_some_and(is_named);
        if self.level.goal.is_some() || WrittenMarks::of(self).is_some() || has_names {
            VERSION
        } else {
            FIRST_VERSION
        }
    }

    pub(crate) fn from_ron(text: &str) -> Result<Self, FileError> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        finish(text, 0, parse(text))
    }
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, FileError> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let parsed = options.from_str(text);
    parsed.map_err(|error| syntax::ron_error(text, error))
}

/// `start` is where the level begins in `text`.
fn finish(text: &str, start: usize, file: Result<File, FileError>) -> Result<SavedGame, FileError> {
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

fn version_fault(text: &str, start: usize, version: Option<u64>) -> Option<FileError> {
    let refusal = match version? {
        FIRST_VERSION..=VERSION => return None,
        0 => msg!("version-zero").into(),
        version => FileError::newer_version(version, VERSION),
    };
    Some(refusal.placed(text, locate::span(text, start, &[Field("version")])))
}
