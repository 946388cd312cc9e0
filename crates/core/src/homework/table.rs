//! Students against boards: one table for each homework among the submissions.

use serde::{Deserialize, Serialize};

use super::set::Set;
use super::submission::Submission;
use super::verdict::{Verdict, verdict};
use crate::cancel::Control;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub title: String,
    /// Whether the teacher's own sets were there to hold the returned boards against.
    pub has_originals: bool,
    /// By name. A student who sent different submissions has a row for each, in the order given.
    pub rows: Vec<Row>,
    /// Whose sets were dealt and have not come back.
    pub awaited: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// The place among the submissions of the one that it marks, whose `game` replays a cell.
    pub source: usize,
    pub player: String,
    /// Whom the set was dealt to; empty where all had the same.
    pub student: String,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub verdict: Verdict,
    /// The student's own word, like `used_undo`.
    pub used_hint: bool,
    pub used_undo: bool,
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
        if !self.awaited.is_empty() {
            notes.push(msg!("table-awaited", students = self.awaited.join(", ")));
        }
        notes.push(msg!("table-honour"));
        let mut cells = self.rows.iter().flat_map(|row| &row.cells);
        if cells.any(|it| it.replies_checked == Some(false)) {
            notes.push(msg!("table-unchecked"));
        }
        if !self.has_originals {
            notes.push(msg!("table-no-originals"));
        }
        notes
    }
}

impl Row {
    pub fn solved(&self) -> usize {
        self.cells
            .iter()
            .filter(|it| it.verdict.is_solved())
            .count()
    }

    /// The player, with the set's owner where that is another name.
    pub fn heading(&self) -> Message {
        if self.student.is_empty() || self.student.to_lowercase() == self.player.to_lowercase() {
            return Message::verbatim(self.player.clone());
        }
        msg!(
            "table-player-with-set",
            player = &*self.player,
            student = &*self.student
        )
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

    pub fn label(self) -> Message {
        let verdict = self.result();
        match (self.used_hint, self.used_undo) {
            (false, false) => verdict,
            (true, false) => msg!("cell-with-hint", verdict = verdict),
            (false, true) => msg!("cell-with-undo", verdict = verdict),
            (true, true) => msg!("cell-with-both", verdict = verdict),
        }
    }
}

/// `originals` are the sets as the teacher gave them out, if they are at hand. A submission that is
/// there twice, as when a chat quotes it, counts once.
pub fn tables(
    originals: &[Set],
    submissions: &[Submission],
    control: &Control,
) -> Result<Vec<Table>, Message> {
    let mut homeworks: Vec<Homework> = Vec::new();
    for set in originals {
        match homeworks.iter_mut().find(|it| it.is_like(set)) {
            Some(homework) => homework.originals.push(set),
            None => homeworks.push(Homework::new(set, vec![set])),
        }
    }
    for (source, submission) in submissions.iter().enumerate() {
        control.report(source as f32 / submissions.len() as f32);
        if submissions[..source].contains(submission) {
            continue;
        }
        let set = submission.set();
        let claims = |it: &Homework| !it.originals.is_empty() && it.sample.title() == set.title();
        let place = (homeworks.iter().position(|it| it.is_like(set)))
            .or_else(|| homeworks.iter().position(claims))
            .unwrap_or(homeworks.len());
        if place == homeworks.len() {
            homeworks.push(Homework::new(set, Vec::new()));
        }
        homeworks[place].mark(source, submission, control);
        if control.is_cancelled() {
            return Err(msg!("review-cancelled"));
        }
    }
    homeworks.retain(|it| !it.rows.is_empty());
    Ok(homeworks.into_iter().map(Homework::into_table).collect())
}

struct Homework<'a> {
    sample: &'a Set,
    originals: Vec<&'a Set>,
    rows: Vec<Row>,
}

impl<'a> Homework<'a> {
    fn new(sample: &'a Set, originals: Vec<&'a Set>) -> Self {
        Self {
            sample,
            originals,
            rows: Vec::new(),
        }
    }

    /// Dealt sets differ by design, so only their title and size can tell that they go together.
    fn is_like(&self, set: &Set) -> bool {
        let are_dealt = !self.sample.student().is_empty() && !set.student().is_empty();
        self.sample.title() == set.title()
            && self.sample.levels().len() == set.levels().len()
            && (are_dealt || self.sample.has_the_boards_of(set))
    }

    fn mark(&mut self, source: usize, submission: &Submission, control: &Control) {
        let set = submission.set();
        let is_as_set = |board: usize| {
            let mut theirs = self
                .originals
                .iter()
                .filter(|it| it.student() == set.student());
            self.originals.is_empty() || theirs.any(|it| it.agrees_on(set, board))
        };
        let cell = |board: usize| Cell {
            verdict: match is_as_set(board) {
                true => verdict(submission, board, control),
                false => Verdict::OtherBoard,
            },
            used_hint: submission.attempt(board).is_some_and(|it| it.used_hint),
            used_undo: submission.attempt(board).is_some_and(|it| it.used_undo),
            replies_checked: submission
                .can_check_replies(board)
                .filter(|_| is_as_set(board)),
        };
        self.rows.push(Row {
            source,
            player: submission.player().to_owned(),
            student: set.student().to_owned(),
            cells: (0..set.levels().len()).map(cell).collect(),
        });
    }

    fn into_table(mut self) -> Table {
        // By code points, ё would come after я.
        (self.rows).sort_by_cached_key(|row| row.player.to_lowercase().replace('ё', "е"));
        let mut awaited: Vec<String> = Vec::new();
        for student in self.originals.iter().map(|it| it.student().to_owned()) {
            let is_back = self.rows.iter().any(|row| row.student == student);
            if !student.is_empty() && !is_back && !awaited.contains(&student) {
                awaited.push(student);
            }
        }
        Table {
            title: self.sample.title().to_owned(),
            has_originals: !self.originals.is_empty(),
            rows: self.rows,
            awaited,
        }
    }
}
