//! The files that a game can be saved as.

use crate::app::platform::SaveFile;
use crate::app::words;
use shannon_core::export;
use shannon_core::level::SavedGame;
use shannon_core::share::SharePayload;
use shannon_core::store::file_stem;
use shannon_core::text::{Language, msg};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Export {
    Ron,
    Dot,
    Worksheet,
    Answer,
}

impl Export {
    pub(super) fn file(self, game: &SavedGame, language: Language) -> SaveFile {
        let answer_ending = format!("-{}.svg", msg!("answer-file").said_in(language));
        let sheet = |with_answer| export::svg(&printed(game, language), with_answer, language);
        let (ending, text) = match self {
            Self::Ron => (".ron", game.to_ron()),
            Self::Dot => (".dot", export::dot(game)),
            Self::Worksheet => (".svg", sheet(false)),
            Self::Answer => (&*answer_ending, sheet(true)),
        };
        let name = file_stem(&game.level.title) + ending;
        SaveFile {
            name,
            bytes: text.into(),
        }
    }
}

/// It holds the code, so that it opens just as the link does.
pub(super) fn payload_file(payload: &SharePayload) -> SaveFile {
    let title = match payload {
        SharePayload::LinkGame(game) => game.level().title.clone(),
        SharePayload::Set(set) => set.title().to_owned(),
        SharePayload::Submission(submission) => {
            format!("{} {}", submission.player(), submission.set().title())
        }
    };
    SaveFile {
        name: file_stem(&title) + ".txt",
        bytes: (payload.share_code() + "\n").into(),
    }
}

/// With the title that the window shows.
fn printed(game: &SavedGame, language: Language) -> SavedGame {
    let mut printed = game.clone();
    printed.level.title = words::title(&game.level).said_in(language);
    printed
}
