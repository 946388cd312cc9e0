//! The list of the games. No other shared code tells them apart.

use std::ops::Deref;

use serde::{Deserialize, Deserializer, Serialize};

use super::codec::Written;
use super::digraph::{self, SituationId, Token};
use super::interface::{Facts, WholeGame};
use super::nim::{self, Heaps, Take};
use super::switching::{self, Colour, EdgeId, Position};
use super::{Game, Outcome, Side};
use crate::text::{Message, msg};

/// Level files spell a game as its variant here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(variant_identifier)]
pub enum Kind {
    Switching,
    Nim,
    Digraph,
}

/// A position of any game.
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

/// What a position shows, whoever is to move and however it came about.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Situation {
    Colours(Vec<Colour>),
    Heaps(Vec<u32>),
    At(SituationId),
}

impl Kind {
    /// A share code names a game by its place here, so the order must stay.
    pub const ALL: [Self; 3] = [Self::Switching, Self::Nim, Self::Digraph];

    pub fn facts(self) -> &'static Facts {
        match self {
            Self::Switching => &switching::FACTS,
            Self::Nim => &nim::FACTS,
            Self::Digraph => &digraph::FACTS,
        }
    }

    /// Reads the game's own fields of a level file.
    pub(crate) fn read<'de, D: Deserializer<'de>>(
        self,
        fields: D,
    ) -> Result<Box<dyn Written + 'de>, D::Error> {
        Ok(match self {
            Self::Switching => Box::new(switching::Fields::deserialize(fields)?),
            Self::Nim => Box::new(nim::Fields::deserialize(fields)?),
            Self::Digraph => Box::new(digraph::Fields::deserialize(fields)?),
        })
    }
}

/// Joins each game's own types to `GameState` and `Move`.
macro_rules! join_games {
    ($($game:ident($state:ty) as $as_state:ident, $choice:ident($own:ty) as $as_move:ident;)*) => {
        $(impl From<$state> for GameState {
            fn from(state: $state) -> Self {
                Self::$game(state)
            }
        })*

        /// For the features that just one game has.
        impl GameState {
            $(pub fn $as_state(&self) -> Option<&$state> {
                if let Self::$game(state) = self { Some(state) } else { None }
            })*
        }

        impl Move {
            $(pub fn $as_move(self) -> Option<$own> {
                if let Self::$choice(own) = self { Some(own) } else { None }
            })*
        }

        impl Deref for GameState {
            type Target = dyn WholeGame;

            fn deref(&self) -> &Self::Target {
                match self { $(Self::$game(state) => state,)* }
            }
        }

        impl Game for GameState {
            type Move = Move;

            fn to_move(&self) -> Side {
                match self { $(Self::$game(state) => state.to_move(),)* }
            }

            fn outcome(&self) -> Option<Outcome> {
                match self { $(Self::$game(state) => state.outcome(),)* }
            }

            fn moves(&self) -> Vec<Move> {
                match self {
                    $(Self::$game(state) => state.moves().into_iter().map(Move::$choice).collect(),)*
                }
            }

            fn play(&mut self, choice: Move) -> Result<(), Message> {
                match self { $(Self::$game(state) => state.play(own(choice.$as_move())?),)* }
            }
        }
    };
}

join_games! {
    Switching(Position) as switching, Edge(EdgeId) as edge;
    Nim(Heaps) as nim, Take(Take) as take;
    Digraph(Token) as digraph, Step(SituationId) as step;
}

/// Refuses a move or a position of another game.
pub(super) fn own<T>(found: Option<T>) -> Result<T, Message> {
    found.ok_or_else(|| msg!("move-of-another-game"))
}
