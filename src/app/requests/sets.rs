//! Making a set, dealing it, printing it and marking what comes back.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Bytes, MakePuzzle};
use crate::app::platform::Request;
use shannon_core::cancel::Control;
use shannon_core::export::{Handout, pdf};
use shannon_core::homework::{Report, Set, Submission, Table, csv, deal, posed, tables};
use shannon_core::level::SavedGame;
use shannon_core::share::SharePayload;
use shannon_core::text::{Language, Message, msg};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum SetItem {
    Level(Box<SavedGame>),
    Puzzle(MakePuzzle),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct MakeSet {
    pub(crate) title: String,
    pub(crate) boards: Vec<SetItem>,
}

impl Request for MakeSet {
    type Answer = Result<Set, Message>;

    fn answer(self, control: &Control) -> Self::Answer {
        let mut levels = Vec::new();
        for board in self.boards {
            levels.push(match board {
                SetItem::Level(game) => posed(&game)?,
                SetItem::Puzzle(recipe) => recipe.answer(control)?.level,
            });
        }
        Set::new(&self.title, "", levels)
    }
}

/// The sets are numbered, and each student gives their own name.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct DealSets {
    pub(crate) pattern: Set,
    pub(crate) numbers: RangeInclusive<usize>,
    pub(crate) seed: u64,
}

impl Request for DealSets {
    /// With a notice for each board that has too few variants.
    type Answer = Result<(Vec<Set>, Vec<Message>), Message>;

    fn answer(self, control: &Control) -> Self::Answer {
        let students = Vec::from_iter(self.numbers.map(|number| number.to_string()));
        let dealt = deal(&self.pattern, &students, self.seed, control)?;
        Ok((dealt.sets, dealt.notices))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct MarkSubmissions {
    pub(crate) originals: Vec<Set>,
    pub(crate) returns: Vec<Submission>,
}

impl Request for MarkSubmissions {
    type Answer = Result<Vec<Table>, Message>;

    fn answer(self, control: &Control) -> Self::Answer {
        tables(&self.originals, &self.returns, control)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum WriteOut {
    Pdf(Vec<Set>, Language),
    Csv(Vec<Table>, Vec<Submission>, Language),
}

impl Request for WriteOut {
    /// With a notice where the file falls short.
    type Answer = Result<(Bytes, Option<Message>), Message>;

    fn answer(self, control: &Control) -> Self::Answer {
        match self {
            Self::Pdf(sets, language) => {
                let handout = |set: Set| Handout {
                    title: set.title().to_owned(),
                    student: set.student().to_owned(),
                    games: SharePayload::Set(set).games(),
                };
                let handouts = Vec::from_iter(sets.into_iter().map(handout));
                let file = pdf(&handouts, true, language);
                let missing = Some(file.missing_letters).filter(|it| !it.is_empty());
                let notice =
                    missing.map(|letters| msg!("sheet-missing-letters", letters = letters));
                Ok((Bytes(file.bytes.into()), notice))
            }
            Self::Csv(tables, returns, language) => {
                let mut reports = Vec::new();
                for table in &tables {
                    reports.extend(Report::of_table(table, &returns, control)?);
                }
                Ok((Bytes(csv(&reports, language).into_bytes().into()), None))
            }
        }
    }
}
