//! Giving a set out: as one link, on paper, or as a different set for each student.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::OpenSet;
use super::button_job::ButtonJob;
use crate::app::data::{DataIntent, Seeds};
use crate::app::navigation::{Dialog, OfferPayload, Show};
use crate::app::notices::Notices;
use crate::app::platform::{Host, SaveFile};
use crate::app::requests::{DealSets, WriteOut};
use crate::app::theme::{Button, DialogBox, Themed, Type, counter, label, row, size};
use shannon_core::homework::{Assignment, MOST_STUDENTS, Set};
use shannon_core::share::SharePayload;
use shannon_core::store::file_stem;
use shannon_core::text::{self, msg};

#[derive(Resource)]
pub(super) struct Dealing {
    students: u32,
    job: ButtonJob<DealSets>,
    notices: Vec<text::Message>,
}

impl Default for Dealing {
    fn default() -> Self {
        Self {
            students: 25,
            job: ButtonJob::default(),
            notices: Vec::new(),
        }
    }
}

pub(super) fn panel(
    ui: &mut Ui,
    commands: &mut Commands,
    assignment: &Assignment,
    printing: &mut ButtonJob<WriteOut>,
    notices: &mut Notices,
) {
    if ui.is_roomy() {
        label(ui, Type::Note, &msg!("set-teacher-help"));
    }
    let [share, print] = &mut row(ui);
    if Button::new(msg!("share"))
        .primary_if(assignment.returns.is_empty())
        .show(share)
    {
        commands.trigger(OfferPayload(SharePayload::Set(assignment.set.clone())));
    }
    if Button::new(msg!("print-pdf"))
        .enabled(printing.is_idle())
        .show(print)
    {
        let sets = match assignment.dealt.is_empty() {
            true => vec![assignment.set.clone()],
            false => assignment.dealt.clone(),
        };
        printing.start(ui, WriteOut::Pdf(sets, ui.language()));
    }
    if Button::new(msg!("deal")).show(ui) {
        commands.trigger(Show(Dialog::Menu));
    }
    printing.save_as(ui, commands, notices, [assignment.set.title(), "pdf"]);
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
    let dealt = assignment.dealt.len();
    dialog.show(&msg!("deal"), size::DIALOG, |ui, commands| {
        label(ui, Type::Note, &msg!("deal-help"));
        dealing.students = dealing.students.max(dealt as u32);
        let range = (dealt as u32).max(2)..=MOST_STUDENTS as u32;
        counter(ui, &msg!("students"), &mut dealing.students, range);
        let numbers = dealt + 1..=dealing.students as usize;
        let make = Button::new(msg!("deal-make"))
            .filled(true)
            .enabled(dealing.job.is_idle());
        if !numbers.is_empty() && make.show(ui) {
            let (pattern, seed) = (assignment.set.clone(), seeds.seed());
            let request = DealSets {
                pattern,
                numbers,
                seed,
            };
            dealing.job.start(ui, request);
        }
        if let Some((sets, remarks)) = dealing.job.follow(ui, &mut notices) {
            commands.trigger(DataIntent::AddDealtSets(open_set.id, sets));
            dealing.notices = remarks;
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

fn offer_links(
    ui: &mut Ui,
    commands: &mut Commands,
    assignment: &Assignment,
    host: &Host,
    notices: &mut Notices,
) {
    let line = |set: &Set| {
        let payload = SharePayload::Set(set.clone());
        let link = host.site.as_ref().and_then(|site| payload.link(site));
        format!(
            "{}. {}\n",
            set.student(),
            link.unwrap_or_else(|| payload.share_code())
        )
    };
    let lines = || assignment.dealt.iter().map(line).collect::<String>();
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
