//! The player's data in memory, and the one system that has it written.

mod intent;
mod shelves;

use std::sync::Arc;

use bevy::prelude::*;

use super::notices::Notices;
use super::platform::{Alarm, Queue};

use shannon_core::rng::Rng;
use shannon_core::storage::Storage;
use shannon_core::store::{Saving, Slot, Store, Write, WriteResult};
use shannon_core::text::msg;

pub(crate) use intent::{DataIntent, SavedTo};
pub(crate) use shelves::Shelves;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AwaitedSaves>()
        .add_observer(intent::apply)
        .add_systems(First, (read_write_results, confirm_saves).chain())
        .add_systems(PreUpdate, retry)
        .add_systems(Last, write_store);
}

pub(super) fn open(app: &mut App, storage: Arc<dyn Storage>) {
    let (store, mut store_writer) = Store::open(storage);
    let wakes_window =
        |it: &WriteResult| !matches!(it, WriteResult::Progress(_) | WriteResult::Settings(_));
    let queue = Queue::new(move |writes| store_writer.carry_out(writes), wakes_window);
    app.insert_resource(Data(store))
        .insert_resource(Writer(queue));
}

/// Screens and dialogs only read it, and ask for changes with a `DataIntent`.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Data(Store);

/// All the window's randomness comes from here, so `--seed` repeats a whole run of the program.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Seeds(pub(crate) Rng);

/// Saves that the player asked for, and is told the end of.
#[derive(Resource, Default)]
struct AwaitedSaves(Vec<Slot>);

#[derive(Resource)]
struct Writer(Queue<Write, WriteResult>);

fn write_store(
    mut data: ResMut<Data>,
    mut writer: ResMut<Writer>,
    mut exits: MessageReader<AppExit>,
) {
    let is_quitting = exits.read().count() > 0;
    if is_quitting && data.needs_retry() {
        data.catch_up();
    }
    writer.0.push(data.take_writes());
    if is_quitting {
        writer.0.finish();
    }
}

/// Tries storage again after a second, and less often the more it has failed.
fn retry(
    mut data: ResMut<Data>,
    time: Res<Time<Real>>,
    mut alarm: Local<Option<Alarm>>,
    mut failures: Local<i32>,
) {
    const LONGEST_WAIT: f32 = 30.0;
    let now = time.elapsed_secs_f64();
    if alarm.take_if(|it| it.has_rung(now)).is_some() {
        data.catch_up();
    }
    if data.needs_retry() && alarm.is_none() {
        *alarm = Some(Alarm::after(now, 2_f32.powi(*failures).min(LONGEST_WAIT)));
        *failures += 1;
    }
}

/// A run condition: we or another copy of the game may have changed a shelf.
pub(crate) fn shelves_changed(data: Res<Data>, mut seen: Local<u64>) -> bool {
    std::mem::replace(&mut *seen, data.shelf_changes()) != data.shelf_changes()
}

fn read_write_results(mut data: ResMut<Data>, writer: Res<Writer>, mut notices: ResMut<Notices>) {
    for write_result in writer.0.take_reports() {
        data.take_write_result(write_result);
    }
    for notice in data.take_notices() {
        notices.warn(notice);
    }
}

fn confirm_saves(data: Res<Data>, mut awaited: ResMut<AwaitedSaves>, mut notices: ResMut<Notices>) {
    awaited.0.retain(|slot| {
        match data.saving(slot) {
            Saving::UnderWay => return true,
            Saving::Done => notices.remark(msg!("saved-to-my-levels")),
            Saving::Failed => notices.remark(msg!("not-saved")),
        }
        false
    });
}
