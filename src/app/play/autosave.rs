//! Tells the store what has happened in the game, which it then keeps and credits.

use bevy::prelude::*;

use super::{Happened, Playing, Revealed};
use crate::app::data::Data;
use crate::app::platform::Calendar;
use shannon_core::session::PuzzleId;
use shannon_core::store::{self, Spoiler};
use shannon_core::versus::Origin;

#[derive(Resource, Default, Deref)]
pub(crate) struct Autosave(store::Autosave);

pub(super) fn keep_game(
    playing: Res<Playing>,
    calendar: Res<Calendar>,
    mut happened: MessageReader<Happened>,
    mut autosave: ResMut<Autosave>,
    mut data: ResMut<Data>,
) {
    let (session, autosave) = (playing.session(), &mut autosave.0);
    for event in happened.read() {
        match event {
            Happened::GaveUp => autosave.give_up(&mut data),
            Happened::Began { slot } => {
                let is_second_try = playing.second_try().is_some();
                *autosave = store::Autosave::new(&data, session, slot.clone(), is_second_try);
            }
            Happened::TookBack => autosave.note_undo(),
            _ => {}
        }
    }
    autosave.keep(&mut data, session, playing.origin(), calendar.today());
}

pub(super) fn credit_puzzles(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    playing: Res<Playing>,
    calendar: Res<Calendar>,
    mut data: ResMut<Data>,
) {
    let (session, today) = (playing.session(), calendar.today());
    for event in happened.read() {
        match (event, playing.origin()) {
            (&Happened::Ruled(ruling), Origin::Puzzle(puzzle)) => {
                data.change_progress(|progress| progress.puzzles.settle(puzzle, ruling, today));
                if matches!(puzzle, PuzzleId::Mistake(_)) {
                    let game = session.clone();
                    commands.trigger(Revealed(Spoiler { game, from: 0 }));
                }
            }
            (Happened::Ended, _) => {
                data.change_progress(|progress| progress.note_mistake(session, today));
            }
            _ => {}
        }
    }
}
