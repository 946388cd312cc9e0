//! A set with all that belongs to it: its students' work, or a teacher's variants and submissions.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{BoardWork, ReceivedWork, Set, Submission, Work};
use crate::level::SavedGame;
use crate::merge::{Latest, Merge, Stamp, keep_greater};
use crate::session::Session;
use crate::text::{Message, person_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Role {
    Student,
    Teacher,
    /// Only submissions have come, so the set is as a student sent it.
    Marker,
}

/// Sets and submissions are stored as their share codes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Assignment {
    version: u32,
    role: Role,
    role_changed: Stamp,
    pub set: Set,
    /// Of everyone who has worked on this device, by name in lower case. The first has none there.
    students: BTreeMap<String, Work>,
    /// The key of the one who is working now.
    student: Latest<String>,
    dealt: Vec<Set>,
    pub received: ReceivedWork,
}

/// Any version of the file.
#[derive(Deserialize)]
struct Stored {
    role: Role,
    #[serde(default)]
    role_changed: Stamp,
    set: Set,
    #[serde(default)]
    students: BTreeMap<String, Work>,
    #[serde(default)]
    student: Latest<String>,
    #[serde(default)]
    dealt: Vec<Set>,
    #[serde(default)]
    received: ReceivedWork,
    /// Up to version 2, the only student's.
    #[serde(default)]
    work: BTreeMap<usize, BoardWork>,
    /// Up to version 2.
    #[serde(default)]
    returns: Vec<Submission>,
}

impl From<Stored> for Assignment {
    fn from(stored: Stored) -> Self {
        let mut assignment = Self {
            role_changed: stored.role_changed,
            students: stored.students,
            student: stored.student,
            received: stored.received,
            ..Self::new(stored.role, stored.set)
        };
        assignment.add_dealt(stored.dealt);
        if !stored.work.is_empty() {
            assignment.work_mut().boards = stored.work;
        }
        for submission in stored.returns {
            assignment.received.add(submission);
        }
        assignment
    }
}

impl Assignment {
    pub(crate) const VERSION: u32 = 3;

    pub fn new(role: Role, set: Set) -> Self {
        Self {
            version: Self::VERSION,
            role,
            role_changed: Stamp::default(),
            set,
            students: BTreeMap::new(),
            student: Latest::default(),
            dealt: Vec::new(),
            received: ReceivedWork::default(),
        }
    }

    pub fn role(&self) -> Role {
        self.role
    }

    /// A marker's stays one, since its set is not known to be the teacher's.
    pub fn set_teaching(&mut self, is_teacher: bool) {
        let role = if is_teacher {
            Role::Teacher
        } else {
            Role::Student
        };
        if self.role != Role::Marker && self.role != role {
            (self.role, self.role_changed) = (role, self.role_changed.next());
        }
    }

    /// The same for all copies of this record, on every device and after every change.
    pub fn identity(&self) -> String {
        let sort = if self.role == Role::Marker {
            "marks"
        } else {
            "set"
        };
        format!("{sort}-{:08x}", self.set.fingerprint())
    }

    /// In the order of their numbers, or else of their students' names.
    pub fn dealt(&self) -> &[Set] {
        &self.dealt
    }

    pub fn add_dealt(&mut self, sets: impl IntoIterator<Item = Set>) {
        let place = |it: &Set| (it.student().parse::<u16>().ok(), it.student().to_owned());
        self.dealt.extend(sets);
        self.dealt.sort_by(|one, other| {
            (place(one).cmp(&place(other))).then_with(|| one.share_code().cmp(&other.share_code()))
        });
        self.dealt.dedup_by(|one, other| one.is_same_as(other));
    }

    /// As they were given out, to hold the submissions against.
    pub fn originals(&self) -> Vec<Set> {
        match self.role {
            Role::Teacher => self.dealt.iter().chain([&self.set]).cloned().collect(),
            Role::Student | Role::Marker => Vec::new(),
        }
    }

    /// Of the student who is working now. It is empty until they give one.
    pub fn student_name(&self) -> &str {
        self.students.get(&*self.student).map_or("", |it| &it.name)
    }

    /// Each other student on this device, as a key for [`Self::resume_student`] and a name.
    pub fn other_students(&self) -> impl Iterator<Item = (&str, &str)> {
        let others = self
            .students
            .iter()
            .filter(|(key, _)| **key != *self.student);
        others.map(|(key, work)| (key.as_str(), work.name.as_str()))
    }

