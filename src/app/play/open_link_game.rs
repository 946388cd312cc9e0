//! A game with a friend while it is in hand: what may be done in it, and taken back.

use shannon_core::link_play::{Action, LinkGame, StoredLinkGame};
use shannon_core::text::{self, msg};

#[derive(Clone)]
pub(crate) struct OpenLinkGame {
    pub(crate) record: StoredLinkGame,
    /// The game as the shelf was last known to hold it.
    pub(super) kept: LinkGame,
    /// As it was before the player's last move, while that has not been sent.
    earlier: Option<StoredLinkGame>,
}

impl OpenLinkGame {
    pub(super) fn new(record: StoredLinkGame) -> Self {
        Self {
            kept: record.game.clone(),
            record,
            earlier: None,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.record.game.turn().is_none()
    }

    pub(crate) fn can_take_back(&self) -> bool {
        self.earlier.is_some()
    }

    pub(super) fn may_move(&self) -> bool {
        self.record.is_my_turn() && !self.record.game.awaits_a_side()
    }

    pub(super) fn act(&mut self, action: Action) -> Result<(), text::Message> {
        if !matches!(action, Action::Resign(_)) && !self.record.is_my_turn() {
            return Err(msg!("friend-not-your-turn"));
        }
        let before = self.record.clone();
        self.record.game.act(action)?;
        self.record.is_unsent = true;
        // Once the game is over the review is open, so nothing may be taken back.
        self.earlier =
            Some(before).filter(|_| matches!(action, Action::Move(_)) && !self.is_over());
        Ok(())
    }

    pub(super) fn take_back(&mut self) -> bool {
        self.earlier
            .take()
            .map(|earlier| self.record = earlier)
            .is_some()
    }

    pub(super) fn note_sent(&mut self) {
        (self.record.is_unsent, self.earlier) = (false, None);
    }
}
