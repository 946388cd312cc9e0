//! The play that two strategies fix, and the test of one of them.

use serde::{Deserialize, Serialize};

use crate::app::platform::Request;
use crate::app::words::outcome_label;
use shannon_core::cancel::Control;
use shannon_core::games::theory::strategy::{Arena, Strategy, StrategyVerdict};
use shannon_core::games::theory::table::Table;
use shannon_core::games::{Move, Side};
use shannon_core::level::SavedGame;
use shannon_core::text::{Message, msg};

/// One side's strategy.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    /// A place among the ready-made strategies; one past them is the player's own.
    pub(crate) chosen: usize,
    pub(crate) own: Table,
}

impl Plan {
    pub(crate) fn strategy(&self, named: &[Strategy]) -> Strategy {
        match named.get(self.chosen) {
            Some(strategy) => strategy.clone(),
            None => Strategy::Own(self.own.clone()),
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct RunTrial {
    pub(crate) game: SavedGame,
    pub(crate) plans: [Plan; 2],
    pub(crate) tested: Option<Side>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Trial {
    pub(crate) words: Message,
    pub(crate) play: Vec<Move>,
}

impl Request for RunTrial {
    type Answer = Trial;

    fn answer(self, _: &Control) -> Trial {
        self.run().unwrap_or_else(|cause| Trial {
            words: msg!("theory-too-large", cause = cause),
            play: Vec::new(),
        })
    }
}

impl RunTrial {
    fn run(&self) -> Result<Trial, Message> {
        let start = &self.game.level.start;
        let named = Strategy::named(start.kind());
        let pair = self.plans.each_ref().map(|plan| plan.strategy(&named));
        let arena = Arena::new(start.clone(), None)?;
        let fixed = arena.play([&pair[0], &pair[1]])?;
        let Some(side) = self.tested else {
            let words = msg!(
                "strategies-play",
                count = fixed.moves.len(),
                outcome = outcome_label(start.kind(), fixed.outcome)
            );
            let play = fixed.moves;
            return Ok(Trial { words, play });
        };
        let verdict = arena.verdict(side, &pair[side as usize])?;
        let words = msg!(
            "strategies-verdict",
            verdict = verdict.message(),
            strategy = pair[side as usize].label(),
            side = start.kind().side_label(side)
        );
        let play = match verdict {
            StrategyVerdict::Losing(refutation) => refutation,
            StrategyVerdict::Winning | StrategyVerdict::NonLosing => fixed.moves,
        };
        Ok(Trial { words, play })
    }
}
