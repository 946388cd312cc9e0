//! What a level switches on to make its point: the tutorial, and the proof.

use bevy_egui::egui::{Align2, Rect, Ui};

use crate::app::board::Annotations;
use crate::app::platform::Memo;
use crate::app::play::Playing;
use crate::app::requests::{Explain, Suggest, line, marked_line};
use crate::app::theme::{Themed, Type, paint_text, size};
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
        .filter(|_| is_on && session.state().position().is_some())
}

impl Guide {
    pub(super) fn annotate(&mut self, session: &Session, annotations: &mut Annotations) {
        let (start, moves) = (&session.level().start, session.moves());
        self.is_broken = false;
        // The player's own marks take its place.
        if let Some(human) = aided(session, Aid::Proof).filter(|_| annotations.picture.is_none()) {
            self.proof.ask(Explain(marked_line(session, moves)));
            if let Some(Some(held)) = self.proof.latest() {
                let is_ours = held.picture.verdict == Some(human);
                self.is_broken =
                    session.last_human_move().is_some() && (held.is_redrawn || !is_ours);
                if is_ours {
                    // Mending it is the exercise.
                    annotations.show_proof(&held.picture.without_opening());
                }
            }
        }
        if aided(session, Aid::Tutorial) == Some(Side::Red)
            && session.last_human_move().is_none()
            && let Some(&Some(edge)) = self.suggestion.ask(Suggest(line(start, moves)))
        {
            annotations.hinted = vec![Move::Edge(edge)];
        }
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
        let kind = if ui.is_roomy() {
            Type::Heading
        } else {
            Type::Strong
        };
        paint_text(
            ui,
            foot,
            Align2::CENTER_CENTER,
            kind,
            ui.palette().ink,
            &ui.say(&step),
        );
    }
}
