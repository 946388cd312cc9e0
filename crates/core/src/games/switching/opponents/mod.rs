//! The switching game's opponents, and the model players by which its boards are measured.

pub mod adept;
pub mod machine;
mod monte_carlo;
pub mod novice;
mod paths;
pub mod perfect;
mod random;
#[cfg(test)]
mod tests;

use super::{EdgeId, Position};
use crate::cancel::Control;
use crate::games::interface::{Opponents, Turn};
use crate::games::{Move, Opponent, Outcome, Rules};
use crate::rng::Rng;

impl Opponents for Position {
    fn choose(&self, opponent: Opponent, turn: Turn) -> Option<Move> {
        opponent
            .choose_edge(self, turn.seed, turn.control)
            .map(Move::Edge)
    }

    fn quick_result(&self, players: [Opponent; 2], mut seeds: Rng) -> Option<Outcome> {
        let is_random = players == [Opponent::Random; 2];
        is_random.then(|| random::play_out(self.clone(), &mut seeds).ok())?
    }
}

impl Opponent {
    pub fn choose_edge(self, position: &Position, seed: u64, control: &Control) -> Option<EdgeId> {
        let rng = &mut Rng::new(seed);
        if position.red_has_joined() {
            return None;
        }
        match self {
            _ if position.outcome().is_some() => random::choose(position, rng),
            Self::Paths => paths::choose(position, rng, control),
            Self::Machine => rng.pick(&machine::favourites(position)),
            Self::Mcts => monte_carlo::choose(position, rng, control),
            Self::Perfect => perfect::choose(position, rng, control),
            _ => random::choose(position, rng),
        }
    }
}
