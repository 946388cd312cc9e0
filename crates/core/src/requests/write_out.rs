//! The files that take time, or a typeface, to write.

use serde::{Deserialize, Serialize};

use super::{Bytes, MarkSubmissions, Request};
use crate::cancel::Control;
use crate::export::{Handout, pdf, svg};
use crate::homework::{Report, Set, Table, csv};
use crate::level::SavedGame;
use crate::text::{Language, Message, msg};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum WriteOut {
    Sheet {
        game: Box<SavedGame>,
        with_answer: bool,
        language: Language,
    },
    Tasks(Vec<Set>, Language),
    AnswerKey(Vec<Set>, Language),
    Csv(Vec<Table>, MarkSubmissions, Language),
}

impl Request for WriteOut {
    /// With a notice where the file falls short.
    type Answer = Result<(Bytes, Option<Message>), Message>;

    fn answer(self, control: &Control) -> Self::Answer {
        match self {
            Self::Sheet {
                game,
                with_answer,
                language,
            } => {
                let sheet = svg(&game, with_answer, language);
                Ok((Bytes(sheet.into_bytes().into()), None))
            }
            Self::Tasks(sets, language) => Ok(printed(&sets, false, language)),
            Self::AnswerKey(sets, language) => Ok(printed(&sets, true, language)),
            Self::Csv(tables, MarkSubmissions { originals, returns }, language) => {
                let mut reports = Vec::new();
                for table in &tables {
                    reports.extend(Report::of_table(table, &originals, &returns, control)?);
                }
                Ok((Bytes(csv(&reports, language).into_bytes().into()), None))
            }
        }
    }
}

fn printed(sets: &[Set], with_answers: bool, language: Language) -> (Bytes, Option<Message>) {
    let handouts = Vec::from_iter(sets.iter().map(Handout::of_set));
    let file = pdf(&handouts, with_answers, language);
    let missing = Some(file.missing_letters).filter(|it| !it.is_empty());
    let notice = missing.map(|letters| msg!("sheet-missing-letters", letters = letters));
    (Bytes(file.bytes.into()), notice)
}
