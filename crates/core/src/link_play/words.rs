//! How a game with a friend stands, for people and for reports.

use super::game::{LinkGame, Person};
use crate::games::{Outcome, Rules, Side};
use crate::homework::Report;
use crate::text::{Message, msg};

impl LinkGame {
    /// Who has the turn, or how it ended.
    pub fn status(&self) -> Message {
        let name = |person| match self.name(person) {
            "" => msg!("friend-unnamed"),
            name => Message::verbatim(name.to_owned()),
        };
        let state = self.state();
        let side = state.kind().side_label(state.to_move());
        match (self.turn(), self.resigned(), self.winner()) {
            (Some(person), ..) if self.awaits_a_side() => {
                msg!("friend-picks", name = name(person), side = side)
            }
            (Some(person), ..) => msg!("friend-to-move", name = name(person), side = side),
            (None, Some(loser), _) => msg!("friend-resigned", name = name(loser)),
            (None, None, Some(winner)) => msg!("friend-won", name = name(winner)),
            (None, None, None) => msg!("friend-drawn"),
        }
    }

    /// The report on its moves, with the host as the player and any resignation as the end.
    pub fn reported(&self, report: Report) -> Report {
        let side_of = |person| {
            Side::BOTH
                .into_iter()
                .find(|&it| self.player_of(it) == Some(person))
        };
        Report {
            player: Some(self.name(Person::Host).to_owned()),
            opponent: Some(self.name(Person::Guest).to_owned()).filter(|it| !it.is_empty()),
            side: side_of(Person::Host),
            outcome: self
                .winner()
                .and_then(side_of)
                .map(Outcome::Win)
                .or(report.outcome),
            ..report
        }
    }
}
