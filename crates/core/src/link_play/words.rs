//! How a game with a friend stands, in words.

use super::game::LinkGame;
use crate::games::Rules;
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
}
