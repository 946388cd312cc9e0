//! Who wins with best play, and by which moves, in any of the three games.

use super::digraph::solver::Prospects;
use super::digraph::{SituationId, Token};
use super::nim::Heaps;
use super::nim::grundy::Grundy;
use super::nim::solver::{mover_loses, winning_takes};
use super::switching::{Position, solver};
use super::{Game, GameState, Move, Outcome, Side};
use crate::text::Message;

/// Both lists are sorted, and empty once the game is decided.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub value: Outcome,
    pub winning_moves: Vec<Move>,
    pub drawing_moves: Vec<Move>,
}

impl Judgement {
    /// Those that keep the value; none from a lost position.
    pub fn best_moves(&self) -> &[Move] {
        match self.value {
            Outcome::Win(_) => &self.winning_moves,
            Outcome::Draw => &self.drawing_moves,
        }
    }
}

pub fn judge(state: &GameState) -> Result<Judgement, Message> {
    Ok(Values::new(state)?.judge(state))
}

pub fn value(state: &GameState) -> Result<Outcome, Message> {
    Ok(Values::new(state)?.value(state))
}

/// A game solved once. It answers for the state that it was made from and all that can follow,
/// and must not be asked about any other.
#[derive(Clone, Debug)]
pub enum Values {
    /// Each position is solved when it is asked about.
    Switching,
    Nim(Grundy),
    Digraph(Prospects),
}

/// A situation with the values of its game.
#[derive(Clone, Copy)]
pub enum Solved<'a> {
    Switching(&'a Position),
    Nim(&'a Heaps, &'a Grundy),
    Digraph(&'a Token, &'a Prospects),
}

impl Values {
    pub fn new(start: &GameState) -> Result<Self, Message> {
        Ok(match start {
            GameState::Switching(_) => Self::Switching,
            GameState::Nim(heaps) => Self::Nim(Grundy::new(heaps)?),
            GameState::Digraph(token) => Self::Digraph(Prospects::new(token.digraph())),
        })
    }

    pub fn at<'a>(&'a self, state: &'a GameState) -> Solved<'a> {
        match (state, self) {
            (GameState::Switching(position), Self::Switching) => Solved::Switching(position),
            (GameState::Nim(heaps), Self::Nim(grundy)) => Solved::Nim(heaps, grundy),
            (GameState::Digraph(token), Self::Digraph(all)) => Solved::Digraph(token, all),
            (GameState::Switching(_) | GameState::Nim(_) | GameState::Digraph(_), _) => {
                unreachable!("these are the values of another game")
            }
        }
    }

    pub fn value(&self, state: &GameState) -> Outcome {
        self.value_with(state, state.to_move())
    }

    /// The value of the same situation if `mover` were to move.
    pub fn value_with(&self, state: &GameState, mover: Side) -> Outcome {
        match self.at(state) {
            Solved::Switching(position) => Outcome::Win(solver::class(position).winner(mover)),
            Solved::Nim(heaps, grundy) if mover_loses(heaps, grundy) => Outcome::Win(mover.other()),
            Solved::Nim(..) => Outcome::Win(mover),
            Solved::Digraph(token, prospects) => prospects.at(token.at(), mover).value,
        }
    }

    pub fn judge(&self, state: &GameState) -> Judgement {
        let mover = state.to_move();
        let (winning_moves, drawing_moves) = match self.at(state) {
            Solved::Switching(position) => {
                let edges = solver::winning_moves(position).into_iter();
                (edges.map(Move::Edge).collect(), Vec::new())
            }
            Solved::Nim(heaps, grundy) => {
                let takes = winning_takes(heaps, grundy).into_iter();
                (takes.map(Move::Take).collect(), Vec::new())
            }
            Solved::Digraph(token, prospects) => {
                let leading_to = |value| {
                    let arcs = token.moves().into_iter();
                    let kept = arcs.filter(|&to| prospects.at(to, mover.other()).value == value);
                    kept.map(Move::Step).collect()
                };
                (leading_to(Outcome::Win(mover)), leading_to(Outcome::Draw))
            }
        };
        Judgement {
            value: self.value(state),
            winning_moves,
            drawing_moves,
        }
    }

    /// The moves that a perfect player likes most, sorted: of the best moves, the largest takes or
    /// the quickest ways to a win. Empty when lost, but on a digraph the slowest ways to lose.
    pub fn favourites(&self, state: &GameState) -> Vec<Move> {
        let mover = state.to_move();
        match self.at(state) {
            Solved::Switching(position) => {
                let edges = solver::winning_moves(position);
                edges.into_iter().map(Move::Edge).collect()
            }
            Solved::Nim(heaps, grundy) => {
                let takes = most_appealing(winning_takes(heaps, grundy), |take| take.count);
                takes.into_iter().map(Move::Take).collect()
            }
            Solved::Digraph(token, prospects) => {
                let appeal = |&to: &SituationId| prospects.at(to, mover.other()).appeal(mover);
                let steps = most_appealing(token.moves(), appeal);
                steps.into_iter().map(Move::Step).collect()
            }
        }
    }

    /// The move of the `perfect` strategy, which is always the same one.
    pub fn best_move(&self, state: &GameState) -> Option<Move> {
        let favourite = self.favourites(state).first().copied();
        favourite.or_else(|| state.nth_move(0))
    }
}

fn most_appealing<T, A: Ord>(mut moves: Vec<T>, appeal: impl Fn(&T) -> A) -> Vec<T> {
    let most = moves.iter().map(&appeal).max();
    moves.retain(|choice| Some(appeal(choice)) == most);
    moves
}
