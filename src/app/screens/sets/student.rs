//! Handing a set in: a name, and then one link.

use bevy::prelude::*;

use super::OpenSet;
use crate::app::data::{Data, DataIntent};
use crate::app::navigation::OfferPayload;
use crate::app::theme::{Button, DialogBox, Type, hold_focus, label, size, text_field};
use crate::app::words::boards_solved;
use shannon_core::share::SharePayload;
use shannon_core::text::msg;

pub(super) fn ask_for_name(mut dialog: DialogBox, open_set: Res<OpenSet>, data: Res<Data>) {
    let Some(assignment) = &open_set.assignment else {
        return;
    };
    let mut name = data.settings().own_name.clone();
    dialog.show(&msg!("hand-in"), size::DIALOG, |ui, commands| {
        label(ui, Type::Strong, &boards_solved(assignment));
        label(ui, Type::Note, &msg!("hand-in-help"));
        let field = text_field(ui, &msg!("your-name"), &mut name);
        hold_focus(ui, &field);
        let submission = assignment.hand_in(&name);
        if let Err(cause) = &submission
            && !name.trim().is_empty()
        {
            label(ui, Type::Note, &msg!("cannot-do", cause = cause.clone()));
        }
        if Button::new(msg!("make-link"))
            .filled(true)
            .enabled(submission.is_ok())
            .show(ui)
            && let Ok(submission) = submission
        {
            commands.trigger(OfferPayload(SharePayload::Submission(submission)));
        }
    });
    dialog.commands.trigger(DataIntent::own_name(name));
}
