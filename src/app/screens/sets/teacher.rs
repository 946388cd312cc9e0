//! Giving a set out: as one link or on paper. The answer key is a file of its own.

use bevy::prelude::*;
use egui::Ui;

use super::set::Question;
use crate::app::button_job::ButtonJob;
use crate::app::data::DataIntent;
use crate::app::navigation::OfferPayload;
use crate::app::notices::Notices;
use crate::app::theme::{Button, Themed, Type, label, row};
use shannon_core::homework::Assignment;
use shannon_core::requests::WriteOut;
use shannon_core::share::SharePayload;
use shannon_core::text::msg;

#[derive(Default)]
pub(super) struct Printing {
    tasks: ButtonJob<WriteOut>,
    key: ButtonJob<WriteOut>,
}

pub(super) fn panel(
    ui: &mut Ui,
    commands: &mut Commands,
    (id, assignment): (u32, &Assignment),
    Printing { tasks, key }: &mut Printing,
    notices: &mut Notices,
) {
    if ui.is_roomy() {
        label(ui, Type::Note, &msg!("set-teacher-help"));
    }
    let sets = || match assignment.dealt() {
        [] => vec![assignment.set.clone()],
        dealt => dealt.to_vec(),
    };
    let [share, print, answers] = &mut row(ui);
    if Button::new(msg!("share"))
        .primary_if(assignment.received.count() == 0)
        .show(share)
    {
        commands.trigger(OfferPayload(SharePayload::Set(assignment.set.clone())));
    }
    if Button::new(msg!("print-pdf"))
        .enabled(tasks.is_idle())
        .show(print)
    {
        tasks.start(ui, WriteOut::Tasks(sets(), ui.language()));
    }
    if Button::new(msg!("answer-key"))
        .enabled(key.is_idle())
        .show(answers)
    {
        key.start(ui, WriteOut::AnswerKey(sets(), ui.language()));
        commands.trigger(DataIntent::set(id, Assignment::note_answer_key));
    }
    if Button::new(msg!("deal")).show(ui) {
        Question::Deal.ask(commands);
    }
    let title = assignment.set.title();
    tasks.save_as(ui, commands, notices, [title, ".pdf"]);
    // The word comes first, since a long name is cut.
    let key_title = format!("{} {title}", ui.say(&msg!("answer-key")));
    key.save_as(ui, commands, notices, [&key_title, ".pdf"]);
}
