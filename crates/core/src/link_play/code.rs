//! The bytes of a game with a friend. Reading does every action again, so none can be out of place.

use super::{Action, LinkGame, Opening, Person};
use crate::encoding::packer::Packer;
use crate::encoding::unpacker::Unpacker;
use crate::games::Side;
use crate::level::FileError;
use crate::level::code::damaged;

/// A code names each by its place, so the orders are part of the format.
const OPENINGS: [Opening; 3] = [
    Opening::Fixed(Side::Red),
    Opening::Fixed(Side::Green),
    Opening::Fair,
];
const TAKEN: [Option<Side>; 3] = [None, Some(Side::Red), Some(Side::Green)];
const RESIGNED: [Option<Person>; 3] = [None, Some(Person::Host), Some(Person::Guest)];

pub(crate) fn pack(out: &mut Packer, game: &LinkGame) {
    let (id, round) = game.key();
    out.number(id);
    out.number(round);
    out.text(game.name(Person::Host));
    out.text(game.name(Person::Guest));
    out.choice(&OPENINGS, game.opening());
    out.choice(&TAKEN, game.taken());
    out.choice(&RESIGNED, game.resigned());
    out.game(&game.game());
}

pub(crate) fn unpack(input: &mut Unpacker) -> Result<LinkGame, FileError> {
    let (id, round) = input.number().zip(input.number()).ok_or_else(damaged)?;
    let (host, guest) = input.text().zip(input.text()).ok_or_else(damaged)?;
    let opening = input.choice(&OPENINGS).ok_or_else(damaged)?;
    let taken = input.choice(&TAKEN).ok_or_else(damaged)?;
    let resigned = input.choice(&RESIGNED).ok_or_else(damaged)?;
    let played = input.game()?;

    let mut game = LinkGame::new(id, round, &host, opening, &played.level)?;
    if !guest.is_empty() {
        game.name_guest(&guest)?;
    }
    let mut actions: Vec<Action> = played.moves.into_iter().map(Action::Move).collect();
    if let Some(side) = taken {
        actions.insert(actions.len().min(1), Action::Take(side));
    }
    for action in actions.into_iter().chain(resigned.map(Action::Resign)) {
        game.act(action)?;
    }
    Ok(game)
}
