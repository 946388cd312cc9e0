//! Gathers the sets, returns and friends' games in what is opened.

use serde::{Deserialize, Serialize};

use shannon_core::homework::{Set, Submission};
use shannon_core::import::{Format, Loaded};
use shannon_core::link_play::LinkGame;
use shannon_core::share::SharePayload;
use shannon_core::text::Message;

/// The sets and returns in a chat, or in some files.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Received {
    pub(crate) sets: Vec<Set>,
    pub(crate) returns: Vec<Submission>,
    /// Why each of the others was left out.
    pub(crate) refused: Vec<Message>,
    /// It is a set's own file, and not a code that was given out.
    pub(crate) is_teachers: bool,
}

impl Received {
    pub(super) fn of(loaded: &Loaded) -> Option<Self> {
        let refused = loaded.refused.iter().map(|(_, it)| it.to_message());
        let mut received = Self {
            refused: refused.collect(),
            is_teachers: loaded.format == Format::Ron,
            ..Self::default()
        };
        for unpacked in &loaded.payloads {
            match unpacked.payload.clone() {
                SharePayload::Set(set) => received.sets.push(set),
                SharePayload::LinkGame(_) => {}
                SharePayload::Submission(it) if received.returns.contains(&it) => {}
                SharePayload::Submission(submission) => received.returns.push(submission),
            }
        }
        (!received.is_empty()).then_some(received)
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
