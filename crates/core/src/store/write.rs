//! What the store asks the writer to write.

use super::Settings;
use super::reader::Stored;
use crate::progress::Progress;

pub enum Write {
    Progress(Progress),
    Settings(Settings),
    /// A file of a shelf. Without a text it is deleted.
    Shelve {
        file: String,
        text: Option<String>,
        serial: u64,
    },
}

impl Write {
    pub(super) fn file(&self) -> &str {
        match self {
            Self::Progress(_) => Progress::FILE,
            Self::Settings(_) => Settings::FILE,
            Self::Shelve { file, .. } => file,
        }
    }
}
