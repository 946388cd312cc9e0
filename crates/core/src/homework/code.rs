//! The bytes of a set and of a submission. Each board is packed as a game of its own.

use super::submission::FIRST_OPPONENT_VERSION;
use super::{Answer, Attempt, Set, Submission, posed};
use crate::encoding::packer::Packer;
use crate::encoding::unpacker::Unpacker;
use crate::games::switching::EdgeId;
use crate::games::switching::solver::Class;
use crate::level::code::damaged;
use crate::level::{FileError, Level, SavedGame};

/// The sorts of attempt. The order of these and of the classes is part of the format.
const NONE: u8 = 0;
const MOVES: u8 = 1;
const TREE: u8 = 2;
const WINNER: u8 = 3;
const EDGE: u8 = 4;
const CLASSES: [Class; 3] = [Class::Red, Class::First, Class::Green];

pub(crate) fn pack_set(out: &mut Packer, set: &Set) {
    out.text(set.title());
    out.text(set.student());
    out.list(set.levels(), |out, level| {
        out.game(&level.clone().into());
        out.text(&level.lesson);
    });
}

pub(crate) fn unpack_set(input: &mut Unpacker) -> Result<Set, FileError> {
    let (title, student, count) = heading(input)?;
    let mut levels = Vec::new();
    for _ in 0..count {
        let level = posed(&input.game()?)?;
        let lesson = input.text().ok_or_else(damaged)?;
        levels.push(Level { lesson, ..level });
    }
    Ok(Set::new(&title, &student, levels)?)
}

/// The tasks stay behind: the teacher has them, and they would double the code.
pub(crate) fn pack_submission(out: &mut Packer, submission: &Submission) {
    let set = submission.set();
    out.text(submission.player());
    out.text(set.title());
    out.text(set.student());
    out.list(0..set.levels().len(), |out, board| {
        out.game(&submission.game(board));
        match submission.attempt(board) {
            Some(attempt) => pack_attempt(out, attempt),
            None => out.number(NONE),
        }
    });
}

fn pack_attempt(out: &mut Packer, attempt: &Attempt) {
    match &attempt.answer {
        Answer::Moves(_) => out.number(MOVES),
        Answer::Tree(edges) => {
            out.number(TREE);
            out.list(edges.iter().map(|it| it.number()), Packer::number);
        }
        Answer::Winner(class) => {
            out.number(WINNER);
            out.choice(&CLASSES, *class);
        }
        Answer::Edge([from, to]) => {
            out.number(EDGE);
            out.number(*from);
            out.number(*to);
        }
    }
    out.number(u8::from(attempt.used_hint) + 2 * u8::from(attempt.used_undo));
    out.number(attempt.opponent_version);
}

/// In the older kind of submission, an attempt names no version of the opponent.
pub(crate) fn unpack_submission(
    input: &mut Unpacker,
    has_versions: bool,
) -> Result<Submission, FileError> {
    let player = input.text().ok_or_else(damaged)?;
    let (title, student, count) = heading(input)?;
    let (mut levels, mut attempts) = (Vec::new(), Vec::new());
    for board in 0..count {
        let game = input.game()?;
        let sort = input.number().ok_or_else(damaged)?;
        if sort != NONE {
            let mut attempt = attempt(input, sort, &game).ok_or_else(damaged)?;
            if has_versions {
                attempt.opponent_version = input.number().ok_or_else(damaged)?;
            }
            attempts.push((board, attempt));
        }
        levels.push(game.level);
    }
    let mut submission = Submission::new(&player, Set::new(&title, &student, levels)?)?;
    for (board, attempt) in attempts {
        submission.record(board, attempt)?;
    }
    Ok(submission)
}

fn attempt(input: &mut Unpacker, sort: u8, game: &SavedGame) -> Option<Attempt> {
    let answer = match sort {
        MOVES => Answer::Moves(game.moves.clone()),
        TREE => Answer::Tree(input.list(|it| EdgeId::from_number(it.number()?))?),
        WINNER => Answer::Winner(input.choice(&CLASSES)?),
        EDGE => Answer::Edge([input.number()?, input.number()?]),
        _ => return None,
    };
    let help = input.number().filter(|&it: &u8| it < 4)?;
    Some(Attempt {
        answer,
        used_hint: help & 1 != 0,
        used_undo: help & 2 != 0,
        opponent_version: FIRST_OPPONENT_VERSION,
    })
}

/// A set's title, its student and its number of boards.
fn heading(input: &mut Unpacker) -> Result<(String, String, usize), FileError> {
    let title = input.text().ok_or_else(damaged)?;
    let student = input.text().ok_or_else(damaged)?;
    let count = input.number().ok_or_else(damaged)?;
    Set::check_size(count)?;
    Ok((title, student, count))
}
