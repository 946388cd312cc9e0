//! The computer's opponents, and the advice that it gives a player.

pub(crate) mod finite;
pub(crate) mod hints;
#[cfg(test)]
mod ladder;
pub(crate) mod machine;
mod mcts;
pub(crate) mod novice;
mod opponent;
mod paths;
pub(crate) mod perfect;
mod random;
pub(crate) mod review;

pub(crate) use opponent::Opponent;
