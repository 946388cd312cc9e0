//! Handing a set in, and telling apart the students who share a device.

use bevy::prelude::*;
use egui::Ui;

use super::OpenSet;
use crate::app::data::{Data, DataIntent};
use crate::app::navigation::{Dialog, OfferPayload, Show};
use crate::app::theme::{Button, DialogBox, Type, hold_focus, label, size, text_field};
use crate::app::words::boards_solved;
use shannon_core::clock::now_seconds;
use shannon_core::homework::{Assignment, is_numbered};
use shannon_core::share::SharePayload;
use shannon_core::text::{self, msg, person_name};

/// In the dialog that is open.
#[derive(Resource, Default)]
pub(super) struct TypedName(pub(super) Option<String>);

/// How many boards are solved, and by whom once that is known.
pub(super) fn standing(assignment: &Assignment) -> text::Message {
    match assignment.student_name() {
        "" => boards_solved(assignment),
        name => msg!(
            "set-solved-by",
            name = name,
            solved = boards_solved(assignment)
        ),
    }
}

pub(super) fn ask_for_name(
    mut dialog: DialogBox,
    (open_set, data): (Res<OpenSet>, Res<Data>),
    mut typed: ResMut<TypedName>,
) {
    let Some(assignment) = &open_set.assignment else {
        return;
    };
    let name = typed.0.get_or_insert_with(|| {
        let known = [
            assignment.student_name(),
            assignment.set.student(),
            &data.settings().own_name,
        ];
        let mut names = known
            .into_iter()
            .filter(|it| !it.is_empty() && !is_numbered(it));
        names.next().unwrap_or_default().to_owned()
    });
    dialog.show(&msg!("hand-in"), size::DIALOG, |ui, commands| {
        label(ui, Type::Strong, &boards_solved(assignment));
        label(ui, Type::Note, &msg!("hand-in-help"));
        let field = text_field(ui, &msg!("your-name"), name);
        hold_focus(ui, &field);
        let submission = assignment.hand_in(name, now_seconds());
        if confirms(ui, "make-link", name, submission.as_ref().err())
            && let Ok(submission) = submission
        {
            let name = submission.player().to_owned();
            commands.trigger(DataIntent::own_name(name.clone()));
            commands.trigger(DataIntent::set(open_set.id, move |it| {
                it.name_student(name.clone())
            }));
            commands.trigger(OfferPayload(SharePayload::Submission(submission)));
        }
    });
}

/// Each student's work is kept, so nobody loses it to the next one or gets a clean record by this.
pub(super) fn ask_who_is_working(
    mut dialog: DialogBox,
    open_set: Res<OpenSet>,
    mut typed: ResMut<TypedName>,
) {
    let Some(assignment) = &open_set.assignment else {
        return;
    };
    let (id, name) = (open_set.id, typed.0.get_or_insert_default());
    let go_on_as = |name: &str| match name {
        "" => Button::new(msg!("go-on-as-first")),
        name => Button::new(msg!("go-on-as", name = name)),
    };
    dialog.show(&msg!("who-is-working"), size::DIALOG, |ui, commands| {
        let mut is_answered = go_on_as(assignment.student_name()).show(ui);
        for (key, other) in assignment.other_students() {
            if go_on_as(other).show(ui) {
                let key = key.to_owned();
                commands.trigger(DataIntent::set(id, move |it| {
                    it.resume_student(key.clone())
                }));
                is_answered = true;
            }
        }
        label(ui, Type::Note, &msg!("another-student-help"));
        text_field(ui, &msg!("your-name"), name);
        if confirms(ui, "start-afresh", name, person_name(name).as_ref().err()) {
            let name = name.clone();
            commands.trigger(DataIntent::set(id, move |it| _ = it.change_student(&name)));
            is_answered = true;
        }
        if is_answered {
            commands.trigger(Show(Dialog::Closed));
        }
    });
}

/// The button under a name, with the reason where the name will not do.
fn confirms(ui: &mut Ui, key: &'static str, name: &str, fault: Option<&text::Message>) -> bool {
    if let Some(cause) = fault.filter(|_| !name.trim().is_empty()) {
        label(ui, Type::Note, &msg!("cannot-do", cause = cause.clone()));
    }
    Button::new(msg!(key))
        .filled(true)
        .enabled(fault.is_none())
        .show(ui)
}
