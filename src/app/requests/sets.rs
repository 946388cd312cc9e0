//! Making a set, dealing it, printing it and marking what comes back.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Bytes, MakePuzzle};
use crate::app::platform::Request;
use shannon_core::cancel::Control;
use shannon_core::export::{Handout, pdf};
use shannon_core::homework::{
    NamedTasks, Report, Row, Set, SetId, Submission, Table, csv, deal, posed, tables,
};
use shannon_core::level::{Level, SavedGame};
use shannon_core::text::{Language, Message, msg};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum SetItem {
    Level(Box<SavedGame>),
    Puzzle(MakePuzzle),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct MakeSet {
    pub(crate) id: SetId,
    pub(crate) title: String,
    /// Each with the task that was typed for it.
    pub(crate) boards: Vec<(SetItem, String)>,
}

impl Request for MakeSet {
    /// With the boards that the student's side cannot win.
    type Answer = Result<(Set, Vec<usize>), Message>;

    fn answer(self, control: &Control) -> Self::Answer {
        let mut levels = Vec::new();
        for (board, lesson) in self.boards {
            let level = match board {
                SetItem::Level(game) => posed(&game)?,
                SetItem::Puzzle(recipe) => recipe.answer(control)?.level,
            };
            levels.push(Level { lesson, ..level });
        }
        let set = Set::compose(&self.title, levels)?.with_id(Some(self.id));
        let lost = set.lost_boards();
        Ok((set, lost))
    }
}

/// The sets are numbered, and each student gives their own name.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct DealSets {
    pub(crate) pattern: Set,
    pub(crate) numbers: RangeInclusive<usize>,
    pub(crate) named_tasks: NamedTasks,
    pub(crate) seed: u64,
}

impl Request for DealSets {
    /// With a notice for each board that has too few variants.
    type Answer = Result<(Vec<Set>, Vec<Message>), Message>;

    fn answer(self, control: &Control) -> Self::Answer {
        let students = Vec::from_iter(self.numbers.map(|number| number.to_string()));
        let dealt = deal(
            &self.pattern,
            &students,
            self.named_tasks,
            self.seed,
            control,
        )?;
        Ok((dealt.sets, dealt.notices))
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct MarkSubmissions {
    pub(crate) originals: Vec<Set>,
    pub(crate) returns: Vec<Submission>,
}

impl Request for MarkSubmissions {
    type Answer = Result<Vec<Table>, Message>;

    fn answer(self, control: &Control) -> Self::Answer {
        let mut found = tables(&self.originals, &self.returns, control)?;
        found.retain(|table| table.rows.iter().any(Row::is_handed_in));
        Ok(found)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum WriteOut {
    Tasks(Vec<Set>, Language),
    AnswerKey(Vec<Set>, Language),
    Csv(Vec<Table>, MarkSubmissions, Language),
}

impl Request for WriteOut {
    /// With a notice where the file falls short.
    type Answer = Result<(Bytes, Option<Message>), Message>;

    fn answer(self, control: &Control) -> Self::Answer {
        match self {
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
