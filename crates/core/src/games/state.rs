//! A situation of any of the three games, for the layers that treat them alike.

use serde::{Deserialize, Serialize};

use super::digraph::{SituationId, Token};
use super::nim::{Heaps, Take};
use super::switching::{Colour, EdgeId, Position};
use super::{Game, Outcome, Side};
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub enum GameState {
    Switching(Position),
    Nim(Heaps),
    Digraph(Token),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Move {
    Edge(EdgeId),
    Take(Take),
    Step(SituationId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Switching,
    Nim,
    Digraph,
}

impl Kind {
    /// As JSON spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Switching => "switching",
            Self::Nim => "nim",
            Self::Digraph => "digraph",
        }
    }

    /// As JSON spells it.
    pub fn side_name(self, side: Side) -> &'static str {
        match (self, side) {
            (Self::Switching, Side::Red) => "red",
            (Self::Switching, Side::Green) => "green",
            (Self::Nim | Self::Digraph, Side::A) => "a",
            (Self::Nim | Self::Digraph, Side::B) => "b",
        }
    }

    /// As JSON spells it.
    pub fn outcome_name(self, outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Win(side) => self.side_name(side),
            Outcome::Draw => "draw",
        }
    }

    pub fn has_draws(self) -> bool {
        match self {
            Self::Switching | Self::Nim => false,
            Self::Digraph => true,
        }
    }

    /// As a player reads it.
    pub fn side_label(self, side: Side) -> Message {
        msg!(format!("side-{}", self.side_name(side)))
    }
}

impl Move {
    pub fn take(self) -> Option<Take> {
        match self {
            Self::Take(take) => Some(take),
            Self::Edge(_) | Self::Step(_) => None,
        }
    }

    pub fn edge(self) -> Option<EdgeId> {
        match self {
            Self::Edge(edge) => Some(edge),
            Self::Take(_) | Self::Step(_) => None,
        }
    }
}

impl GameState {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Switching(_) => Kind::Switching,
            Self::Nim(_) => Kind::Nim,
            Self::Digraph(_) => Kind::Digraph,
        }
    }

    /// `Some` once play has stopped. With `to_last_edge` it goes on after Green's cut, until no
    /// black edge is left.
    pub fn result(&self, to_last_edge: bool) -> Option<Outcome> {
        let has_edges_to_play =
            |it: &Position| !it.red_has_joined() && it.colours().contains(&Colour::Black);
        if to_last_edge && self.position().is_some_and(has_edges_to_play) {
            return None;
        }
        self.outcome()
    }

    /// Whether the same moves do the same in both. A board's names and drawing do not count.
    pub fn is_same_game(&self, other: &Self) -> bool {
        match self.position().zip(other.position()) {
            Some((ours, theirs)) => {
                ours.board().network() == theirs.board().network()
                    && ours.colours() == theirs.colours()
                    && ours.to_move() == theirs.to_move()
            }
            None => self == other,
        }
    }

    pub fn position(&self) -> Option<&Position> {
        match self {
            Self::Switching(position) => Some(position),
            Self::Nim(_) | Self::Digraph(_) => None,
        }
    }
}

impl Game for GameState {
    type Move = Move;

    fn to_move(&self) -> Side {
        match self {
            Self::Switching(position) => position.to_move(),
            Self::Nim(heaps) => heaps.to_move(),
            Self::Digraph(token) => token.to_move(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Switching(position) => position.outcome(),
            Self::Nim(heaps) => heaps.outcome(),
            Self::Digraph(token) => token.outcome(),
        }
    }

    fn moves(&self) -> Vec<Move> {
        match self {
            Self::Switching(position) => position.moves().into_iter().map(Move::Edge).collect(),
            Self::Nim(heaps) => heaps.moves().into_iter().map(Move::Take).collect(),
            Self::Digraph(token) => token.moves().into_iter().map(Move::Step).collect(),
        }
    }

    fn play(&mut self, choice: Move) -> Result<(), Message> {
        match (self, choice) {
            (Self::Switching(position), Move::Edge(edge)) => position.play(edge),
            (Self::Nim(heaps), Move::Take(take)) => heaps.play(take),
            (Self::Digraph(token), Move::Step(situation)) => token.play(situation),
            (Self::Switching(_) | Self::Nim(_) | Self::Digraph(_), _) => {
                Err(msg!("move-of-another-game"))
            }
        }
    }
}
