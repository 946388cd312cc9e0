//! A level's own words for a reader. Those of a shipped level have a translation.

use super::Level;
use super::campaign::{Entry, campaign};
use crate::text::Language;

pub(crate) fn title(level: &Level, language: Language) -> String {
    let is_its =
        |it: &&Entry| it.level.title == level.title && it.level.start.is_same_game(&level.start);
    match campaign().entries().find(is_its) {
        Some(entry) => entry.title.said_in(language),
        None => level.title.clone(),
    }
}

pub(crate) fn task(level: &Level, language: Language) -> String {
    match source_of_lesson(level) {
        Some(entry) => entry.lesson.said_in(language),
        None => level.lesson.clone(),
    }
}

/// Empty for a shipped lesson.
pub(crate) fn own_task(level: &Level) -> &str {
    match source_of_lesson(level) {
        Some(_) => "",
        None => level.lesson.trim(),
    }
}

/// The shipped level whose lesson it has.
pub(crate) fn source_of_lesson(level: &Level) -> Option<&'static Entry> {
    campaign()
        .entries()
        .find(|it| it.level.lesson == level.lesson)
}
