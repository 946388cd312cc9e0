//! What a level switches on to make its point: the tutorial, and the proof.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Rect, Ui};

use super::Visit;
use crate::app::board::{Mark, MarkSource, MarkWriter};
use crate::app::platform::Memo;
use crate::app::play::Playing;
use crate::app::requests::{Explain, Suggest, line, marked_line};
use crate::app::theme::{Themed, Type, centred_text, size};
use shannon_core::games::switching::solver::Picture;
use shannon_core::games::{Move, Side};
use shannon_core::level::Aid;
use shannon_core::session::Session;
use shannon_core::text::msg;

#[derive(Default)]
pub(super) struct Guide {
    suggestion: Memo<Suggest>,
    proof: Memo<Explain>,
    /// The person's last move has broken the proof on show.
    pub(super) is_broken: bool,
}

/// The person's side, while a game with this aid is on.
fn aided(session: &Session, aid: Aid) -> Option<Side> {
    let is_on = session.level().aids.contains(&aid) && session.outcome().is_none();
    session
        .lone_human()
        .filter(|_| is_on && session.state().switching().is_some())
}

pub(super) fn mark_first_move(
    playing: Res<Playing>,
    mut visit: ResMut<Visit>,
    mut marks: MarkWriter,
) {
    let session = playing.session();
    let mut edge = None;
    if aided(session, Aid::Tutorial) == Some(Side::Red) && session.last_human_move().is_none() {
        let request = Suggest(line(&session.level().start, session.moves()));
        edge = visit.guide.suggestion.ask(request).copied().flatten();
    }
    marks.set(MarkSource::Tutorial, edge.map(Move::Edge).map(Mark::Hinted));
}

impl Guide {
    /// The player's own marks take its place.
    pub(super) fn proof(&mut self, session: &Session, has_own_marks: bool) -> Option<Picture> {
        self.is_broken = false;
        let human = aided(session, Aid::Proof).filter(|_| !has_own_marks)?;
        self.proof
            .ask(Explain(marked_line(session, session.moves())));
        let held = self.proof.latest()?.as_ref()?;
        let is_ours = held.picture.verdict == Some(human);
        self.is_broken = session.last_human_move().is_some() && (held.is_redrawn || !is_ours);
        // Mending it is the exercise.
        is_ours.then(|| held.picture.without_opening())
    }

    /// Takes its lines from the foot of `room`.
    pub(super) fn show_tutorial(&self, ui: &Ui, room: &mut Rect, playing: &Playing) {
        let session = playing.session();
        if aided(session, Aid::Tutorial).is_none() {
            return;
        }
        let step = if session.last_human_move().is_none() {
            msg!("tutorial-start")
        } else if playing.awaits_human() {
            msg!("tutorial-go-on")
        } else {
            msg!("tutorial-wait")
        };
        let foot = room.with_min_y(room.bottom() - size::CONTROL);
        room.max.y = foot.top();
        let kind = ui.if_roomy(Type::Heading, Type::Strong);
        centred_text(ui, foot, kind, &ui.say(&step));
    }
}
