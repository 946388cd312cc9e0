//! Nim's matches on the board.

mod controls;
mod draw;
mod game_view;
mod layout;
mod pick;
mod pieces;

pub(super) use game_view::NimView;
#[cfg(test)]
pub(crate) use pieces::Taken;
