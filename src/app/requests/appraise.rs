//! What the editor says about its level.

use serde::{Deserialize, Serialize};

use crate::app::platform::Request;
use shannon_core::cancel::Control;
use shannon_core::games::switching::solver::class;
use shannon_core::games::{Outcome, Rules, judge};
use shannon_core::level::SavedGame;
use shannon_core::puzzles::fault;
use shannon_core::text::{Message, msg};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Appraise(pub(crate) SavedGame);

#[derive(Serialize, Deserialize)]
pub(crate) struct Findings {
    /// Who wins.
    pub(crate) verdict: Message,
    /// How many first moves win, where there is a first move.
    pub(crate) first_moves: Option<Message>,
    /// Why the board is not the puzzle that it claims to be.
    pub(crate) broken_promise: Option<Message>,
}

impl Request for Appraise {
    type Answer = Option<Findings>;

    fn answer(self, _: &Control) -> Self::Answer {
        let (level, start) = (&self.0.level, &self.0.level.start);
        let (judgement, total) = (judge(start).ok()?, start.move_count());
        let verdict = match (start.switching(), judgement.value) {
            (Some(position), _) => msg!(format!("class-{}", class(position).name())),
            (None, Outcome::Draw) => msg!("best-play-draw"),
            (None, Outcome::Win(side)) => {
                msg!("best-play-win", side = start.kind().side_label(side))
            }
        };
        let first_moves = msg!(
            "editor-first-moves",
            side = start.kind().side_name(start.to_move()),
            count = judgement.winning_moves.len(),
            total = total
        );
        let broken = |cause: Message| msg!("editor-broken-promise", cause = cause);
        Some(Findings {
            verdict,
            first_moves: (total > 0).then_some(first_moves),
            broken_promise: fault(level).map(|it| broken(it.message())),
        })
    }
}
