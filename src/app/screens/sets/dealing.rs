//! The dialog that makes a different set for each student.

use bevy::prelude::*;
use egui::Ui;

use super::OpenSet;
use crate::app::button_job::ButtonJob;
use crate::app::data::{DataIntent, Seeds};
use crate::app::notices::Notices;
use crate::app::platform::{Host, SaveFile};
use crate::app::theme::{Button, DialogBox, Type, counter, label, row, segments, size};
use shannon_core::homework::{Assignment, MOST_STUDENTS, NamedTasks, Set, about_boards};
use shannon_core::requests::DealSets;
use shannon_core::share::{LONGEST_MESSAGE, SharePayload};
use shannon_core::store::file_stem;
use shannon_core::text::{self, msg};

#[derive(Resource)]
pub(super) struct Dealing {
    students: u32,
    /// `None` until the teacher has answered.
    named_tasks: Option<NamedTasks>,
    job: ButtonJob<DealSets>,
    notices: Vec<text::Message>,
}

impl Default for Dealing {
    fn default() -> Self {
        Self {
            students: 25,
            named_tasks: None,
            job: ButtonJob::default(),
            notices: Vec::new(),
        }
    }
}

/// Sets that have been dealt may have been given out, so more can be added but none is replaced.
pub(super) fn deal(
    mut dialog: DialogBox,
    (open_set, host): (Res<OpenSet>, Res<Host>),
    mut seeds: ResMut<Seeds>,
    mut dealing: ResMut<Dealing>,
    mut notices: ResMut<Notices>,
) {
    let Some(assignment) = &open_set.assignment else {
        return;
    };
    let dealt = assignment.dealt().len();
    dialog.show(&msg!("deal"), size::DIALOG, |ui, commands| {
        label(ui, Type::Note, &msg!("deal-help"));
        dealing.students = dealing.students.max(dealt as u32);
        let range = (dealt as u32).max(2)..=MOST_STUDENTS as u32;
        counter(ui, &msg!("students"), &mut dealing.students, range);
        let numbers = dealt + 1..=dealing.students as usize;
        let named = assignment.set.boards_named_in_tasks();
        if !named.is_empty() && !numbers.is_empty() {
            ask_about_tasks(ui, &named, &mut dealing.named_tasks);
        }
        let is_settled = named.is_empty() || dealing.named_tasks.is_some();
        let make = Button::new(msg!("deal-make"))
            .filled(true)
            .enabled(is_settled && dealing.job.is_idle());
        if !numbers.is_empty() && make.show(ui) {
            let (pattern, seed) = (assignment.set.clone(), seeds.seed());
            let request = DealSets {
                pattern,
                numbers,
                named_tasks: dealing.named_tasks.unwrap_or(NamedTasks::Keep),
                seed,
            };
            dealing.job.start(ui, request);
        }
        if let Some((sets, remarks)) = dealing.job.follow(ui, &mut notices) {
            dealing.notices = remarks;
            let longest = sets.iter().map(|it| spelt(it, &host).len()).max();
            let too_long = longest.filter(|&it| it > LONGEST_MESSAGE);
            dealing
                .notices
                .extend(too_long.map(|it| msg!("too-long-for-a-chat", count = it)));
            commands.trigger(DataIntent::set(open_set.id, move |it| {
                it.add_dealt(sets.clone())
            }));
        }
        if dealt > 0 {
            label(ui, Type::Strong, &msg!("deal-ready", count = dealt));
            offer_links(ui, commands, assignment, &host, &mut notices);
        }
        for notice in &dealing.notices {
            let notice = msg!("deal-notice", notice = notice.clone());
            label(ui, Type::Note, &notice);
        }
    });
}

fn ask_about_tasks(ui: &mut Ui, boards: &[usize], answer: &mut Option<NamedTasks>) {
    let cause = about_boards("deal-named-tasks", boards);
    label(ui, Type::Body, &msg!("deal-notice", notice = cause));
    let answers = [
        (Some(NamedTasks::SameBoard), msg!("named-same-board")),
        (Some(NamedTasks::Drop), msg!("named-drop")),
        (Some(NamedTasks::Keep), msg!("named-keep")),
    ];
    segments(ui, answer, &answers);
}

fn spelt(set: &Set, host: &Host) -> String {
    let payload = SharePayload::Set(set.clone());
    let link = host.site.as_ref().and_then(|site| payload.link(site));
    link.unwrap_or_else(|| payload.share_code())
}

fn offer_links(
    ui: &mut Ui,
    commands: &mut Commands,
    assignment: &Assignment,
    host: &Host,
    notices: &mut Notices,
) {
    let line = |set: &Set| format!("{}. {}\n", set.student(), spelt(set, host));
    let lines = || assignment.dealt().iter().map(line).collect::<String>();
    let [copy, save] = &mut row(ui);
    if Button::new(msg!("deal-copy")).primary().show(copy) {
        copy.ctx().copy_text(lines());
        notices.remark(msg!("deal-copied"));
    }
    if Button::new(msg!("save-as-file")).show(save) {
        commands.trigger(SaveFile {
            name: file_stem(assignment.set.title()) + ".txt",
            bytes: lines().into(),
        });
    }
}
