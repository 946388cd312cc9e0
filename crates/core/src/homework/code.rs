//! The bytes of a set and of a submission.

use super::board_code::{self, pack_edges, unpack_edges};
use super::submission::FIRST_OPPONENT_VERSION;
use super::{Answer, Attempt, Help, Set, SetId, Submission, posed};
use crate::encoding::packer::Packer;
use crate::encoding::unpacker::Unpacker;
use crate::games::Side;
use crate::games::switching::solver::Class;
use crate::level::code::damaged;
use crate::level::{FileError, Level, SavedGame};

/// The sorts of attempt. The order of these and of the classes is part of the format.
const NONE: u8 = 0;
const MOVES: u8 = 1;
const TREE: u8 = 2;
const WINNER: u8 = 3;
const EDGE: u8 = 4;
const NO_ANSWER: u8 = 5;
const RING: u8 = 6;
const SIDE: u8 = 7;
const CLASSES: [Class; 3] = [Class::Red, Class::First, Class::Green];

/// Each adds to the one before. Only the last is written.
#[derive(Clone, Copy)]
pub(crate) enum Layout {
    First,
    /// An attempt names the version of its opponent.
    WithVersions,
    /// Sets have ids, submissions have dates and tries, and shipped boards go by name.
    WithIds,
}

pub(crate) fn pack_set(out: &mut Packer, set: &Set) {
    pack_heading(out, set);
    let mut earlier_task = "";
    for level in set.levels() {
        board_code::pack(out, &level.clone().into());
        // One task is often given for all the boards.
        let new_task = Some(&*level.lesson).filter(|&it| it != earlier_task);
        out.list(new_task, Packer::text);
        earlier_task = &level.lesson;
    }
}

pub(crate) fn unpack_set(input: &mut Unpacker, layout: Layout) -> Result<Set, FileError> {
    let heading = Heading::unpack(input, layout)?;
    let (mut levels, mut task) = (Vec::new(), String::new());
    for _ in 0..heading.boards {
        let level = posed(&unpack_board(input, layout)?)?;
        task = match layout {
            Layout::WithIds => input
                .list(Unpacker::text)
                .map(|mut it| it.pop().unwrap_or(task)),
            Layout::First | Layout::WithVersions => input.text(),
        }
        .ok_or_else(damaged)?;
        levels.push(Level {
            lesson: task.clone(),
            ..level
        });
    }
    heading.into_set(levels)
}

/// The tasks stay behind: the teacher has them, and they would double the code.
pub(crate) fn pack_submission(out: &mut Packer, submission: &Submission) {
    out.text(submission.player());
    out.list(submission.date, Packer::number);
    pack_heading(out, submission.set());
    for board in 0..submission.set().levels().len() {
        board_code::pack(out, &submission.game(board));
        match submission.attempt(board) {
            Some(attempt) => pack_attempt(out, attempt),
            None => out.number(NONE),
        }
    }
}

pub(crate) fn unpack_submission(
    input: &mut Unpacker,
    layout: Layout,
) -> Result<Submission, FileError> {
    let player = input.text().ok_or_else(damaged)?;
    let date = added_number(input, layout).ok_or_else(damaged)?;
    let heading = Heading::unpack(input, layout)?;
    let (mut levels, mut attempts) = (Vec::new(), Vec::new());
    for board in 0..heading.boards {
        let game = unpack_board(input, layout)?;
        let sort = input.number().ok_or_else(damaged)?;
        if sort != NONE {
            let attempt = unpack_attempt(input, sort, &game, layout).ok_or_else(damaged)?;
            attempts.push((board, attempt));
        }
        levels.push(game.level);
    }
    let mut submission = Submission::new(&player, heading.into_set(levels)?)?;
    submission.date = date;
    for (board, attempt) in attempts {
        submission.record(board, attempt)?;
    }
    Ok(submission)
}

