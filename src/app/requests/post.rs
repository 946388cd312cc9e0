//! Gathers the sets, returns and friends' games in what is opened.

use serde::{Deserialize, Serialize};

use super::{Opened, ReadImport, Source};
use crate::app::platform::Request;
use crate::formats::{Format, Loaded, Parcel};
use crate::level::friendly::Friendly;
use crate::level::homework::{Return, Set};
use crate::text::{Message, msg};
use crate::work::Control;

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
    fn of(loaded: &Loaded) -> Option<Self> {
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

    pub(super) fn of_files(files: &[Source], control: &Control) -> Self {
        let mut all = Self::default();
        for file in files {
            let cause = match ReadImport::new(file.clone()).answer(control) {
                Opened::Post(post) => {
                    all.sets.extend(post.sets);
                    all.returns.extend(post.returns);
                    all.refused.extend(post.refused);
                    continue;
                }
                Opened::Board(Err(refusal)) => refusal.cause,
                Opened::Board(Ok(_)) | Opened::Backup(_) | Opened::Friendly(_) => {
                    msg!("no-return-in-it")
                }
            };
            all.refused.push(match file {
                Source::File(path) | Source::Handed(path, _) => {
                    let name = path.file_name().unwrap_or_default().to_string_lossy();
                    msg!("in-file", name = &*name, cause = cause)
                }
                Source::Text(_) | Source::Several(_) => cause,
            });
        }
        all
    }
}

/// `None` where there are only boards.
pub(super) fn opened_parcels(loaded: &Loaded) -> Option<Opened> {
    let friendly = || latest_friendly(loaded).map(Opened::Friendly);
    Post::of(loaded).map(Opened::Post).or_else(friendly)
}

/// In a chat, the last link is the one to answer.
fn latest_friendly(loaded: &Loaded) -> Option<Box<Friendly>> {
    loaded.parcels.iter().rev().find_map(|it| match &it.parcel {
        Parcel::Friendly(game) => Some(game.clone()),
        Parcel::Set(_) | Parcel::Return(_) => None,
    })
}
