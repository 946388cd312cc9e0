//! Sorts submissions into one table for each homework, and marks them.

use super::{Cell, Row, Set, Source, Submission, Table, Verdict, homeworks, verdict};
use crate::cancel::Control;
use crate::text::{Message, msg};

/// `originals` are the sets as the teacher gave them out. Where there are any, only work on them is
/// marked. A submission that is there twice, as when a chat quotes it, counts once.
pub fn tables(
    originals: &[Set],
    submissions: &[Submission],
    control: &Control,
) -> Result<Vec<Table>, Message> {
    let given = homeworks(originals).into_iter();
    let mut all = Vec::from_iter(given.map(|sets| Homework::new(sets, true)));
    for (index, submission) in submissions.iter().enumerate() {
        control.report(index as f32 / submissions.len() as f32);
        if submissions[..index]
            .iter()
            .any(|it| it.is_same_as(submission))
        {
            continue;
        }
        let set = submission.set();
        let place = place_of(set, &all).unwrap_or(all.len());
        if place == all.len() {
            all.push(Homework::new(Vec::new(), false));
        }
        let homework = &mut all[place];
        if !homework.is_teachers {
            homework.sets.push(set.clone());
        }
        let is_known = homework.is_teachers || originals.is_empty();
        let original = homework.set_of(set.student()).filter(|_| is_known);
        let row = marked(index, submission, original, control);
        homework.rows.push(row);
        if control.is_cancelled() {
            return Err(msg!("review-cancelled"));
        }
    }
    let tables = all.into_iter().map(|it| it.into_table(originals));
    Ok(tables.filter(|it| !it.rows.is_empty()).collect())
}

struct Homework {
    /// One or more: the teacher's, or else those that the students sent.
    sets: Vec<Set>,
    is_teachers: bool,
    rows: Vec<Row>,
}

/// The homework that has this very set, or else one that it claims to be part of.
fn place_of(set: &Set, all: &[Homework]) -> Option<usize> {
    let has_it = |it: &Homework| it.sets.iter().any(|it| it.is_same_as(set));
    let takes_it = |it: &Homework| match it.is_teachers {
        true => set.is_named_like(&it.sets[0]),
        false => set.goes_with(&it.sets),
    };
    (all.iter().position(has_it)).or_else(|| all.iter().position(takes_it))
}

fn marked(index: usize, submission: &Submission, original: Option<&Set>, control: &Control) -> Row {
    let set = submission.set();
    let cell = |board: usize| {
        let (verdict, replies_checked) = match original {
            None => (Verdict::NotMarked, None),
            Some(original) if !original.agrees_on(set, board) => (Verdict::OtherBoard, None),
            Some(_) => (
                verdict(submission, board, control),
                submission.can_check_replies(board),
            ),
        };
        Cell {
            verdict,
            help: submission.attempt(board).map(|it| it.help),
            replies_checked,
        }
    };
    Row {
        source: Source::Submission(index),
        player: submission.player().to_owned(),
        student: set.student().to_owned(),
        hand_in: [1, 1],
        date: submission.date,
        cells: (0..set.levels().len()).map(cell).collect(),
    }
}

fn awaited(index: usize, set: &Set) -> Row {
    let cell = Cell {
        verdict: Verdict::NotHandedIn,
        help: None,
        replies_checked: None,
    };
    Row {
        source: Source::Original(index),
        player: set.student().to_owned(),
        student: set.student().to_owned(),
        hand_in: [0, 0],
        date: None,
        cells: vec![cell; set.levels().len()],
    }
}

impl Homework {
    fn new(sets: Vec<Set>, is_teachers: bool) -> Self {
        Self {
            sets,
            is_teachers,
            rows: Vec::new(),
        }
    }

    fn set_of(&self, student: &str) -> Option<&Set> {
        self.sets.iter().find(|it| it.student() == student)
    }

    fn into_table(mut self, originals: &[Set]) -> Table {
        // By code points, ё would come after я.
        let name = |row: &Row| row.player.to_lowercase().replace('ё', "е");
        self.rows.sort_by_cached_key(|row| (name(row), row.date));
        for rows in self
            .rows
            .chunk_by_mut(|one, other| name(one) == name(other))
        {
            let count = rows.len();
            for (number, row) in (1..).zip(rows) {
                row.hand_in = [number, count];
            }
        }
        for set in self.sets.iter().filter(|it| !it.student().is_empty()) {
            let is_back = self.rows.iter().any(|row| row.student == set.student());
            if !is_back && let Some(index) = originals.iter().position(|it| it == set) {
                self.rows.push(awaited(index, set));
            }
        }
        Table {
            id: self.sets[0].id(),
            title: self.sets[0].title().to_owned(),
            has_originals: self.is_teachers,
            rows: self.rows,
        }
    }
}
