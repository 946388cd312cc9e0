//! The campaign as it was before the trail, which stored progress and games still refer to.

use std::sync::OnceLock;

use include_dir::File;

use super::{Entry, campaign};
use crate::content::content;

/// Each level's id, and the checksum of the lesson that it had.
fn list() -> &'static [(String, u32)] {
    static LIST: OnceLock<Vec<(String, u32)>> = OnceLock::new();
    LIST.get_or_init(|| {
        let file = content().levels.get_file("earlier.ron");
        let text = file.and_then(File::contents_utf8).unwrap_or_default();
        ron::from_str(text).unwrap_or_else(|error| panic!("earlier.ron: {error}"))
    })
}

/// In the order that they had.
pub fn entries() -> impl Iterator<Item = &'static Entry> {
    list().iter().filter_map(|(id, _)| campaign().find(id))
}

pub(super) fn source_of_lesson(lesson: &str) -> Option<&'static Entry> {
    let checksum = crc32fast::hash(lesson.as_bytes());
    let (id, _) = list().iter().find(|it| it.1 == checksum)?;
    campaign().find(id)
}
