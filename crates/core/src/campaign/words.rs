//! A level's own words for a reader. Those of a shipped level have a translation.

use super::{Entry, campaign, earlier};
use crate::level::Level;
use crate::text::{Language, msg};

pub fn title(level: &Level, language: Language) -> String {
    let is_its =
        |it: &&Entry| it.level.title == level.title && it.level.start.is_same_game(&level.start);
    match campaign().entries().find(is_its) {
        Some(entry) => entry.title.said_in(language),
        None => level.title.clone(),
    }
}

/// For paper or a terminal. A shipped lesson that names a button has other words there.
pub fn task(level: &Level, language: Language) -> String {
    let Some(entry) = source_of_lesson(level) else {
        return level.lesson.clone();
    };
    let on_paper = msg!(format!("level-{}-on-paper", entry.id)).try_in(language);
    let on_screen = || Some(entry.lesson.as_ref()?.said_in(language));
    on_paper.or_else(on_screen).unwrap_or_default()
}

/// Empty for a shipped lesson.
pub fn own_task(level: &Level) -> &str {
    match source_of_lesson(level) {
        Some(_) => "",
        None => level.lesson.trim(),
    }
}

/// The shipped level whose lesson it has, as that is worded now or was before the trail.
pub fn source_of_lesson(level: &Level) -> Option<&'static Entry> {
    let lesson = Some(&level.lesson).filter(|it| !it.is_empty())?;
    let mut entries = campaign().entries().filter(|it| it.level.lesson == *lesson);
    // Some levels ask the same question.
    let first = entries.next();
    let own = entries.find(|it| it.level.title == level.title);
    own.or(first).or_else(|| earlier::source_of_lesson(lesson))
}