    pub fn name_student(&mut self, name: String) {
        self.work_mut().name.set(name);
    }

    pub fn resume_student(&mut self, key: String) {
        self.student.set(key);
    }

    /// A new name starts afresh, and a known one gets its own work back.
    pub fn change_student(&mut self, name: &str) -> Result<(), Message> {
        let name = person_name(name)?;
        let key = name.to_lowercase();
        let known = self
            .students
            .iter()
            .find(|(_, it)| it.name.to_lowercase() == key);
        self.student.set(known.map_or(key, |(key, _)| key.clone()));
        self.name_student(name);
        Ok(())
    }

    fn work_mut(&mut self) -> &mut Work {
        self.students.entry(self.student.to_string()).or_default()
    }

    pub fn work(&self, board: usize) -> BoardWork {
        let work = self.students.get(&*self.student);
        (work.and_then(|it| it.boards.get(&board)).cloned()).unwrap_or_default()
    }

    fn unsolved(&self) -> impl Iterator<Item = usize> {
        (0..self.set.levels().len()).filter(|&board| !self.work(board).is_solved)
    }

    pub fn solved(&self) -> usize {
        self.set.levels().len() - self.unsolved().count()
    }

    /// The first board from this one on that is not solved.
    pub fn unsolved_from(&self, first: usize) -> Option<usize> {
        self.unsolved().find(|&board| board >= first)
    }

    /// A game on other terms, as with the sides swapped, is no try at the board.
    pub fn note(&mut self, board: usize, session: &Session) {
        let is_as_set = self.set.levels().get(board).is_some_and(|level| {
            let (side, opponent) = self.set.terms(board);
            let has_its_seats = session.record().seats == Session::against(side, opponent);
            level.start.is_same_game(&session.level().start)
                && (level.goal.is_some() || has_its_seats)
        });
        if is_as_set {
            self.work_mut()
                .boards
                .entry(board)
                .or_default()
                .note(session);
        }
    }

    /// The winning moves of `shown` have been seen, from after its first `from` moves. That is a
    /// hint on each unsolved board that starts or stands there. False where there is none.
    pub fn note_revealed(&mut self, shown: &Session, from: usize) -> bool {
        let is_spoilt = |&board: &usize| {
            let (level, work) = (&self.set.levels()[board], self.work(board));
            let games = [SavedGame::from(level.clone())]
                .into_iter()
                .chain(work.open_game());
            let mut sessions = games.map(|game| Session::resume(game, 0));
            !work.used_hint && sessions.any(|open| shown.spoils(&open, from))
        };
        let is_its_board = |&board: &usize| shown.starts_like(&self.set.levels()[board]);
        let spoilt = Vec::from_iter(self.unsolved().filter(is_its_board).filter(is_spoilt));
        self.note_hints(&spoilt);
        !spoilt.is_empty()
    }

    /// So that saying that you are the teacher is no way to a clean record.
    pub fn note_answer_key(&mut self) {
        self.note_hints(&Vec::from_iter(self.unsolved()));
    }

    fn note_hints(&mut self, boards: &[usize]) {
        for &board in boards {
            self.work_mut().boards.entry(board).or_default().used_hint = true;
        }
    }

    /// `date` is in seconds since 1970.
    pub fn hand_in(&self, player: &str, date: u64) -> Result<Submission, Message> {
        let mut submission = Submission::new(player, self.set.clone())?;
        submission.date = Some(date);
        for board in 0..self.set.levels().len() {
            if let Some(attempt) = self.work(board).attempt() {
                submission.record(board, attempt)?;
            }
        }
        Ok(submission)
    }
}

/// For two of one [identity](Assignment::identity).
impl Merge for Assignment {
    fn merge(&mut self, other: &Self) {
        (self.role_changed, self.role) =
            (self.role_changed, self.role).max((other.role_changed, other.role));
        if self.set != other.set {
            keep_greater(&mut self.set, &other.set, Set::share_code);
        }
        Merge::merge(&mut self.students, &other.students);
        self.student.merge(&other.student);
        if self.dealt != other.dealt {
            self.add_dealt(other.dealt.iter().cloned());
        }
        self.received.merge(&other.received);
    }
}
