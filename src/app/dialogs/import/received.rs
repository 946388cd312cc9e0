//! Says which sets and returns have come, and files them.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::app::data::Data;
use crate::app::navigation::{Go, Screen};
use crate::app::play::OpenAssignment;
use crate::app::requests::Received;
use crate::app::screens::set_title;
use crate::app::theme::{Button, Type, label};
use shannon_core::clock::now_millis;
use shannon_core::homework::{Assignment, Role};
use shannon_core::text::msg;

/// Puts it on the shelf of sets, and opens it there.
#[derive(Event)]
pub(crate) struct FileReceived(pub(crate) Received);

/// Whether it is to be filed.
pub(super) fn offer(ui: &mut Ui, received: &Received) -> bool {
    let (holds, action) = match (&received.sets[..], received.returns.len()) {
        ([set], 0) => (
            msg!(
                "post-set",
                title = set_title(set),
                count = set.levels().len()
            ),
            "open-set",
        ),
        (sets, 0) => (msg!("post-sets", count = sets.len()), "open-set"),
        (_, count) => (msg!("post-returns", count = count), "mark-returns"),
    };
    label(ui, Type::Strong, &holds);
    for cause in &received.refused {
        label(ui, Type::Body, &msg!("post-refused", cause = cause.clone()));
    }
    Button::new(msg!(action)).primary().show(ui)
}

/// Sets that come with returns are passed over, since anybody in a chat may have written them.
pub(super) fn file(
    received: On<FileReceived>,
    mut commands: Commands,
    mut data: ResMut<Data>,
    mut open: ResMut<OpenAssignment>,
) {
    let Received {
        sets,
        returns,
        is_teachers,
        ..
    } = received.0.clone();
    if !returns.is_empty() {
        for submission in returns {
            open.0 = Some(data.file_submission(submission, now_millis()));
        }
        return commands.trigger(Go(Screen::Results));
    }
    let role = if is_teachers || sets.len() > 1 {
        Role::Teacher
    } else {
        Role::Student
    };
    for together in
        sets.chunk_by(|one, other| one.title() == other.title() && !other.student().is_empty())
    {
        let id = data.file_set(role, together[0].clone(), now_millis());
        if together.len() > 1 {
            data.change_record(id, |assignment: &mut Assignment| {
                assignment.dealt = together.to_vec()
            });
        }
        open.0 = Some(id);
    }
    commands.trigger(Go(Screen::Set));
}
