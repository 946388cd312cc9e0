//! A level as a run of numbers, seven bits to a byte. `unpack` reads them in the same order.

use super::extras::Extras;
use super::{OPPONENTS, VERSION};
use crate::encoding::packer::Packer;
use crate::games::Kind;
use crate::level::SavedGame;

pub(crate) fn pack(game: &SavedGame, task: &str) -> Vec<u8> {
    let mut out = Packer::default();
    let extras = Extras {
        goal: game.level.goal,
        no_crossing: game.level.no_crossing,
        task: task.to_owned(),
    };
    extras.numbers().into_iter().for_each(|it| out.number(it));
    out.text(&game.level.title);
    out.number(game.level.human.map_or(0, |side| 1 + side as u64));
    let opponent = OPPONENTS
        .iter()
        .position(|&it| Some(it) == game.level.opponent);
    out.number(opponent.map_or(0, |place| 1 + place as u64));
    let start = &game.level.start;
    out.choice(&Kind::ALL, start.kind());
    start.pack(&mut out);
    out.list(&game.moves, |out, &choice| start.pack_move(choice, out));
    out.into_bytes()
}

pub(crate) fn length(payload: &[u8]) -> Vec<u8> {
    let mut out = Packer::default();
    out.number(payload.len() as u64);
    out.into_bytes()
}

impl Packer {
    /// A whole game inside something larger, without its task.
    pub(crate) fn game(&mut self, game: &SavedGame) {
        let payload = pack(game, "");
        self.number(VERSION);
        self.number(payload.len() as u64);
        self.bytes(&payload);
    }
}
