//! A set with all that belongs to it: a student's work, or a teacher's deals and submissions.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::submission::{FIRST_OPPONENT_VERSION, MIXED_OPPONENT_VERSIONS};
use super::{Answer, Attempt, OPPONENT_VERSION, Set, Submission};
use crate::games::Move;
use crate::level::SavedGame;
use crate::level::goal::Goal;
use crate::session::{self, Ruling, Session};
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Student,
    Teacher,
    /// Only submissions have come, so the set is as a student sent it.
    Marker,
}

/// Sets and submissions are stored as their share codes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    #[serde(skip_deserializing, default = "Assignment::version")]
    version: u32,
    pub role: Role,
    pub set: Set,
    #[serde(default)]
    work: BTreeMap<usize, BoardWork>,
    #[serde(default)]
    pub dealt: Vec<Set>,
    #[serde(default)]
    pub returns: Vec<Submission>,
}

/// What has been done on one board. Help stays on the record through every later try.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BoardWork {
    /// The level file of the try that is under way.
    open_game: Option<String>,
    answer: Option<Answer>,
    used_hint: bool,
    used_undo: bool,
    pub has_failed: bool,
    pub is_solved: bool,
    /// The one that made every reply in the open game and in the answer.
    #[serde(default = "first_opponent_version")]
    opponent_version: u32,
}

fn first_opponent_version() -> u32 {
    FIRST_OPPONENT_VERSION
}

impl BoardWork {
    pub fn open_game(&self) -> Option<SavedGame> {
        SavedGame::from_ron(self.open_game.as_ref()?).ok()
    }
}

impl Assignment {
    /// Version 1 names no versions of the opponent.
    pub(crate) const VERSION: u32 = 2;

    fn version() -> u32 {
        Self::VERSION
    }

    pub fn new(role: Role, set: Set) -> Self {
        Self {
            version: Self::VERSION,
            role,
            set,
            work: BTreeMap::new(),
            dealt: Vec::new(),
            returns: Vec::new(),
        }
    }

    pub fn work(&self, board: usize) -> BoardWork {
        self.work.get(&board).cloned().unwrap_or_default()
    }

    pub fn solved(&self) -> usize {
        self.work.values().filter(|work| work.is_solved).count()
    }

    /// The first board from this one on that is not solved.
    pub fn unsolved_from(&self, first: usize) -> Option<usize> {
        (first..self.set.levels().len()).find(|&board| !self.work(board).is_solved)
    }

    /// As they were given out, to hold the submissions against.
    pub fn originals(&self) -> Vec<Set> {
        match self.role {
            Role::Teacher => self.dealt.iter().chain([&self.set]).cloned().collect(),
            Role::Student | Role::Marker => Vec::new(),
        }
    }

    /// The first try that succeeds is the one that is handed in.
    pub fn note(&mut self, board: usize, session: &Session) {
        let work = self.work.entry(board).or_default();
        let has_moves = |game: SavedGame| !game.moves.is_empty() || !game.redo.is_empty();
        if work.answer.is_none() && !work.open_game().is_some_and(has_moves) {
            work.opponent_version = OPPONENT_VERSION;
        }
        if work.is_solved {
            return;
        }
        let answer = answer_of(session);
        let is_new_answer = answer.is_some() && answer != work.answer;
        if is_new_answer && work.opponent_version != OPPONENT_VERSION {
            work.opponent_version = MIXED_OPPONENT_VERSIONS;
        }
        work.used_hint |= session.record().used_hint || session.ruling() == Some(Ruling::GivenUp);
        // To start again after failing is to take it all back.
        let is_another_try = work.has_failed && is_new_answer;
        work.used_undo |= session.record().used_undo || is_another_try;
        work.is_solved = matches!(answer, Some(Answer::Tree(_)))
            || session
                .ruling()
                .map_or(session.stars().is_some(), Ruling::is_right);
        work.has_failed |= session.is_finished() && !work.is_solved;
        work.answer = answer.or(work.answer.take());
        let is_open = !session.is_finished() && !work.is_solved;
        work.open_game = is_open.then(|| session.saved().to_ron());
    }

    pub fn hand_in(&self, player: &str) -> Result<Submission, Message> {
        let mut submission = Submission::new(player, self.set.clone())?;
        for (&board, work) in self.work.range(..self.set.levels().len()) {
            if let Some(answer) = work.answer.clone() {
                let attempt = Attempt {
                    answer,
                    used_hint: work.used_hint,
                    used_undo: work.used_undo,
                    opponent_version: work.opponent_version,
                };
                submission.record(board, attempt)?;
            }
        }
        Ok(submission)
    }
}

/// The student's own. One that was shown to them is none.
fn answer_of(session: &Session) -> Option<Answer> {
    if session.question().is_some() || session.ruling() == Some(Ruling::GivenUp) {
        return None;
    }
    match (session.goal(), session.last_answer()) {
        (Some(Goal::TwoTrees), _) => Some(Answer::Tree(session.blue_tree())),
        (_, Some(session::Answer::Move(edge))) => Some(Answer::Moves(vec![Move::Edge(edge)])),
        (_, Some(session::Answer::Class(class))) => Some(Answer::Winner(class)),
        (_, Some(session::Answer::Edge(ends))) => Some(Answer::Edge(ends)),
        (_, None) => {
            let has_begun = session.last_human_move().is_some() || session.is_finished();
            has_begun.then(|| Answer::Moves(session.moves().to_vec()))
        }
    }
}
