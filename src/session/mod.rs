//! What a player has in hand: a game in progress, a series of them, or a board being edited.

mod answer;
mod desk;
mod document;
mod draft;
mod endless;
mod game;
mod launch;
mod names;
mod puzzle;
mod series;
#[cfg(test)]
mod tests;
mod workings;

pub(crate) use answer::{Answer, Ruling};
pub(crate) use desk::{Jotting, Tool};
pub(crate) use document::Document;
pub(crate) use draft::{Draft, Gaps, Terms};
pub(crate) use endless::Endless;
pub(crate) use game::{Session, Stars, shipped_entry};
pub(crate) use launch::{Launch, MAX_PIECES, MOST_GRADED_EDGES, fit_for_window, laid_out};
pub(crate) use names::LONGEST_PLAYER_NAME;
pub(crate) use puzzle::{Ticket, shortest_right_edge};
pub(crate) use series::{BoardSource, NimChoice, Origin, Versus};
pub(crate) use workings::Work;
