//! What a level switches on to make its point: the tutorial, and the proof.

use bevy_egui::egui::{Align2, Rect, Ui};

use crate::app::platform::Memo;
use crate::app::play::Playing;
use crate::app::requests::{Explain, Suggest, line};
use crate::app::table::Annotations;
use crate::app::theme::{Themed, Type, paint_text, size};
use crate::level::Aid;
use crate::rules::{Game, Move, Side};
use crate::session::Session;
use crate::solver::switching::Explanation;
use crate::text::msg;

#[derive(Default)]
pub(super) struct Guide {
    suggestion: Memo<Suggest>,
    explanation: Memo<Explain>,
    /// As last shown, so that a tree keeps its colour from move to move.
    proof: Option<Explanation>,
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
        if let Some(human) = aided(session, Aid::Proof) {
            // On the player's turn the proof is the one that has just been attacked, since
            // mending it is the exercise.
            let is_attacked = session.state().to_move() == human && !moves.is_empty();
            let proved = &moves[..moves.len() - usize::from(is_attacked)];
            if let Some(Some(fresh)) = self.explanation.ask(Explain(line(start, proved))) {
                self.proof = Some(in_the_colours_of(self.proof.as_ref(), fresh.clone()));
            }
            annotations.proof = self.proof.clone().filter(|proof| proof.winner == human);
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

fn in_the_colours_of(former: Option<&Explanation>, mut proof: Explanation) -> Explanation {
    let Some(former) = former else {
        return proof;
    };
    let kept = |from: usize, to: usize| {
        let edges = former.sets[from].iter();
        edges
            .filter(|edge| proof.sets[to].binary_search(edge).is_ok())
            .count()
    };
    if kept(0, 1) + kept(1, 0) > kept(0, 0) + kept(1, 1) {
        proof.swap_sets();
    }
    proof
}
