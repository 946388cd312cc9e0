//! Opens what an address holds.

use bevy::prelude::*;

use super::bookmark::{Bookmark, Linked};
use crate::app::data::Data;
use crate::app::navigation::{Dialog, Go, Screen};
use crate::app::notices::Notices;
use crate::app::platform::{Calendar, Memo};
use crate::app::play::FileHomework;
use crate::app::play::{OpenPuzzle, PlayLevel, Playing, Resume, Start};
use shannon_core::campaign::campaign;
use shannon_core::clock::now_seconds;
use shannon_core::puzzles::Day;
use shannon_core::requests::{Opened, ReadImport, Source};
use shannon_core::session::{PuzzleId, Session};
use shannon_core::share::LONGEST_FRAGMENT;
use shannon_core::share::is_code;
use shannon_core::store::{Shelf, Store};
use shannon_core::text::{self, msg};
use shannon_core::versus::Origin;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_address)
        .add_systems(PreUpdate, open_code.run_if(resource_exists::<Reading>))
        .add_systems(OnExit(Dialog::Import), |mut commands: Commands| {
            commands.remove_resource::<Linked>()
        });
}

#[derive(Event, Clone, Default)]
pub(crate) struct OpenAddress {
    /// What follows the `#`.
    pub(crate) fragment: String,
    /// From `Address`, where the game has been at this address before.
    pub(crate) bookmark: Option<String>,
}

/// A code is read in the background, since its board may have to be laid out.
#[derive(Resource)]
pub(super) struct Reading {
    code: String,
    memo: Memo<ReadImport>,
}

fn open_address(
    address: On<OpenAddress>,
    mut commands: Commands,
    mut data: ResMut<Data>,
    mut notices: ResMut<Notices>,
    calendar: Res<Calendar>,
    playing: Option<Res<Playing>>,
) {
    commands.remove_resource::<Reading>();
    let fragment = without_trimmings(&address.fragment);
    let bookmark = address.bookmark.as_deref().map(ron::from_str::<Bookmark>);
    if let Some(Ok(bookmark)) = bookmark {
        bookmark.open(&mut commands, &mut data, playing.as_deref());
    } else if fragment.is_empty() {
        commands.trigger(Go(Screen::Title));
    } else if fragment.len() > LONGEST_FRAGMENT {
        let cause = msg!("link-too-long", limit = LONGEST_FRAGMENT);
        refuse(&mut commands, &mut notices, cause);
    } else if let Some(entry) = campaign().find(fragment) {
        commands.trigger(PlayLevel(entry));
    } else if let Ok(day) = fragment.parse::<Day>() {
        // A friend further east may be a day ahead.
        if day <= calendar.today().day.plus(1) {
            let next = data.progress().puzzles.dailies.of(day).unsolved().next();
            commands.trigger(OpenPuzzle(PuzzleId::Daily(day, next.unwrap_or_default())));
        } else {
            notices.remark(msg!("day-to-come"));
            commands.trigger(Go(Screen::Puzzles));
        }
    } else if let Some(name) = unfinished_game_at(&mut data, fragment) {
        commands.trigger(Resume(name));
    } else if is_code(fragment) {
        commands.insert_resource(Reading {
            code: fragment.to_owned(),
            memo: Memo::default(),
        });
    } else {
        refuse(&mut commands, &mut notices, msg!("link-unknown"));
    }
}

/// A chat takes a sentence's punctuation into a link, and a mailing adds its own parameters.
fn without_trimmings(fragment: &str) -> &str {
    let named = fragment.split(['?', '&']).next().unwrap_or_default();
    let is_in_a_name = |it: char| it.is_alphanumeric() || "-_".contains(it);
    named.trim().trim_end_matches(|it| !is_in_a_name(it))
}

/// A tab that is closed and found again in the history has its address and nothing else.
fn unfinished_game_at(store: &mut Store, fragment: &str) -> Option<String> {
    let name = store.progress().unfinished.as_ref()?.game.clone();
    let (game, _) = store.load(Shelf::Games, &name)?;
    (game.fragment()? == fragment).then_some(name)
}

fn open_code(
    mut commands: Commands,
    mut reading: ResMut<Reading>,
    mut data: ResMut<Data>,
    mut notices: ResMut<Notices>,
) {
    let Reading { code, memo } = &mut *reading;
    match memo.ask(ReadImport::new(Source::Text(code.clone()))) {
        None => return,
        Some(Opened::Board(Ok(preview))) if preview.game.moves.is_empty() => {
            let session = Session::as_winner(preview.game.clone(), now_seconds()).unranked();
            commands.trigger(Start::new(session, Origin::Elsewhere));
        }
        Some(Opened::Board(Err(refusal))) => {
            refuse(&mut commands, &mut notices, refusal.cause.clone());
        }
        Some(Opened::Received(received))
            if let ([set], [], []) = (&*received.sets, &*received.returns, &*received.refused) =>
        {
            commands.trigger(FileHomework::Given(set.clone()));
        }
        // A game may be meant to be watched or to be played on, so the player is asked.
        Some(
            Opened::Board(Ok(_)) | Opened::Backup(_) | Opened::Received(_) | Opened::LinkGame(_),
        ) => {
            Bookmark::Link(code.clone()).open(&mut commands, &mut data, None);
        }
    }
    commands.remove_resource::<Reading>();
}

fn refuse(commands: &mut Commands, notices: &mut Notices, cause: text::Message) {
    notices.warn(msg!("link-refused", cause = cause));
    commands.trigger(Go(Screen::Title));
}
