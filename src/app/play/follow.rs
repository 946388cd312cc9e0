//! Shows the game on the board as another tab, another window or a backup has left it.

use bevy::prelude::*;

use super::{Autosave, Playing, Resume, ResumeLinkGame};
use crate::app::board::BoardSet;
use crate::app::data::{Data, shelves_changed};
use crate::app::navigation::{Dialog, Screen};
use shannon_core::link_play::StoredLinkGame;
use shannon_core::store::Shelf;
use shannon_core::versus::Origin;

pub(super) fn plugin(app: &mut App) {
    let is_in_sight = in_state(Screen::Play).and_then(in_state(Dialog::Closed));
    let follow = follow.run_if(
        is_in_sight
            .and_then(resource_exists::<Playing>)
            .and_then(shelves_changed),
    );
    app.add_systems(Update, follow.after(BoardSet::Save));
}

fn follow(
    mut commands: Commands,
    playing: Res<Playing>,
    autosave: Res<Autosave>,
    mut data: ResMut<Data>,
) {
    if let (Origin::Friend(id), Some(open)) = (playing.origin(), playing.link_game()) {
        let standing = |it: &StoredLinkGame| (it.game.actions().to_vec(), it.is_unsent);
        if data
            .record(id)
            .is_some_and(|it| standing(&it) != standing(&open.record))
        {
            commands.trigger(ResumeLinkGame(id));
        }
    } else if let Some(name) = autosave.game() {
        if autosave.is_overtaken(&mut data) {
            commands.trigger(Resume(name.to_owned()));
        }
    } else if let Some(name) = begun_elsewhere(&playing, &data) {
        commands.trigger(Resume(name.to_owned()));
    }
}

/// A puzzle, or a board of Endless, has one game, with all the help that was taken in it.
fn begun_elsewhere<'a>(playing: &Playing, data: &'a Data) -> Option<&'a str> {
    let progress = data.progress();
    let name = match playing.origin() {
        Origin::Puzzle(puzzle_id) => progress.puzzles.game_of(puzzle_id),
        Origin::Endless(serial) if serial == progress.endless().serial() => progress.endless_game(),
        _ => None,
    };
    name.filter(|name| !playing.is_over() && data.has(Shelf::Games, name))
}
