//! Gathers the sets, returns and friends' games in what is opened.

use serde::{Deserialize, Serialize};

use crate::homework::{Set, Submission};
use crate::import::Loaded;
use crate::link_play::LinkGame;
use crate::share::SharePayload;
use crate::text::Message;

/// The sets and returns in a chat, or in some files.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Received {
    pub sets: Vec<Set>,
    pub returns: Vec<Submission>,
    /// Why each of the others was left out.
    pub refused: Vec<Message>,
}

impl Received {
    pub(super) fn of(loaded: &Loaded) -> Option<Self> {
        let refused = loaded.refused.iter().map(|(_, it)| it.to_message());
        let mut received = Self {
            refused: refused.collect(),
            ..Self::default()
        };
        for unpacked in &loaded.payloads {
            received.add(unpacked.payload.clone());
        }
        (!received.is_empty()).then_some(received)
    }

    pub(super) fn extend(&mut self, other: Self) {
        let returns = other.returns.into_iter().map(SharePayload::Submission);
        for payload in other.sets.into_iter().map(SharePayload::Set).chain(returns) {
            self.add(payload);
        }
        self.refused.extend(other.refused);
    }

    /// What a chat quotes counts once.
    fn add(&mut self, payload: SharePayload) {
        match payload {
            SharePayload::Set(set) if !self.sets.contains(&set) => self.sets.push(set),
            SharePayload::Submission(new) if !self.returns.iter().any(|it| it.is_same_as(&new)) => {
                self.returns.push(new);
            }
            _ => {}
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.sets.is_empty() && self.returns.is_empty()
    }
}

/// In a chat, the last link is the one to answer.
pub(super) fn latest_link_game(loaded: &Loaded) -> Option<Box<LinkGame>> {
    let mut latest_first = loaded.payloads.iter().rev();
    latest_first.find_map(|it| match &it.payload {
        SharePayload::LinkGame(game) => Some(game.clone()),
        SharePayload::Set(_) | SharePayload::Submission(_) => None,
    })
}
