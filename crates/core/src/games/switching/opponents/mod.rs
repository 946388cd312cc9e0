//! The computer's opponents, and the advice that it gives a player.

pub mod adept;
pub mod machine;
pub mod mcts;
pub mod novice;
pub mod paths;
pub mod perfect;
pub mod random;
#[cfg(test)]
mod tests;
