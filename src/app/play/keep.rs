//! Saves the game after every change, and credits its result.

use bevy::prelude::*;

use super::{Happened, PlaySet, Playing};
use crate::app::services::{Data, Notices};
use crate::level::{SavedGame, Seat};
use crate::session::Origin;
use crate::store::{Shelf, Slot, Store, Unfinished, write_atomically};
use crate::text::{self, msg};
use crate::work::now_millis;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keeper>().add_systems(
        Update,
        (write_record_file, keep_game)
            .in_set(PlaySet::Follow)
            .run_if(resource_exists_and_changed::<Playing>),
    );
}

#[derive(Resource, Default)]
pub(crate) struct Keeper {
    slot: Option<Slot>,
    /// What the slot holds.
    saved: Option<SavedGame>,
    /// The slot holds a game that has ended.
    finished: bool,
    scored: bool,
}

impl Keeper {
    /// The name of the current game on its shelf.
    pub(crate) fn game(&self) -> Option<&str> {
        self.slot.as_ref().map(Slot::name)
    }
}

fn write_record_file(playing: Res<Playing>, mut notices: ResMut<Notices>) {
    if let Some(path) = playing.record_file()
        && let Err(error) = write_atomically(path, &playing.session().saved().to_ron())
    {
        let (path, cause) = (path.display().to_string(), text::Message::of_io(&error));
        notices.warn_once(msg!("cannot-write", path = path, cause = cause));
    }
}

fn keep_game(
    playing: Res<Playing>,
    mut happened: MessageReader<Happened>,
    mut keeper: ResMut<Keeper>,
    mut data: ResMut<Data>,
) {
    let session = playing.session();
    let (game, over) = (session.saved(), session.outcome().is_some());
    for event in happened.read() {
        match event {
            Happened::Began { slot } => {
                *keeper = Keeper {
                    slot: slot.clone(),
                    // A game that is opened at its end was played, and is kept, elsewhere.
                    saved: over.then(|| game.clone()),
                    finished: over,
                    scored: over || playing.second_try().is_some(),
                }
            }
            // A finished game stays as it ended, and what follows the undo is another.
            Happened::TookBack if keeper.finished => (keeper.slot, keeper.finished) = (None, false),
            _ => {}
        }
    }
    let watched = !session.record().seats.contains(&Seat::Human);
    let played =
        session.last_human_move().is_some() || ((watched || over) && !game.moves.is_empty());
    // A hint before the first move is kept too, or leaving and coming back would wipe it out.
    let worth_keeping =
        played || keeper.slot.is_some() || session.record().used_hint || !game.redo.is_empty();
    if !worth_keeping || keeper.saved.as_ref() == Some(&game) {
        return;
    }
    let slot = keeper
        .slot
        .get_or_insert_with(|| Slot::new(Shelf::Games, now_millis(), &game.level.title));
    data.save(slot, &game);
    note_progress(&mut data, &playing, slot.name());
    if over && !std::mem::replace(&mut keeper.scored, true) {
        score(&mut data, &playing);
    }
    (keeper.saved, keeper.finished) = (Some(game), over);
}

fn note_progress(store: &mut Store, playing: &Playing, game: &str) {
    let (session, origin) = (playing.session(), playing.origin());
    store.change_progress(|progress| {
        let game = game.to_owned();
        if let Some(entry) = session.entry() {
            progress.note_game(&entry.id, &game, session.stars());
        }
        if origin == Origin::Endless(progress.endless.won) {
            progress.endless_game = session.outcome().is_none().then(|| game.clone());
            session
                .stars()
                .is_some()
                .then(|| progress.endless.advance());
        }
        progress.unfinished = session
            .outcome()
            .is_none()
            .then_some(Unfinished { game, origin });
    });
}

fn score(store: &mut Store, playing: &Playing) {
    if let Some(outcome) = playing.session().outcome()
        && playing.counts_in(&store.settings().versus)
    {
        store.change_settings(|settings| settings.versus.count(outcome));
    }
}
