//! Marks one board of a submission, by playing it through or solving it again.

use serde::{Deserialize, Serialize};

use super::submission::{Answer, Submission};
use crate::cancel::Control;
use crate::games;
use crate::games::switching::solver::{class, winners_along};
use crate::games::switching::{EdgeId, Position, as_edges};
use crate::games::{Move, Outcome, Rules, Side};
use crate::level::Level;
use crate::puzzles::{judge_ring, right_edges};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    NotHandedIn,
    NotTried,
    /// The student was shown the answer, and never gave one.
    GaveUp,
    Unfinished,
    Won,
    /// Where no more could be had.
    HeldDraw,
    /// Where the student could have won.
    Drawn,
    Lost,
    Right,
    Wrong,
    /// The move of this number, from 1, is not the one that the computer makes.
    FalseReply(usize),
    /// The teacher's set has no such board.
    OtherBoard,
    /// The set is not among the teacher's, so nobody knows what was asked.
    NotMarked,
}

impl Verdict {
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Won | Self::HeldDraw | Self::Right)
    }

    /// As JSON and CSV spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::NotHandedIn => "not-handed-in",
            Self::NotTried => "not-tried",
            Self::GaveUp => "gave-up",
            Self::Unfinished => "unfinished",
            Self::Won => "won",
            Self::HeldDraw => "held-draw",
            Self::Drawn => "drawn",
            Self::Lost => "lost",
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::FalseReply(_) => "false-reply",
            Self::OtherBoard => "other-board",
            Self::NotMarked => "not-marked",
        }
    }

    /// A word or two for a cell.
    pub fn label(self) -> Message {
        msg!(format!("mark-cell-{}", self.name()))
    }

    /// Why it does not count, where that needs saying.
    pub fn doubt(self) -> Option<Message> {
        match self {
            Self::FalseReply(number) => Some(msg!("doubt-false-reply", number = number)),
            Self::OtherBoard => Some(msg!("doubt-other-board")),
            _ => None,
        }
    }

    fn of_puzzle(is_right: bool) -> Self {
        if is_right { Self::Right } else { Self::Wrong }
    }
}

/// It means nothing if the work was cancelled.
pub fn verdict(submission: &Submission, board: usize, control: &Control) -> Verdict {
    let Some(attempt) = submission.attempt(board) else {
        return Verdict::NotTried;
    };
    let level = &submission.set().levels()[board];
    match (level.goal.and(level.start.switching()), &attempt.answer) {
        (_, None) if attempt.help.gave_up => Verdict::GaveUp,
        (_, None) => Verdict::Unfinished,
        (Some(position), Some(answer)) => of_puzzle(level, position, answer),
        (None, Some(Answer::Moves(moves))) => of_game(submission, board, moves, control),
        (None, Some(_)) => Verdict::Wrong,
    }
}

fn of_game(submission: &Submission, board: usize, moves: &[Move], control: &Control) -> Verdict {
    let set = submission.set();
    let is_trusted = submission.can_check_replies(board) == Some(false);
    let (start, (side, _)) = (&set.levels()[board].start, set.terms(board));
    let mut state = start.clone();
    // Moves after the result, as in play to the last edge, change nothing.
    for (index, &choice) in moves.iter().enumerate() {
        if state.outcome().is_some() {
            break;
        }
        let is_true = is_trusted
            || state.to_move() == side
            || set.reply(board, &state, &moves[..index], control) == Some(choice);
        if !is_true || state.play(choice).is_err() {
            return Verdict::FalseReply(index + 1);
        }
    }
    match state.outcome() {
        None => Verdict::Unfinished,
        Some(Outcome::Win(winner)) if winner == side => Verdict::Won,
        Some(Outcome::Win(_)) => Verdict::Lost,
        Some(Outcome::Draw) if games::value(start) == Ok(Outcome::Win(side)) => Verdict::Drawn,
        Some(Outcome::Draw) => Verdict::HeldDraw,
    }
}

fn of_puzzle(level: &Level, position: &Position, answer: &Answer) -> Verdict {
    match answer {
        Answer::Moves(moves) if moves.is_empty() => Verdict::Unfinished,
        Answer::Moves(moves) => Verdict::of_puzzle(keeps_win(position, position.to_move(), moves)),
        Answer::Side(side, moves) => Verdict::of_puzzle(keeps_win(position, *side, moves)),
        Answer::Tree(edges) => Verdict::of_puzzle(splits_into_trees(position, edges)),
        Answer::Winner(winner) => Verdict::of_puzzle(*winner == class(position)),
        Answer::Ring(vertices) => Verdict::of_puzzle(judge_ring(position, vertices).is_ok()),
        &Answer::Edge([u, v]) => {
            Verdict::of_puzzle(right_edges(level).contains(&(u.min(v), u.max(v))))
        }
    }
}

/// Whether the side wins with best play at the start, and after each of the moves.
fn keeps_win(position: &Position, side: Side, moves: &[Move]) -> bool {
    let winners = winners_along(position, &as_edges(moves), &Control::default());
    winners.iter().all(|&winner| winner == side)
}

/// A sound puzzle has just enough edges for two trees, so it is enough that both parts span.
fn splits_into_trees(position: &Position, tree: &[EdgeId]) -> bool {
    let board = position.board();
    [true, false].into_iter().all(|is_in_tree| {
        let part = board
            .edge_ids()
            .filter(|it| tree.contains(it) == is_in_tree);
        board.is_spanned_by(part)
    })
}
