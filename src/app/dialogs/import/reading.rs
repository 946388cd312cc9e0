//! Reads a file or pasted text into a board that the window can show. It runs off the frame thread.

use std::path::PathBuf;

use crate::app::view::Thumbnail;
use crate::level::{self, Level, LoadError, ReadOptions};
use crate::session::{fit_for_window, laid_out};
use crate::text;

#[derive(Clone, PartialEq)]
pub(super) enum Source {
    File(PathBuf),
    Text(String),
}

#[derive(Clone, PartialEq)]
pub(super) struct Order {
    pub(super) source: Source,
    pub(super) options: ReadOptions,
    /// Of the file's boards, from 1.
    pub(super) number: u32,
}

pub(super) struct Preview {
    pub(super) level: Level,
    pub(super) picture: Thumbnail,
    pub(super) boards: usize,
    pub(super) notices: Vec<text::Message>,
}

pub(super) fn read(order: &Order) -> Result<Preview, LoadError> {
    let mut loaded = match &order.source {
        Source::File(path) => level::read_file(path, &order.options)?,
        Source::Text(text) => level::read(text.as_bytes(), "", &order.options)?,
    };
    let boards = loaded.levels.len();
    let level = loaded
        .levels
        .swap_remove((order.number as usize).clamp(1, boards) - 1);
    fit_for_window(&level)?;
    let mut level = laid_out(level);
    if let (Source::File(path), true) = (&order.source, level.title.is_empty()) {
        level.title = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
    }
    let picture = Thumbnail::of(&level);
    Ok(Preview {
        level,
        picture,
        boards,
        notices: loaded.notices,
    })
}
