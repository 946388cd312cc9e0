//! A level as a run of numbers, seven bits to a byte. `unpack` reads them in the same order.

use super::extras::Extras;
use super::{OPPONENTS, VERSION};
use crate::games::Kind;
use crate::level::SavedGame;

pub(crate) fn pack(game: &SavedGame, task: &str) -> Vec<u8> {
    let mut out = Packer::default();
    let extras = Extras {
        goal: game.level.goal,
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
    out.0
}

pub(crate) fn length(payload: &[u8]) -> Vec<u8> {
    let mut out = Packer::default();
    out.number(payload.len() as u64);
    out.0
}

#[derive(Default)]
pub struct Packer(Vec<u8>);

impl Packer {
    pub(crate) fn into_bytes(self) -> Vec<u8> {
        self.0
    }

    /// A whole game inside something larger, without its task.
    pub(crate) fn game(&mut self, game: &SavedGame) {
        let payload = pack(game, "");
        self.number(VERSION);
        self.number(payload.len() as u64);
        self.0.extend(payload);
    }

    pub(crate) fn choice<T: PartialEq>(&mut self, choices: &[T], chosen: T) {
        self.number(choices.iter().take_while(|&it| *it != chosen).count() as u64);
    }

    pub(crate) fn number(&mut self, number: impl Into<u64>) {
        let mut rest = number.into();
        while rest >= 0x80 {
            self.0.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.0.push(rest as u8);
    }

    /// Most vertex names are one letter, and so take one byte.
    pub(crate) fn text(&mut self, text: &str) {
        match text.as_bytes() {
            &[letter @ 0x20..=0x7f] => self.number(letter - 0x20),
            bytes => {
                self.number(0x60 + bytes.len() as u64);
                self.0.extend(bytes);
            }
        }
    }

    pub(crate) fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut put: impl FnMut(&mut Self, T),
    ) {
        let items: Vec<T> = items.into_iter().collect();
        self.number(items.len() as u64);
        items.into_iter().for_each(|item| put(self, item));
    }
}
