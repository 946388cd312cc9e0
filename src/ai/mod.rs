//! The computer's opponents, and the advice that it gives a player.

pub(crate) mod adept;
pub(crate) mod duel;
pub(crate) mod finite;
pub(crate) mod hints;
pub(crate) mod machine;
mod mcts;
pub(crate) mod novice;
mod opponent;
mod paths;
pub(crate) mod perfect;
mod random;
pub(crate) mod review;
#[cfg(test)]
mod tests;

pub(crate) use opponent::Opponent;
