//! The opponents by name, and the one door through which any of them is asked for a move.

use serde::{Deserialize, Serialize};

use crate::rules::Kind;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Opponent {
    Random,
    Paths,
    Machine,
    Mcts,
    Perfect,
    TakeOne,
    Copy,
    Complement,
}

impl Opponent {
    /// Those that can play this game. For the switching game they come weakest first.
    pub(crate) fn for_kind(kind: Kind) -> &'static [Self] {
        use Opponent::*;
        match kind {
            Kind::Switching => &[Random, Paths, Machine, Mcts, Perfect],
            Kind::Nim => &[Random, TakeOne, Copy, Complement, Perfect],
            Kind::Digraph => &[Random, Perfect],
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let all = [Kind::Switching, Kind::Nim].map(Self::for_kind).concat();
        all.into_iter().find(|it| it.name() == name)
    }

    /// As files and the command line spell it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Paths => "paths",
            Self::Machine => "machine",
            Self::Mcts => "mcts",
            Self::Perfect => "perfect",
            Self::TakeOne => "take-one",
            Self::Copy => "copy",
            Self::Complement => "complement",
        }
    }

    /// Its name in the game.
    pub(crate) fn label(self) -> Message {
        msg!(format!("opponent-{}", self.name()))
    }

    /// One short line about how it plays.
    pub(crate) fn character(self) -> Message {
        msg!(format!("opponent-{}-character", self.name()))
    }
}
