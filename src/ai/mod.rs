//! The computer's opponents, and the advice that it gives a player.

mod opponent;

pub(crate) use opponent::Opponent;
