//! Reads a file or pasted text into a board that the window can show.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::app::platform::Request;
use crate::formats::{self, Format, LoadError, Question, ReadOptions, TableLayout};
use crate::level::SavedGame;
use crate::session::{fit_for_window, laid_out};
use crate::text::Message;
use crate::work::Control;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    File(PathBuf),
    Text(String),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReadImport {
    pub(crate) source: Source,
    pub(crate) options: ReadOptions,
    /// Of the file's boards, from 1.
    pub(crate) number: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Preview {
    pub(crate) game: SavedGame,
    pub(crate) boards: usize,
    pub(crate) notices: Vec<Message>,
    pub(crate) has_repeated_edges: bool,
    pub(crate) is_encoding_guessed: bool,
    pub(crate) format: Format,
    pub(crate) table: Option<TableLayout>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Refusal {
    pub(crate) cause: Message,
    pub(crate) question: Option<Question>,
}

impl Request for ReadImport {
    type Answer = Result<Preview, Refusal>;

    fn answer(self, _: &Control) -> Self::Answer {
        self.read().map_err(|error| Refusal {
            cause: error.to_message(),
            question: error.question().cloned(),
        })
    }
}

impl ReadImport {
    fn read(&self) -> Result<Preview, LoadError> {
        let mut loaded = match &self.source {
            Source::File(path) => formats::read_file(path, &self.options)?,
            Source::Text(text) => formats::read(text.as_bytes(), "", &self.options)?,
        };
        let boards = loaded.games.len();
        let mut game = loaded
            .games
            .swap_remove((self.number as usize).clamp(1, boards) - 1);
        fit_for_window(&game.level)?;
        game.level = laid_out(game.level);
        if let Source::File(path) = &self.source
            && game.level.title.is_empty()
        {
            game.level.title = path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned();
        }
        Ok(Preview {
            game,
            boards,
            notices: loaded.notices,
            has_repeated_edges: loaded.repeated_edges > 0,
            is_encoding_guessed: loaded.is_encoding_guessed,
            format: loaded.format,
            table: loaded.table,
        })
    }
}
