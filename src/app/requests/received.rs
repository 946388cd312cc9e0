//! Gathers the sets, returns and friends' games in what is opened.

use serde::{Deserialize, Serialize};

use shannon_core::homework::{Return, Set};
use shannon_core::import::{Format, Loaded};
use shannon_core::link_play::Friendly;
use shannon_core::share::Parcel;
use shannon_core::text::Message;

/// The sets and returns in a chat, or in some files.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Post {
    pub(crate) sets: Vec<Set>,
    pub(crate) returns: Vec<Return>,
    /// Why each of the others was left out.
    pub(crate) refused: Vec<Message>,
    /// It is a set's own file, and not a code that was given out.
    pub(crate) is_teachers: bool,
}

impl Post {
    pub(super) fn of(loaded: &Loaded) -> Option<Self> {
        let mut post = Self {
            refused: loaded
                .refused
                .iter()
                .map(|(_, it)| it.to_message())
                .collect(),
            is_teachers: loaded.format == Format::Ron,
            ..Self::default()
        };
        for unpacked in &loaded.parcels {
            match unpacked.parcel.clone() {
                Parcel::Set(set) => post.sets.push(set),
                Parcel::Friendly(_) => {}
                Parcel::Return(it) if post.returns.contains(&it) => {}
                Parcel::Return(returned) => post.returns.push(returned),
            }
        }
        (!post.is_empty()).then_some(post)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.sets.is_empty() && self.returns.is_empty()
    }
}

/// In a chat, the last link is the one to answer.
pub(super) fn latest_friendly(loaded: &Loaded) -> Option<Box<Friendly>> {
    loaded.parcels.iter().rev().find_map(|it| match &it.parcel {
        Parcel::Friendly(game) => Some(game.clone()),
        Parcel::Set(_) | Parcel::Return(_) => None,
    })
}
