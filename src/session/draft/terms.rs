//! All that a draft says of its level besides the game.

use crate::ai::Opponent;
use crate::level::Level;
use crate::rules::puzzle::Goal;
use crate::rules::{GameState, Side};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Terms {
    pub(crate) title: String,
    pub(crate) task: String,
    pub(crate) human: Option<Side>,
    pub(crate) opponent: Option<Opponent>,
    pub(crate) goal: Option<Goal>,
}

impl Terms {
    pub(super) fn of(level: &Level) -> Self {
        Self {
            title: level.title.clone(),
            task: level.lesson.clone(),
            human: level.human,
            opponent: level.opponent,
            goal: level.goal,
        }
    }

    pub(super) fn level(&self, start: GameState) -> Level {
        Level {
            lesson: self.task.clone(),
            human: self.human,
            opponent: self.opponent,
            goal: self.goal,
            ..Level::new(self.title.clone(), start)
        }
    }
}
