//! The level's lesson, and a word on a board that is not regular.

use bevy::prelude::{Res, ResMut};

use super::Visit;
use super::prompt::Prompt;
use crate::app::board::{Mark, MarkSource, MarkWriter};
use crate::app::play::Playing;
use crate::app::theme::Type;
use crate::app::words;

use shannon_core::session::Session;
use shannon_core::text::Message;

#[derive(Default)]
pub(super) struct Lesson {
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
    pub(super) fn prompt(&self, session: &Session) -> Prompt {
        // A try that an earlier release stored has that release's lesson.
        let level = session.entry().map_or(session.level(), |it| &it.level);
        let notice = self.fault.iter().flatten().map(|it| it.0.clone()).next();
        // A level's question is about its start, while a rule or a teacher's task holds throughout.
        let is_answered = session.last_human_move().is_some()
            && session.entry().is_some_and(|it| it.asks_for_proof());
        Prompt::saying(words::lesson(level).filter(|_| !is_answered)).line(Type::Note, notice)
    }
}
