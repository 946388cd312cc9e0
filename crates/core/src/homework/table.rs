//! Students against boards, for one homework.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Help, SetId, Verdict};
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub id: Option<SetId>,
    pub title: String,
    /// Whether the teacher's own sets were there to hold the returned boards against.
    pub has_originals: bool,
    /// By name and then by date, with those who have not handed in at the end.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub source: Source,
    pub player: String,
    /// Whom the set was dealt to; empty where all had the same.
    pub student: String,
    /// Its number among the submissions under this name, from 1, and how many those are.
    pub hand_in: [usize; 2],
    /// In seconds since 1970.
    pub date: Option<u64>,
    pub cells: Vec<Cell>,
}

/// A place in one of the lists that the table was made of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Submission(usize),
    /// A set that was dealt and has not come back.
    Original(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub verdict: Verdict,
    /// `None` for a board that was not touched.
    pub help: Option<Help>,
    /// False for a game against another version of the opponent, and `None` where none was marked.
    pub replies_checked: Option<bool>,
}

impl Table {
    pub fn board_count(&self) -> usize {
        self.rows.iter().map(|it| it.cells.len()).max().unwrap_or(0)
    }

    /// What to read under it: doubts, who is missing, and what is taken on trust.
    pub fn notes(&self) -> Vec<Message> {
        let mut notes = Vec::new();
        for row in &self.rows {
            for (board, cell) in (1_usize..).zip(&row.cells) {
                let doubt = cell.verdict.doubt();
                notes.extend(doubt.map(|it| it.with("player", &*row.player).with("board", board)));
            }
        }
        let about = |key, is_meant: fn(&Row) -> bool| {
            let rows = self.rows.iter().filter(|it| is_meant(it));
            let mut names = Vec::from_iter(rows.map(|it| &*it.player));
            names.dedup();
            (!names.is_empty()).then(|| msg!(key, students = names.join(", ")))
        };
        notes.extend(about("table-needs-list", |it| {
            it.is_unmarked() && !it.student.is_empty()
        }));
        notes.extend(about("table-needs-set", |it| {
            it.is_unmarked() && it.student.is_empty()
        }));
        notes.extend(about("table-awaited", |it| !it.is_handed_in()));
        notes.extend(about("table-uncounted", |row| {
            (row.cells.iter()).any(|it| it.help.is_some_and(|help| help.tries.is_none()))
        }));
        if self.is_marked() {
            notes.push(msg!("table-honour"));
        }
        let mut cells = self.rows.iter().flat_map(|row| &row.cells);
        if cells.any(|it| it.replies_checked == Some(false)) {
            notes.push(msg!("table-unchecked"));
        }
        if self.is_marked() && !self.has_originals {
            notes.push(msg!("table-no-originals"));
        }
        notes
    }

    /// Whether any work in it has been given a mark.
    pub fn is_marked(&self) -> bool {
        (self.rows.iter()).any(|it| it.is_handed_in() && !it.is_unmarked())
    }
}

impl Row {
    pub fn is_handed_in(&self) -> bool {
        matches!(self.source, Source::Submission(_))
    }

    pub(super) fn is_unmarked(&self) -> bool {
        self.cells.iter().any(|it| it.verdict == Verdict::NotMarked)
    }

    pub fn solved(&self) -> usize {
        let cells = self.cells.iter();
        cells.filter(|it| it.verdict.is_solved()).count()
    }

    /// The player, with the set's owner where that is another name, and the order of hand-ins.
    pub fn heading(&self) -> Message {
        let mut heading = Message::verbatim(self.player.clone());
        if !self.student.is_empty() && self.student.to_lowercase() != self.player.to_lowercase() {
            heading = msg!(
                "table-player-with-set",
                player = heading,
                student = &*self.student
            );
        }
        match self.hand_in {
            [_, ..=1] => heading,
            [number, count] => msg!(
                "table-hand-in",
                player = heading,
                number = number,
                count = count
            ),
        }
    }

    /// As `2027-01-10T09:30:00Z`.
    pub fn date_in_utc(&self) -> Option<String> {
        let moment = Timestamp::from_second(self.date?.try_into().ok()?).ok()?;
        Some(moment.to_string())
    }
}

impl Cell {
    /// The verdict, with a star where the replies are unchecked. A note under the table explains it.
    pub fn result(self) -> Message {
        match self.replies_checked {
            Some(false) => msg!("cell-unchecked", verdict = self.verdict.label()),
            Some(true) | None => self.verdict.label(),
        }
    }

    /// What the verdict does not say already.
    pub fn help_words(self) -> Vec<Message> {
        let mut help = self.help.unwrap_or_default();
        help.gave_up &= self.verdict != Verdict::GaveUp;
        help.words()
    }

    pub fn label(self) -> Message {
        let join = |list, next| msg!("help-list", list = list, next = next);
        match self.help_words().into_iter().reduce(join) {
            Some(help) => msg!("cell-with-help", verdict = self.result(), help = help),
            None => self.result(),
        }
    }
}
