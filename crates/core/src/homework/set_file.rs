//! A set as a file: its title, and its levels just as their own files have them.

use serde::Deserialize;

use super::{Set, posed};
use crate::encoding::limits::MAX_BOARDS;
use crate::encoding::lists::List;
use crate::encoding::locate::{self, Step};
use crate::encoding::ron_writer::quoted;
use crate::level::file::schema::File;
use crate::level::file::{VERSION, finish, parse, version_fault};
use crate::level::{FileError, SavedGame};
use crate::text::msg;

const LEVELS: Step = Step::Field("levels");

#[derive(Deserialize)]
#[serde(rename = "Set", deny_unknown_fields)]
struct SetFile<'a> {
    #[serde(rename = "version")]
    _version: u64,
    #[serde(default)]
    id: String,
    #[serde(default)]
    title: String,
    #[serde(default)]
    student: String,
    #[serde(borrow)]
    levels: List<File<'a>, MAX_BOARDS>,
}

/// Whether RON text is a set, and not a level.
pub fn is_set(text: &str) -> bool {
    text.contains("levels") && locate::has(text, &LEVELS)
}

impl Set {
    pub fn from_ron(text: &str) -> Result<Self, FileError> {
        if let Some(fault) = version_fault(text, 0, locate::version(text, 0)) {
            return Err(fault);
        }
        let file: SetFile = parse(text)?;
        let at_list = |cause| FileError::at(cause, text, locate::span(text, 0, &[LEVELS]));
        Self::check_size(file.levels.0.len()).map_err(at_list)?;
        let id = (!file.id.is_empty()).then(|| file.id.parse()).transpose();
        let place = || locate::span(text, 0, &[Step::Field("id")]);
        let id = id.map_err(|_| FileError::at(msg!("bad-set-id"), text, place()))?;
        let mut levels = Vec::new();
        for (index, level) in file.levels.0.into_iter().enumerate() {
            let span = locate::span(text, 0, &[LEVELS, Step::Item(index)]);
            let game = finish(text, span.start, Ok(level))?;
            levels.push(posed(&game).map_err(|cause| FileError::at(cause, text, span))?);
        }
        Ok(Self::new(&file.title, &file.student, levels)?.with_id(id))
    }

    pub fn to_ron(&self) -> String {
        let mut text = format!("(\n    version: {VERSION},\n");
        let id = self.id().map(|it| it.to_string()).unwrap_or_default();
        for (name, words) in [
            ("id", &*id),
            ("title", self.title()),
            ("student", self.student()),
        ] {
            if !words.is_empty() {
                text += &format!("    {name}: {},\n", quoted(words));
            }
        }
        text += "    levels: [\n";
        for level in self.levels() {
            let file = SavedGame::from(level.clone()).to_ron();
            text += &format!("        {},\n", file.trim_end().replace('\n', "\n        "));
        }
        text + "    ],\n)\n"
    }
}
