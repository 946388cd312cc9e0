//! Sets of boards: making one, playing one, and the teacher's table.

mod dealing;
mod making;
mod picks;
mod results;
mod set;
mod student;
mod teacher;

use bevy::prelude::*;

use crate::app::data::Shelves;
use crate::app::navigation::{Go, Screen};
use crate::app::play::OpenAssignment;
use crate::app::words;
use shannon_core::homework::{Assignment, Role, Set, is_numbered};
use shannon_core::text::{self, msg};

pub(super) fn plugin(app: &mut App) {
    let has_assignment = in_state(Screen::Set).or_else(in_state(Screen::Results));
    app.init_resource::<OpenSet>()
        .add_systems(Update, read_assignment.run_if(has_assignment))
        .add_plugins((making::plugin, set::plugin, results::plugin));
}

/// The open assignment as last read.
#[derive(Resource, Default)]
struct OpenSet {
    id: u32,
    assignment: Option<Assignment>,
    /// What its returns are held against.
    originals: Vec<Set>,
    shelf_changes: u64,
}

fn read_assignment(
    mut commands: Commands,
    open: Res<OpenAssignment>,
    mut shelves: Shelves,
    mut open_set: ResMut<OpenSet>,
) {
    if open_set.assignment.is_none()
        || open.0 != Some(open_set.id)
        || open_set.shelf_changes != shelves.shelf_changes()
    {
        let assignment = open.0.and_then(|id| shelves.record::<Assignment>(id));
        *open_set = OpenSet {
            id: open.0.unwrap_or(0),
            originals: assignment
                .as_ref()
                .map(|it| shelves.originals_for(it))
                .unwrap_or_default(),
            assignment,
            shelf_changes: shelves.shelf_changes(),
        };
    }
    if open_set.assignment.is_none() {
        commands.trigger(Go(Screen::Sets));
    }
}

/// A marker's set is some student's variant, whose name is not the homework's.
pub(crate) fn assignment_title(assignment: &Assignment) -> text::Message {
    match assignment.role() {
        Role::Marker => set_title(&assignment.set.clone().for_everyone()),
        Role::Student | Role::Teacher => set_title(&assignment.set),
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
