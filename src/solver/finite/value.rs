//! Who wins with best play, and by which moves, in any of the three games.

use super::grundy::Grundy;
use super::induction::Prospects;
use super::nim::{mover_loses, winning_takes};
use crate::rules::{Game, GameState, Move, Outcome, Side};
use crate::solver::switching;
use crate::text::Message;

/// Both lists are sorted, and empty once the game is decided.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judgement {
    pub(crate) value: Outcome,
    pub(crate) winning_moves: Vec<Move>,
    pub(crate) drawing_moves: Vec<Move>,
}

impl Judgement {
    /// Those that keep the value; none from a lost position.
    pub(crate) fn best_moves(&self) -> &[Move] {
        match self.value {
            Outcome::Win(_) => &self.winning_moves,
            Outcome::Draw => &self.drawing_moves,
        }
    }
}

pub(crate) fn judge(state: &GameState) -> Result<Judgement, Message> {
    Ok(Values::new(state)?.judge(state))
}

pub(crate) fn value(state: &GameState) -> Result<Outcome, Message> {
    Ok(Values::new(state)?.value(state))
}

/// A game solved once. It answers for the state that it was made from and all that can follow,
/// and must not be asked about any other.
#[derive(Clone, Debug)]
pub(crate) struct Values {
    grundy: Grundy,
    prospects: Prospects,
}

impl Values {
    pub(crate) fn new(start: &GameState) -> Result<Self, Message> {
        let (mut grundy, mut prospects) = (Grundy::Size, Prospects::default());
        match start {
            GameState::Switching(_) => {}
            GameState::Nim(heaps) => grundy = Grundy::new(heaps)?,
            GameState::Digraph(token) => prospects = Prospects::new(token.digraph()),
        }
        Ok(Self { grundy, prospects })
    }

    pub(crate) fn grundy(&self) -> &Grundy {
        &self.grundy
    }

    pub(crate) fn value(&self, state: &GameState) -> Outcome {
        self.value_with(state, state.to_move())
    }

    /// The value of the same situation if `mover` were to move.
    pub(crate) fn value_with(&self, state: &GameState, mover: Side) -> Outcome {
        match state {
            GameState::Switching(position) => {
                Outcome::Win(switching::class(position).winner(mover))
            }
            GameState::Nim(heaps) if mover_loses(heaps, &self.grundy) => {
                Outcome::Win(mover.other())
            }
            GameState::Nim(_) => Outcome::Win(mover),
            GameState::Digraph(token) => self.prospects.at(token.at(), mover).value,
        }
    }

    pub(crate) fn judge(&self, state: &GameState) -> Judgement {
        let mover = state.to_move();
        let (winning_moves, drawing_moves) = match state {
            GameState::Switching(position) => {
                let edges = switching::winning_moves(position).into_iter();
                (edges.map(Move::Edge).collect(), Vec::new())
            }
            GameState::Nim(heaps) => {
                let takes = winning_takes(heaps, &self.grundy).into_iter();
                (takes.map(Move::Take).collect(), Vec::new())
            }
            GameState::Digraph(token) => {
                let leading_to = |value| {
                    let arcs = token.moves().into_iter();
                    let kept =
                        arcs.filter(|&to| self.prospects.at(to, mover.other()).value == value);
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
    pub(crate) fn favourites(&self, state: &GameState) -> Vec<Move> {
        let mover = state.to_move();
        let mut moves = match state {
            GameState::Digraph(_) => state.moves(),
            _ => self.judge(state).winning_moves,
        };
        let appeal = |choice: &Move| match *choice {
            Move::Edge(_) => (0, 0),
            Move::Take(take) => (0, i64::from(take.count)),
            Move::Step(to) => self.prospects.at(to, mover.other()).appeal(mover),
        };
        let most = moves.iter().map(appeal).max();
        moves.retain(|choice| Some(appeal(choice)) == most);
        moves
    }

    /// The move of the `perfect` strategy, which is always the same one.
    pub(crate) fn best_move(&self, state: &GameState) -> Option<Move> {
        let favourite = self.favourites(state).first().copied();
        favourite.or_else(|| state.nth_move(0))
    }
}
