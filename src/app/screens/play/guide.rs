//! What a level switches on to make its point: the tutorial, and the proof.

use bevy::prelude::{Res, ResMut};

use super::Visit;
use super::prompt::Prompt;
use crate::app::board::{Mark, MarkSource, MarkWriter};
use crate::app::games::switching::ShownProof;
use crate::app::platform::Memo;
use crate::app::play::Playing;
use shannon_core::games::{Move, Side};
use shannon_core::level::Aid;
use shannon_core::requests::{Explain, Suggest, line};
use shannon_core::session::Session;
use shannon_core::text::msg;

#[derive(Default)]
pub(super) struct Guide {
    suggestion: Memo<Suggest>,
    proof: Memo<Explain>,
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
    /// Without its opening, since mending it is the exercise.
    pub(super) fn proof(&mut self, session: &Session) -> Option<ShownProof> {
        let human = aided(session, Aid::Proof)?;
        let proof = self
            .proof
            .ask(Explain(line(session.state(), &[])))?
            .as_ref()?;
        (proof.side == human).then(|| ShownProof {
            has_wall: human == Side::Green,
            trees: proof.trees(),
            proof: Some(proof.first_steps(0)),
            ..Default::default()
        })
    }
}

pub(super) fn tutorial(playing: &Playing) -> Prompt {
    let session = playing.session();
    Prompt::saying(aided(session, Aid::Tutorial).map(|_| {
        if session.last_human_move().is_none() {
            msg!("tutorial-start")
        } else if playing.awaits_human() {
            msg!("tutorial-go-on")
        } else {
            msg!("tutorial-wait")
        }
    }))
}
