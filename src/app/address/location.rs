//! Says where the player is, whenever that changes.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::Serialize;

use super::back::GoingBack;
use super::bookmark::{Bookmark, Linked};
use super::opening::{OpenAddress, Reading};
use crate::app::navigation::{Dialog, Screen};
use crate::app::notices::Notices;
use crate::app::play::{Autosave, Playing, PuzzleCache};
use crate::app::screens::{Editing, Viewing, way_back};
use shannon_core::share::SharePayload;
use shannon_core::versus::Origin;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Address>()
        .init_resource::<Reported>()
        .add_observer(|_: On<OpenAddress>, mut reported: ResMut<Reported>| reported.0 = None)
        .add_systems(Last, tell_address.in_set(AddressSet));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AddressSet;

#[derive(Message, Clone, Debug, Serialize)]
pub(crate) struct Address {
    /// How many times Back must be pressed to reach the title.
    pub(crate) depth: usize,
    /// The code of the game on the board, or nothing.
    pub(crate) fragment: String,
    pub(crate) bookmark: String,
}

/// The depth and the bookmark that the page has. `None` once the browser has moved by itself.
#[derive(Resource, Default)]
struct Reported(Option<(usize, Bookmark)>);

#[derive(SystemParam)]
struct Location<'w> {
    screen: Res<'w, State<Screen>>,
    dialog: Res<'w, State<Dialog>>,
    playing: Option<Res<'w, Playing>>,
    autosave: Res<'w, Autosave>,
    viewing: Option<Res<'w, Viewing>>,
    editing: Res<'w, Editing>,
    linked: Option<Res<'w, Linked>>,
    notices: Res<'w, Notices>,
}

impl Location<'_> {
    fn screen_before(&self, screen: Screen) -> Option<Screen> {
        match screen {
            Screen::Title => None,
            Screen::Play => Some(way_back(self.playing.as_ref()?.origin()).0),
            Screen::Replay => Some(self.viewing.as_ref()?.came_from),
            Screen::Editor => Some(Screen::MyLevels),
            Screen::Ending | Screen::Notebook => Some(Screen::Campaign),
            Screen::Campaign
            | Screen::MyGames
            | Screen::MyLevels
            | Screen::Friends
            | Screen::Sets
            | Screen::Versus
            | Screen::Puzzles => Some(Screen::Title),
            Screen::OtherGames => Some(Screen::Versus),
            Screen::Endless => Some(Screen::Puzzles),
            Screen::NewSet | Screen::Set => Some(Screen::Sets),
            Screen::Results => Some(Screen::Set),
        }
    }

    fn depth(&self) -> usize {
        let first = self.screen_before(**self.screen);
        let screens = std::iter::successors(first, |&screen| self.screen_before(screen));
        let has_dialog = **self.dialog != Dialog::Closed;
        let has_warning = !self.notices.warnings.is_empty();
        screens.count() + usize::from(has_dialog) + usize::from(has_warning)
    }

    fn bookmark(&self) -> Bookmark {
        if let Some(linked) = &self.linked {
            return Bookmark::Link(linked.0.clone());
        }
        match (**self.screen, &self.playing, &self.viewing) {
            (Screen::Play, Some(playing), _)
                if let (Origin::Friend(id), Some(link_game)) =
                    (playing.origin(), playing.link_game()) =>
            {
                let game = Box::new(link_game.record.game.clone());
                Bookmark::LinkGame(id, SharePayload::LinkGame(game).share_code())
            }
            (Screen::Play, Some(playing), _) => Bookmark::Play {
                game: playing.session().saved(),
                origin: playing.origin(),
                stored: self.autosave.game().map(str::to_owned),
            },
            (Screen::Replay, _, Some(viewing)) => Bookmark::Replay {
                game: viewing.session().saved(),
                origin: viewing.origin,
                at: viewing.place(),
                // A reload brings back the review, but not the finished game beneath it.
                came_from: match viewing.came_from {
                    Screen::Play => way_back(viewing.origin).0,
                    other => other,
                },
            },
            (Screen::Editor, ..) if let Some(slot) = &self.editing.draft_slot => {
                Bookmark::Draft(slot.name().to_owned())
            }
            (screen, ..) => Bookmark::Screen(screen),
        }
    }
}

fn tell_address(
    here: Location,
    next: (Res<NextState<Screen>>, Res<NextState<Dialog>>),
    going_back: Res<GoingBack>,
    reading: Option<Res<Reading>>,
    cache: Res<PuzzleCache>,
    mut reported: ResMut<Reported>,
    mut addresses: MessageWriter<Address>,
) {
    if going_back.is_under_way() {
        // A screen may refuse to be left, and the page's history must then be put right.
        reported.0 = None;
        return;
    }
    let is_staying = matches!(
        (&*next.0, &*next.1),
        (NextState::Unchanged, NextState::Unchanged)
    );
    if reading.is_some() || cache.is_awaited() || !is_staying {
        return;
    }
    let now = (here.depth(), here.bookmark());
    if reported.0.as_ref() != Some(&now) {
        let (depth, bookmark) = reported.0.insert(now);
        addresses.write(Address {
            depth: *depth,
            fragment: bookmark.fragment().unwrap_or_default(),
            bookmark: ron::to_string(bookmark).unwrap_or_default(),
        });
    }
}
