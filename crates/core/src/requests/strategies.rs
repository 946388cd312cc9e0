//! The play that two strategies fix, and the test of one of them.

use serde::{Deserialize, Serialize};

use super::Request;
use crate::cancel::Control;
use crate::games::theory::strategy::{Arena, Strategy, StrategyVerdict};
use crate::games::theory::table::Table;
use crate::games::{Move, Side};
use crate::level::SavedGame;
use crate::text::{Message, msg};

/// One side's strategy.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// A place among the ready-made strategies; one past them is the player's own.
    pub chosen: usize,
    pub own: Table,
}

impl Plan {
    pub fn strategy(&self, named: &[Strategy]) -> Strategy {
        match named.get(self.chosen) {
            Some(strategy) => strategy.clone(),
            None => Strategy::Own(self.own.clone()),
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RunTrial {
    pub game: SavedGame,
    pub plans: [Plan; 2],
    pub tested: Option<Side>,
}

#[derive(Serialize, Deserialize)]
pub struct Trial {
    pub words: Message,
    pub play: Vec<Move>,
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
                outcome = fixed.outcome.label(start.kind())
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
