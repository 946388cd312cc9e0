//! The session as a resource: turn order, the computer, and saving. Nothing here draws.

mod begin;
mod computer;
mod friend;
mod homework;
mod keep;
mod letter;
mod play_out;
mod playing;
mod record;
mod spoiler;
mod stakes;
mod supply;
mod tool;
mod turn;

use bevy::prelude::*;

#[cfg(any(target_family = "wasm", test))]
pub(crate) use begin::load;
pub(crate) use begin::{OpenStored, PlayLevel, Resume};
#[cfg(test)]
pub(crate) use computer::Pace;
pub(crate) use friend::{BeginFriendly, OpenFriendly};
pub(crate) use homework::{OpenBinder, PlayAfter, PlayBoard};
pub(crate) use keep::Keeper;
pub(crate) use letter::Letter;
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
        keep::plugin,
        record::plugin,
        spoiler::plugin,
        stakes::plugin,
        homework::plugin,
        friend::plugin,
        supply::plugin,
    ));
}
