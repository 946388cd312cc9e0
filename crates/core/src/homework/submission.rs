//! What a student sends back. It holds moves and answers, and no claim of any result.

use serde::{Deserialize, Serialize};

use super::{Help, Set};
use crate::games::switching::EdgeId;
use crate::games::switching::solver::Class;
use crate::games::{Move, Opponent, Rules, Side};
use crate::level::goal::Goal;
use crate::level::{Level, Record, SavedGame};
use crate::session::Session;
use crate::text::person_name;
use crate::text::{Message, msg};

/// The version of the computer's replies. Raise it whenever any opponent would reply differently,
/// and say so in `unchanged_since`: marking can make again only today's replies.
pub const OPPONENT_VERSION: u32 = 2;
/// What work that names no version has met.
pub(super) const FIRST_OPPONENT_VERSION: u32 = 1;
/// Of a board that was begun under one version and played on under another.
pub(super) const MIXED_OPPONENT_VERSIONS: u32 = 0;

/// The first version in which it replied as it does today.
fn unchanged_since(opponent: Opponent) -> u32 {
    match opponent {
        Opponent::Mcts => 2,
        _ => FIRST_OPPONENT_VERSION,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// A game with the moves of both sides, or a "Find the move" up to the move that ended it.
    Moves(Vec<Move>),
    /// The edges of one of the two trees. The rest make the other.
    Tree(Vec<EdgeId>),
    /// To "Who wins?", where it is only asked: in a terminal, and in earlier releases.
    Winner(Class),
    /// The side that was taken in "Who wins?", and the game up to its end or its proof.
    Side(Side, Vec<Move>),
    /// The ends of the missing edge.
    Edge([u32; 2]),
    /// The vertices that are said to be a knot.
    Ring(Vec<u32>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// `None` where the student only took help, or gave up.
    pub answer: Option<Answer>,
    pub help: Help,
    /// The [`OPPONENT_VERSION`] that the student met.
    pub opponent_version: u32,
}

/// It holds its set, so that it can be marked with nothing else at hand. Each answer is of the
/// sort that its board asks for, and every move is legal.
#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    player: String,
    /// In seconds since 1970, by the student's clock. The first submissions had none.
    pub date: Option<u64>,
    set: Set,
    attempts: Vec<Option<Attempt>>,
}

impl Submission {
    /// With no board tried yet.
    pub fn new(player: &str, set: Set) -> Result<Self, Message> {
        Ok(Self {
            player: person_name(player)?,
            date: None,
            attempts: vec![None; set.levels().len()],
            set,
        })
    }

    pub fn player(&self) -> &str {
        &self.player
    }

    pub fn set(&self) -> &Set {
        &self.set
    }

    pub fn attempt(&self, board: usize) -> Option<&Attempt> {
        self.attempts[board].as_ref()
    }

    pub fn answer(&self, board: usize) -> Option<&Answer> {
        self.attempt(board)?.answer.as_ref()
    }

    /// Whether it is the same work, whenever that was handed in.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.player == other.player
            && self.attempts == other.attempts
            && self.set.is_same_as(&other.set)
    }

    /// Whether marking makes the computer's moves again. `None` for a puzzle, or a board not played.
    pub fn can_check_replies(&self, board: usize) -> Option<bool> {
        let is_game = self.set.levels()[board].goal.is_none() && self.answer(board).is_some();
        let attempt = self.attempt(board).filter(|_| is_game)?;
        let (_, opponent) = self.set.terms(board);
        Some((unchanged_since(opponent)..=OPPONENT_VERSION).contains(&attempt.opponent_version))
    }

    /// Takes the place of any earlier attempt at the board.
    pub fn record(&mut self, board: usize, attempt: Attempt) -> Result<(), Message> {
        if let Some(answer) = &attempt.answer {
            check(&self.set.levels()[board], answer)?;
        }
        self.attempts[board] = Some(attempt);
        Ok(())
    }

    /// The board with the moves made on it, for a replay.
    pub fn game(&self, board: usize) -> SavedGame {
        let mut game = SavedGame::from(self.set.levels()[board].clone());
        let help = self.attempt(board).map(|it| it.help).unwrap_or_default();
        if let Some(Answer::Moves(moves) | Answer::Side(_, moves)) = self.answer(board) {
            game.moves.clone_from(moves);
        }
        let (mut side, opponent) = self.set.terms(board);
        if let Some(&Answer::Side(taken, _)) = self.answer(board) {
            side = taken;
        }
        game.record = Some(Record {
            used_hint: help.used_hint,
            used_undo: help.used_undo,
            ..Record::new(Session::against(side, opponent))
        });
        game
    }
}

fn check(level: &Level, answer: &Answer) -> Result<(), Message> {
    let board = level.start.board();
    let is_fitting = match (level.goal, answer, board) {
        (None | Some(Goal::OnlyMove), Answer::Moves(moves), _)
        | (Some(Goal::WhoWins), Answer::Side(_, moves), _) => {
            let mut state = level.start.clone();
            return moves.iter().try_for_each(|&choice| state.play(choice));
        }
        (Some(Goal::TwoTrees), Answer::Tree(edges), Some(board)) => {
            let count = board.edge_count();
            if let Some(edge) = edges.iter().find(|it| it.index() >= count) {
                return Err(msg!("no-such-edge", edge = edge.number(), count = count));
            }
            true
        }
        (Some(Goal::WhoWins), Answer::Winner(_), _) => true,
        (Some(Goal::MissingEdge), Answer::Edge(ends), Some(board)) => ends
            .iter()
            .all(|&end| (end as usize) < board.vertex_count()),
        (Some(Goal::FindKnot), Answer::Ring(vertices), Some(board)) => vertices
            .iter()
            .all(|&vertex| (vertex as usize) < board.vertex_count()),
        _ => false,
    };
    if !is_fitting {
        return Err(msg!("answer-does-not-fit"));
    }
    Ok(())
}
