//! One board of a set in bytes. A shipped board goes by its id, which keeps that board in every
//! release. All that a release may change about the level, such as its opponent, is spelt out.

use crate::campaign::{Entry, campaign};
use crate::encoding::packer::Packer;
use crate::encoding::unpacker::Unpacker;
use crate::games::switching::{Board, Colour, EdgeId, Position};
use crate::games::{Move, Opponent, Rules, Side};
use crate::level::code::damaged;
use crate::level::goal::Goal;
use crate::level::{FileError, Level, SavedGame};
use crate::text::msg;

const TAKEN: [Colour; 2] = [Colour::Red, Colour::Green];

/// Without its task.
pub(super) fn pack(out: &mut Packer, game: &SavedGame) {
    let level = &game.level;
    let Some((position, entry)) = level.start.switching().zip(shipped(level)) else {
        out.text("");
        return out.game(game);
    };
    out.text(&entry.id);
    out.number(checksum(position.board()));
    let own_title = Some(&level.title).filter(|&it| *it != entry.level.title);
    out.list(own_title, |out, title| out.text(title));
    out.list(level.goal, |out, goal| out.choice(&Goal::ALL, goal));
    out.list(level.human, |out, side| out.choice(&Side::BOTH, side));
    out.text(level.opponent.map_or("", Opponent::name));
    out.choice(&Side::BOTH, position.to_move());
    for colour in TAKEN {
        pack_edges(out, position.edges_of(colour));
    }
    pack_edges(out, game.moves.iter().filter_map(|it| it.edge()));
}

pub(super) fn unpack(input: &mut Unpacker) -> Result<SavedGame, FileError> {
    let id = input.text().ok_or_else(damaged)?;
    if id.is_empty() {
        return input.game();
    }
    let sum = input.number().ok_or_else(damaged)?;
    let is_it = |it: &&Entry| it.id == id && it.level.start.board().map(checksum) == Some(sum);
    let entry = campaign().entries().find(is_it);
    let entry = entry.ok_or_else(|| FileError::newer(msg!("code-newer")))?;
    Ok(on_shipped_board(input, &entry.level).ok_or_else(damaged)?)
}

fn on_shipped_board(input: &mut Unpacker, shipped: &Level) -> Option<SavedGame> {
    let title = input.list(Unpacker::text)?.pop();
    let goal = input.list(|it| it.choice(&Goal::ALL))?.pop();
    let human = input.list(|it| it.choice(&Side::BOTH))?.pop();
    let opponent = match &*input.text()? {
        "" => None,
        name => Some(Opponent::from_name(name)?),
    };
    let (board, first) = (
        shipped.start.switching()?.board(),
        input.choice(&Side::BOTH)?,
    );
    let mut colours = vec![Colour::Black; board.edge_count()];
    for colour in TAKEN {
        for edge in unpack_edges(input)? {
            *colours.get_mut(edge.index())? = colour;
        }
    }
    let start = Position::coloured(board.clone(), colours, first).into();
    let mut game = SavedGame::from(Level {
        goal,
        human,
        opponent,
        ..Level::new(title.unwrap_or_else(|| shipped.title.clone()), start)
    });
    game.moves = unpack_edges(input)?.into_iter().map(Move::Edge).collect();
    let mut state = game.level.start.clone();
    let is_legal = game.moves.iter().all(|&choice| state.play(choice).is_ok());
    is_legal.then_some(game)
}

pub(super) fn pack_edges(out: &mut Packer, edges: impl IntoIterator<Item = EdgeId>) {
    out.list(edges.into_iter().map(EdgeId::number), Packer::number);
}

pub(super) fn unpack_edges(input: &mut Unpacker) -> Option<Vec<EdgeId>> {
    input.list(|it| EdgeId::from_number(it.number()?))
}

/// Of two levels on one board, the one with this title.
fn shipped(level: &Level) -> Option<&'static Entry> {
    let entries = campaign().entries();
    entries
        // Only a whole code carries that rule.
        .filter(|_| !level.no_crossing)
        .filter(|it| it.level.start.board() == level.start.board())
        .min_by_key(|it| it.level.title != level.title)
}

/// A copy of the game whose board under this id differed would mark other moves than were made.
fn checksum(board: &Board) -> u16 {
    let network = board.network();
    let ends = network.edges.iter().chain([&network.terminals]).flatten();
    crc32fast::hash(&Vec::from_iter(ends.flat_map(|it| it.to_le_bytes()))) as u16
}
