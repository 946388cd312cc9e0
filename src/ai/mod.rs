//! The computer's opponents, and the advice that it gives a player.

pub(crate) mod finite;
pub(crate) mod hints;
mod mcts;
mod opponent;
mod paths;

pub(crate) use opponent::Opponent;
