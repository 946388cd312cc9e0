//! Limits on a walk over a game.

use crate::games::GameState;
use crate::games::digraph::MAX_SITUATIONS;
use crate::text::{Message, msg};

pub fn too_many_situations(limit: usize) -> Message {
    msg!("too-many-situations", limit = limit)
}

/// Bounds the moves that a walk tries, since a few situations can have billions between them.
pub struct Budget {
    limit: usize,
    spent: usize,
}

impl Budget {
    /// Trying a move copies the state, so larger states are allowed fewer.
    pub fn for_game(start: &GameState) -> Self {
        Self {
            limit: 100 * MAX_SITUATIONS / start.copy_cost(),
            spent: 0,
        }
    }

    pub fn spend(&mut self) -> Result<(), Message> {
        self.spent += 1;
        self.allows(self.spent)
    }

    /// Refuses a walk that tries so many moves in all.
    pub fn allows(&self, moves: usize) -> Result<(), Message> {
        if moves > self.limit {
            return Err(msg!("too-many-moves", limit = self.limit));
        }
        Ok(())
    }
}
