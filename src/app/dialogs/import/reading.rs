//! Reads a file or pasted text into a board that the window can show. It runs off the frame thread.

use std::path::PathBuf;

use crate::app::view::Thumbnail;
use crate::formats::{self, LoadError, ReadOptions};
use crate::level::SavedGame;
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
    pub(super) game: SavedGame,
    pub(super) picture: Thumbnail,
    pub(super) boards: usize,
    pub(super) notices: Vec<text::Message>,
    pub(super) has_parallel_edges: bool,
}

pub(super) fn read(order: &Order) -> Result<Preview, LoadError> {
    let mut loaded = match &order.source {
        Source::File(path) => formats::read_file(path, &order.options)?,
        Source::Text(text) => formats::read(text.as_bytes(), "", &order.options)?,
    };
    let boards = loaded.games.len();
    let mut game = loaded
        .games
        .swap_remove((order.number as usize).clamp(1, boards) - 1);
    fit_for_window(&game.level)?;
    game.level = laid_out(game.level);
    if let (Source::File(path), true) = (&order.source, game.level.title.is_empty()) {
        game.level.title = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
    }
    let picture = Thumbnail::of_game(&game);
    Ok(Preview {
        game,
        picture,
        boards,
        notices: loaded.notices,
        has_parallel_edges: loaded.repeated_edges > 0,
    })
}
