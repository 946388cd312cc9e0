//! Reads a file or pasted text into a board that the window can show, or into a backup.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Request;
use super::received::{Received, latest_link_game};
use crate::cancel::Control;
use crate::import::{self, Format, LoadError, Loaded, Question, ReadOptions, TableLayout};
use crate::level::SavedGame;
use crate::link_play::LinkGame;
use crate::session::fit_for_window;
use crate::share::LONGEST_MESSAGE;
use crate::store::Backup;
use crate::text::{Message, msg};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Source {
    File(PathBuf),
    /// A browser hands over a file's name and its bytes, but no way to find it again.
    Handed(PathBuf, Bytes),
    Text(String),
    /// Files that were opened together, which only sets and returns can be.
    Several(Vec<Source>),
}

impl Source {
    /// `None` for no file at all.
    pub fn of_files(mut files: Vec<Self>) -> Option<Self> {
        match files.len() {
            0 | 1 => files.pop(),
            _ => Some(Self::Several(files)),
        }
    }
}

/// Shared, since a request is copied and compared on every frame.
#[derive(Clone, PartialEq)]
pub struct Bytes(pub Arc<[u8]>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadImport {
    pub source: Source,
    pub options: ReadOptions,
    /// Of the file's boards, from 1.
    pub number: u32,
}

#[derive(Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Opened {
    Board(Result<Preview, Refusal>),
    Backup(Backup),
    Received(Received),
    LinkGame(Box<LinkGame>),
}

#[derive(Serialize, Deserialize)]
pub struct Preview {
    pub game: SavedGame,
    pub boards: usize,
    pub notices: Vec<Message>,
    pub has_repeated_edges: bool,
    pub is_encoding_guessed: bool,
    pub is_digraph: bool,
    pub format: Format,
    pub table: Option<TableLayout>,
}

#[derive(Serialize, Deserialize)]
pub struct Refusal {
    pub cause: Message,
    pub question: Option<Question>,
    pub is_digraph: bool,
}

impl Request for ReadImport {
    type Answer = Opened;

    fn answer(self, control: &Control) -> Opened {
        let opened = self.open(control);
        opened.unwrap_or_else(|error| Opened::Board(Err(Refusal::new(&error, false))))
    }

    /// A sound code of the usual size, whose board needs no laying out.
    fn answer_at_once(&self) -> Option<Opened> {
        let Source::Text(code) = &self.source else {
            return None;
        };
        let is_in_a_code = |it: char| it.is_ascii_alphanumeric() || "-_".contains(it);
        let is_bare = code.len() <= LONGEST_MESSAGE && code.chars().all(is_in_a_code);
        if !is_bare || self.options != ReadOptions::default() {
            return None;
        }
        let loaded = import::read_code(code).ok()?;
        if let Some(payloads) = opened_payloads(&loaded) {
            return Some(payloads);
        }
        if let Some(board) = loaded.games[0].level.start.board() {
            board.points()?;
        }
        let preview = self.preview(Path::new(""), loaded, false).ok()?;
        Some(Opened::Board(Ok(preview)))
    }
}

impl Refusal {
    fn new(error: &LoadError, is_digraph: bool) -> Self {
        Self {
            cause: error.to_message(),
            question: error.question().cloned(),
            is_digraph,
        }
    }
}

impl ReadImport {
    pub fn new(source: Source) -> Self {
        Self {
            source,
            options: ReadOptions::default(),
            number: 1,
        }
    }

    fn open(&self, control: &Control) -> Result<Opened, LoadError> {
        let (path, bytes): (&Path, Cow<[u8]>) = match &self.source {
            Source::File(path) => (path, import::file_bytes(path)?.into()),
            Source::Handed(name, bytes) => (name, Cow::Borrowed(&bytes.0)),
            Source::Text(text) => (Path::new(""), text.as_bytes().into()),
            Source::Several(files) => {
                let received = Some(received_in(files, control)).filter(|it| !it.is_empty());
                return Ok(Opened::Received(
                    received.ok_or(msg!("one-file-at-a-time"))?,
                ));
            }
        };
        if let Some(backup) = Backup::read(&bytes) {
            return Ok(Opened::Backup(backup?));
        }
        let text = import::decode(&bytes, self.options.code_page);
        let is_digraph = text.is_ok_and(|(text, _)| import::is_dot_digraph(&text));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let loaded = import::read(&bytes, &name, &self.options);
        if let Ok(loaded) = &loaded
            && let Some(payloads) = opened_payloads(loaded)
        {
            return Ok(payloads);
        }
        let preview = loaded.and_then(|loaded| self.preview(path, loaded, is_digraph));
        Ok(Opened::Board(
            preview.map_err(|it| Refusal::new(&it, is_digraph)),
        ))
    }

    fn preview(
        &self,
        path: &Path,
        mut loaded: Loaded,
        is_digraph: bool,
    ) -> Result<Preview, LoadError> {
        let boards = loaded.games.len();
        let mut game = loaded
            .games
            .swap_remove((self.number as usize).clamp(1, boards) - 1);
        fit_for_window(&game.level)?;
        game.level.start = game.level.start.laid_out();
        if game.level.title.is_empty() {
            let stem = path.file_stem().unwrap_or_default();
            game.level.title = stem.to_string_lossy().into_owned();
        }
        Ok(Preview {
            game,
            boards,
            notices: loaded.notices,
            has_repeated_edges: loaded.repeated_edges > 0,
            is_encoding_guessed: loaded.is_encoding_guessed,
            is_digraph,
            format: loaded.format,
            table: loaded.table,
        })
    }
}

/// `None` where there are only boards.
fn opened_payloads(loaded: &Loaded) -> Option<Opened> {
    let link_game = || latest_link_game(loaded).map(Opened::LinkGame);
    Received::of(loaded)
        .map(Opened::Received)
        .or_else(link_game)
}

fn received_in(files: &[Source], control: &Control) -> Received {
    let mut all = Received::default();
    for file in files {
        let cause = match ReadImport::new(file.clone()).answer(control) {
            Opened::Received(received) => {
                all.extend(received);
                continue;
            }
            Opened::Board(Err(refusal)) => refusal.cause,
            Opened::Board(Ok(_)) | Opened::Backup(_) | Opened::LinkGame(_) => {
                msg!("no-return-in-it")
            }
        };
        all.refused.push(match file {
            Source::File(path) | Source::Handed(path, _) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                msg!("in-file", name = &*name, cause = cause)
            }
            Source::Text(_) | Source::Several(_) => cause,
        });
    }
    all
}

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = BASE64_STANDARD.decode(String::deserialize(deserializer)?);
        Ok(Self(bytes.map_err(serde::de::Error::custom)?.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::campaign;
    use crate::homework::Set;
    use crate::share::SharePayload;

    #[test]
    fn a_code_that_opens_at_once_opens_as_it_would_in_a_worker() {
        let levels = Vec::from_iter(campaign().entries().map(|it| it.level.clone()));
        let set = Set::compose("Week 3", levels[..3].to_vec()).unwrap();
        let codes = levels
            .into_iter()
            .map(|it| SavedGame::from(it).share_code());
        for code in codes.chain([SharePayload::Set(set).share_code()]) {
            let request = ReadImport::new(Source::Text(code));
            let quick = request.answer_at_once().unwrap();
            let slow = request.answer(&Control::default());
            assert_eq!(ron::to_string(&quick), ron::to_string(&slow));
        }
    }
}
