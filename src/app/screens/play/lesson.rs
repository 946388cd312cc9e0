//! The level's lesson, and a word on a board that is not regular.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::Ui;

use super::Visit;
use crate::app::board::{Mark, MarkSource, MarkWriter};
use crate::app::play::Playing;
use crate::app::theme::{Form, Themed, Type, label};
use crate::app::words;

use shannon_core::session::Session;
use shannon_core::text::Message;

#[derive(Default)]
pub(super) struct Lesson {
    /// As last drawn.
    height: f32,
    /// The notice and the vertex that it names, once they have been looked for.
    fault: Option<Option<(Message, u32)>>,
}

pub(super) fn mark_fault(playing: Res<Playing>, mut visit: ResMut<Visit>, mut marks: MarkWriter) {
    let (session, fault) = (playing.session(), &mut visit.lesson.fault);
    let fault = fault.get_or_insert_with(|| words::irregularity(session.level()));
    let fault = fault.as_ref().filter(|_| !session.is_answered());
    marks.set(
        MarkSource::Lesson,
        fault.map(|&(_, vertex)| Mark::NamedVertex(vertex)),
    );
}

impl Lesson {
    /// It folds away smoothly when it is not wanted, so that the board does not jump.
    pub(super) fn show(&mut self, ui: &mut Ui, session: &Session, is_wanted: bool) {
        // A try that an earlier release stored has that release's lesson.
        let level = session.entry().map_or(session.level(), |it| &it.level);
        let shown = ui.ctx().animate_bool(ui.id().with("lesson"), is_wanted);
        if shown < 1.0 {
            ui.add_space(self.height * shown);
            return;
        }
        let top = ui.cursor().top();
        let kind = ui.if_roomy(Type::Lead, Type::Body);
        let write = |ui: &mut Ui| {
            if let Some(lesson) = words::lesson(level) {
                label(ui, kind, &words::shortened(&ui.say(&lesson), 260));
            }
            if let Some(Some((notice, _))) = &self.fault {
                label(ui, Type::Note, notice);
            }
        };
        if ui.form() == Form::Short {
            write(ui);
        } else {
            ui.vertical_centered(|ui| {
                ui.set_max_width(ui.available_width().min(760.0));
                write(ui);
            });
        }
        self.height = ui.cursor().top() - top;
    }
}
