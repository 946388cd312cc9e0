//! The session as a resource: turn order, the computer, and saving. Nothing here draws.

mod autosave;
mod begin;
mod computer;
mod friend;
mod homework;
mod open_link_game;
mod play_out;
mod playing;
mod record;
mod spoiler;
mod stakes;
mod supply;
mod tool;
mod turn;

use bevy::prelude::*;

pub(crate) use autosave::Autosave;
#[cfg(any(target_family = "wasm", test))]
pub(crate) use begin::load;
pub(crate) use begin::{OpenStored, PlayLevel, Resume};
#[cfg(test)]
pub(crate) use computer::Pace;
pub(crate) use friend::{BeginLinkGame, ResumeLinkGame};
pub(crate) use homework::{OpenAssignment, PlayAfter, PlayBoard};
pub(crate) use open_link_game::OpenLinkGame;
pub(crate) use playing::{Playing, Start};
pub(crate) use spoiler::Revealed;
pub(crate) use supply::{OpenPuzzle, Supply};
pub(crate) use turn::{Happened, Intent, game_began};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        begin::plugin,
        tool::plugin,
        play_out::plugin,
        computer::plugin,
        turn::plugin,
        autosave::plugin,
        record::plugin,
        spoiler::plugin,
        stakes::plugin,
        homework::plugin,
        friend::plugin,
        supply::plugin,
    ));
}
