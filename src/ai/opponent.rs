//! The opponents by name, and the one door through which any of them is asked for a move.

use serde::{Deserialize, Serialize};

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
}
