//! Making a set, dealing it, and marking what comes back.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::MakePuzzle;
use super::Request;
use crate::cancel::Control;
use crate::homework::{NamedTasks, Row, Set, SetId, Submission, Table, deal, posed, tables};
use crate::level::{Level, SavedGame};
use crate::text::Message;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum SetItem {
    Level(Box<SavedGame>),
    Puzzle(MakePuzzle),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MakeSet {
    pub id: SetId,
    pub title: String,
    /// Each with the task that was typed for it.
    pub boards: Vec<(SetItem, String)>,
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
pub struct DealSets {
    pub pattern: Set,
    pub numbers: RangeInclusive<usize>,
    pub named_tasks: NamedTasks,
    pub seed: u64,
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
pub struct MarkSubmissions {
    pub originals: Vec<Set>,
    pub returns: Vec<Submission>,
}

impl Request for MarkSubmissions {
    type Answer = Result<Vec<Table>, Message>;

    fn answer(self, control: &Control) -> Self::Answer {
        let mut found = tables(&self.originals, &self.returns, control)?;
        found.retain(|table| table.rows.iter().any(Row::is_handed_in));
        Ok(found)
    }
}
