//! The rules of each game, written once, behind one trait.

pub(crate) mod digraph;
pub(crate) mod many_heaps;
pub(crate) mod nim;
pub(crate) mod preview;
pub(crate) mod puzzle;
pub(crate) mod ranks;
pub(crate) mod situation;
mod state;
pub(crate) mod strategy;
pub(crate) mod switching;
pub(crate) mod tree;

use serde::{Deserialize, Serialize};

use crate::text::Message;

pub(crate) use state::{GameState, Kind, Move};

/// One of the two players. In Nim and on a digraph they are called A and B.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Side {
    /// Wants to join the terminals.
    #[serde(alias = "A")]
    Red,
    /// Wants to keep them apart.
    #[serde(alias = "B")]
    Green,
}

impl Side {
    pub(crate) const A: Self = Self::Red;
    pub(crate) const B: Self = Self::Green;
    pub(crate) const BOTH: [Self; 2] = [Self::Red, Self::Green];

    /// The opposing side.
    pub fn other(self) -> Self {
        match self {
            Self::Red => Self::Green,
            Self::Green => Self::Red,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Outcome {
    Win(Side),
    Draw,
}

impl Outcome {
    /// 1, 0 or -1: how `side` likes it.
    pub(crate) fn worth(self, side: Side) -> i8 {
        match self {
            Self::Win(winner) if winner == side => 1,
            Self::Win(_) => -1,
            Self::Draw => 0,
        }
    }
}

/// A situation in a finite game of two players who alternate. Cloning one is cheap.
pub(crate) trait Game: Clone {
    type Move: Copy + Ord + std::fmt::Debug;

    fn to_move(&self) -> Side;

    /// `Some` once no move can change the result.
    fn outcome(&self) -> Option<Outcome>;

    /// Sorted, and empty exactly when there is an outcome.
    fn moves(&self) -> Vec<Self::Move>;

    /// Makes the move, or says why it is illegal and changes nothing.
    fn play(&mut self, choice: Self::Move) -> Result<(), Message>;

    fn after(&self, choice: Self::Move) -> Result<Self, Message> {
        let mut next = self.clone();
        next.play(choice)?;
        Ok(next)
    }
}
