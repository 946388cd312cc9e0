//! The level file: RON, and the same fields as JSON.

mod build;
mod json;
mod locate;
pub(super) mod schema;
mod syntax;
#[cfg(test)]
mod tests;
mod write;

use ron::extensions::Extensions;

use super::{Level, LoadError};
use crate::text::msg;
use locate::{Fault, Step::Field};
use schema::File;

pub(super) use build::check_moves;
pub(super) use json::read_json;
pub(super) use locate::is_ron;
pub(super) use write::seat_name;

pub(super) const VERSION: u64 = 1;

impl Level {
    pub(crate) fn from_ron(text: &str) -> Result<Self, LoadError> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let file = options.from_str(text);
        finish(
            text,
            0,
            file.map_err(|error| syntax::ron_error(text, error)),
        )
    }
}

/// `start` is where the level begins in `text`.
fn finish(text: &str, start: usize, file: Result<File, LoadError>) -> Result<Level, LoadError> {
    // A later release may write fields that we cannot parse, so its version speaks first.
    let version = match &file {
        Ok(file) => Some(file.version),
        Err(_) => locate::version(text, start),
    };
    let refusal = match version {
        None | Some(VERSION) => return file?.build().map_err(|fault| fault.placed_in(text, start)),
        Some(0) => msg!("version-zero"),
        Some(version) => msg!("newer-version", version = version, known = VERSION),
    };
    Err(Fault::new(refusal, [Field("version")]).placed_in(text, start))
}
