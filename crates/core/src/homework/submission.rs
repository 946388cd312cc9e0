//! What a student sends back. It holds moves and answers, and no claim of any result.

use serde::{Deserialize, Serialize};

use super::set::{Set, person_name};
use crate::games::switching::EdgeId;
use crate::games::switching::solver::Class;
use crate::games::{Game, Move, Side};
use crate::level::goal::Goal;
use crate::level::{Level, Record, SavedGame, Seat};
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// A game with the moves of both sides, or the one move of an "Only move".
    Moves(Vec<Move>),
    /// The edges of one of the two trees. The rest make the other.
    Tree(Vec<EdgeId>),
    Winner(Class),
    /// The ends of the missing edge.
    Edge([u32; 2]),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub answer: Answer,
    pub used_hint: bool,
    /// For a puzzle, that this was not the first answer.
    pub used_undo: bool,
}

/// It holds its set, so that it can be marked with nothing else at hand. Each answer is of the
/// sort that its board asks for, and every move is legal.
#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    player: String,
    set: Set,
    attempts: Vec<Option<Attempt>>,
}

impl Submission {
    /// With no board tried yet.
    pub fn new(player: &str, set: Set) -> Result<Self, Message> {
        Ok(Self {
            player: person_name(player)?,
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

    /// Takes the place of any earlier attempt at the board.
    pub fn record(&mut self, board: usize, attempt: Attempt) -> Result<(), Message> {
        check(&self.set.levels()[board], &attempt.answer)?;
        self.attempts[board] = Some(attempt);
        Ok(())
    }

    /// The board with the moves made on it, for a replay.
    pub fn game(&self, board: usize) -> SavedGame {
        let mut game = SavedGame::from(self.set.levels()[board].clone());
        let Some(attempt) = self.attempt(board) else {
            return game;
        };
        if let Answer::Moves(moves) = &attempt.answer {
            game.moves.clone_from(moves);
        }
        let (side, opponent) = self.set.terms(board);
        game.record = Some(Record {
            level: None,
            seats: Side::BOTH.map(|it| match it == side {
                true => Seat::Human,
                false => Seat::Computer(opponent),
            }),
            names: Default::default(),
            started: 0,
            used_hint: attempt.used_hint,
            used_undo: attempt.used_undo,
            to_last_edge: false,
        });
        game
    }
}

fn check(level: &Level, answer: &Answer) -> Result<(), Message> {
    let board = level.start.position().map(|it| it.board());
    let is_fitting = match (level.goal, answer, board) {
        (None | Some(Goal::OnlyMove), Answer::Moves(moves), _) => {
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
        _ => false,
    };
    if !is_fitting {
        return Err(msg!("answer-does-not-fit"));
    }
    Ok(())
}
