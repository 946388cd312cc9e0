//! What a puzzle asks about a board of the switching game.

use serde::{Deserialize, Serialize};

use super::Side;
use crate::text::{Message, msg};

/// The aliases are how JSON and the command line spell them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Goal {
    /// Find a winning move for the side to move.
    #[serde(alias = "only-move")]
    OnlyMove,
    /// Split the edges into two spanning trees.
    #[serde(alias = "two-trees")]
    TwoTrees,
    /// Say whether Red wins, or Green, or whoever starts.
    #[serde(alias = "who-wins")]
    WhoWins,
    /// Draw one more edge, with which Red wins.
    #[serde(alias = "missing-edge")]
    MissingEdge,
}

impl Goal {
    /// Share codes and dailies go by the places here, so the order must stay.
    pub(crate) const ALL: [Self; 4] = [
        Self::OnlyMove,
        Self::TwoTrees,
        Self::WhoWins,
        Self::MissingEdge,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::OnlyMove => "only-move",
            Self::TwoTrees => "two-trees",
            Self::WhoWins => "who-wins",
            Self::MissingEdge => "missing-edge",
        }
    }

    pub(crate) fn title(self) -> Message {
        Message::new(format!("goal-{}", self.name()))
    }

    /// What to do, on a board where `to_move` is to move.
    pub(crate) fn task(self, to_move: Side) -> Message {
        let side = super::Kind::Switching.side_name(to_move);
        match self {
            Self::OnlyMove => msg!("task-only-move", side = side),
            Self::TwoTrees => msg!("task-two-trees"),
            Self::WhoWins => msg!("task-who-wins"),
            Self::MissingEdge => msg!("task-missing-edge", side = side),
        }
    }
}