fn pack_attempt(out: &mut Packer, attempt: &Attempt) {
    match &attempt.answer {
        None => out.number(NO_ANSWER),
        Some(Answer::Moves(_)) => out.number(MOVES),
        Some(Answer::Tree(edges)) => {
            out.number(TREE);
            pack_edges(out, edges.iter().copied());
        }
        Some(Answer::Winner(class)) => {
            out.number(WINNER);
            out.choice(&CLASSES, *class);
        }
        Some(Answer::Side(side, _)) => {
            out.number(SIDE);
            out.choice(&Side::BOTH, *side);
        }
        Some(Answer::Edge([from, to])) => {
            out.number(EDGE);
            out.number(*from);
            out.number(*to);
        }
        Some(Answer::Ring(vertices)) => {
            out.number(RING);
            out.list(vertices.iter().copied(), Packer::number);
        }
    }
    let help = attempt.help;
    let [hint, undo, gave_up] = [help.used_hint, help.used_undo, help.gave_up].map(u8::from);
    out.number(hint | undo << 1 | gave_up << 2);
    out.number(attempt.opponent_version);
    out.list(help.tries, Packer::number);
}

fn unpack_attempt(
    input: &mut Unpacker,
    sort: u8,
    game: &SavedGame,
    layout: Layout,
) -> Option<Attempt> {
    let answer = match sort {
        NO_ANSWER => None,
        MOVES => Some(Answer::Moves(game.moves.clone())),
        TREE => Some(Answer::Tree(unpack_edges(input)?)),
        WINNER => Some(Answer::Winner(input.choice(&CLASSES)?)),
        SIDE => Some(Answer::Side(input.choice(&Side::BOTH)?, game.moves.clone())),
        EDGE => Some(Answer::Edge([input.number()?, input.number()?])),
        RING => Some(Answer::Ring(input.list(Unpacker::number)?)),
        _ => return None,
    };
    let flags = input.number().filter(|&it: &u8| it < 8)?;
    let opponent_version = match layout {
        Layout::First => FIRST_OPPONENT_VERSION,
        Layout::WithVersions | Layout::WithIds => input.number()?,
    };
    let help = Help {
        tries: added_number(input, layout)?,
        used_hint: flags & 1 != 0,
        used_undo: flags & 2 != 0,
        gave_up: flags & 4 != 0,
    };
    Some(Attempt {
        answer,
        help,
        opponent_version,
    })
}

fn unpack_board(input: &mut Unpacker, layout: Layout) -> Result<SavedGame, FileError> {
    match layout {
        Layout::WithIds => board_code::unpack(input),
        Layout::First | Layout::WithVersions => input.game(),
    }
}

/// A number that only the last layout has, as a list of one or none.
fn added_number<T: TryFrom<u64>>(input: &mut Unpacker, layout: Layout) -> Option<Option<T>> {
    match layout {
        Layout::WithIds => Some(input.list(Unpacker::number)?.pop()),
        Layout::First | Layout::WithVersions => Some(None),
    }
}

fn pack_heading(out: &mut Packer, set: &Set) {
    out.list(set.id().map(|it| it.0), Packer::number);
    out.text(set.title());
    out.text(set.student());
    out.number(set.levels().len() as u64);
}

struct Heading {
    id: Option<SetId>,
    title: String,
    student: String,
    boards: usize,
}

impl Heading {
    fn unpack(input: &mut Unpacker, layout: Layout) -> Result<Self, FileError> {
        let heading = Self {
            id: added_number(input, layout).ok_or_else(damaged)?.map(SetId),
            title: input.text().ok_or_else(damaged)?,
            student: input.text().ok_or_else(damaged)?,
            boards: input.number().ok_or_else(damaged)?,
        };
        Set::check_size(heading.boards)?;
        Ok(heading)
    }

    fn into_set(self, levels: Vec<Level>) -> Result<Set, FileError> {
        Ok(Set::new(&self.title, &self.student, levels)?.with_id(self.id))
    }
}
