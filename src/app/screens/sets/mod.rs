//! Sets of boards: making one, playing one, and the teacher's table.

mod button_job;
mod making;
mod results;
mod set;
mod student;
mod teacher;

use bevy::prelude::*;

use crate::app::data::Data;
use crate::app::navigation::{Go, Screen};
use crate::app::play::OpenBinder;
use crate::app::words;
use shannon_core::homework::{Binder, Set, is_numbered};
use shannon_core::text::{self, msg};

pub(super) fn plugin(app: &mut App) {
    let has_binder = in_state(Screen::Set).or_else(in_state(Screen::Results));
    app.init_resource::<Desk>()
        .add_systems(Update, read_binder.run_if(has_binder))
        .add_plugins((making::plugin, set::plugin, results::plugin));
}

/// The open binder as last read.
#[derive(Resource, Default)]
struct Desk {
    id: u32,
    binder: Option<Binder>,
    shelf_changes: u64,
}

fn read_binder(
    mut commands: Commands,
    open: Res<OpenBinder>,
    mut data: ResMut<Data>,
    mut desk: ResMut<Desk>,
) {
    if desk.binder.is_none()
        || open.0 != Some(desk.id)
        || desk.shelf_changes != data.shelf_changes()
    {
        *desk = Desk {
            id: open.0.unwrap_or(0),
            binder: open.0.and_then(|id| data.record::<Binder>(id)),
            shelf_changes: data.shelf_changes(),
        };
    }
    if desk.binder.is_none() {
        commands.trigger(Go(Screen::Sets));
    }
}

pub(crate) fn set_title(set: &Set) -> text::Message {
    let title = match set.title() {
        "" => msg!("set-untitled"),
        title => words::shortened(title, 60),
    };
    match set.student() {
        "" => title,
        number if is_numbered(number) => {
            msg!("set-variant", title = title, number = number)
        }
        student => msg!("set-for", title = title, student = student),
    }
}
