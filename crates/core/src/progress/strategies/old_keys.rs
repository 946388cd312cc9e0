//! The keys that older settings files hold: the CRC-32 of a game's `shannon1-` code.
//!
//! A checksum cannot be inverted, so that code is made again here, apart from the writer of today's
//! codes. Nothing in this file may change.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use crate::games::digraph::Token;
use crate::games::nim::{Heaps, Last};
use crate::games::switching::{Colour, Position};
use crate::games::{GameState, Outcome, Rules, Side};

pub(super) fn of(start: &GameState, side: Side) -> impl Iterator<Item = String> {
    // A drawing was rounded to one of these numbers of decimals.
    let boards = start
        .switching()
        .into_iter()
        .flat_map(|position| (0..=6).map(|it| board(position, it)));
    let games = Vec::from_iter(
        boards
            .chain(start.nim().map(nim))
            .chain(start.digraph().map(digraph)),
    );
    let side = start.kind().side_name(side);
    (games.into_iter()).map(move |game| format!("{:08x}-{side}", checksum(game)))
}

fn checksum(game: Vec<u8>) -> u32 {
    // No title, side or opponent before the game, and no moves after it.
    let level = [text(""), vec![0, 0], game, vec![0]].concat();
    let mut bytes = [number(level.len() as u64), level].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let symbols = STANDARD_NO_PAD.encode(bytes).replace('Z', "Z0");
    let code = format!("shannon1-{}", symbols.replace('+', "Z1").replace('/', "Z2"));
    crc32fast::hash(code.as_bytes())
}

fn board(position: &Position, decimals: u32) -> Vec<u8> {
    let board = position.board();
    let size = board.vertex_count() as u32;
    let pair = |[from, to]: [u32; 2]| number(u64::from(from) * u64::from(size) + u64::from(to));
    let mut bytes = vec![0];
    bytes.extend(list((0..size).map(|it| text(board.name(it)))));
    bytes.extend(list(board.edge_ids().map(|it| pair(board.ends(it)))));
    bytes.extend(pair(board.terminals()));
    bytes.extend(number(board.points().map_or(0, |_| 1 + decimals)));
    for coordinate in board.points().unwrap_or_default().as_flattened() {
        let whole = (coordinate * f64::from(10_u32.pow(decimals))).round() as i64;
        bytes.extend(number(whole.unsigned_abs() << 1 | u64::from(whole < 0)));
    }
    bytes.push(position.to_move() as u8);
    for colour in [Colour::Red, Colour::Green] {
        bytes.extend(list(
            position.edges_of(colour).map(|it| number(it.number())),
        ));
    }
    bytes
}

fn nim(heaps: &Heaps) -> Vec<u8> {
    let sizes = list(heaps.sizes().iter().copied().map(number));
    let takes = list(heaps.rules().take.iter().flatten().copied().map(number));
    [
        vec![1],
        sizes,
        takes,
        number(heaps.rules().last == Last::Wins),
    ]
    .concat()
}

fn digraph(token: &Token) -> Vec<u8> {
    let digraph = token.digraph();
    let mut bytes = vec![2];
    bytes.extend(list(digraph.situations().map(|it| text(digraph.name(it)))));
    for situation in digraph.situations() {
        let arcs = digraph.arcs(situation).iter().map(|to| number(to.0));
        bytes.extend(match digraph.result(situation) {
            Some(Outcome::Win(side)) => vec![side as u8],
            Some(Outcome::Draw) => vec![2],
            None => [vec![3], list(arcs)].concat(),
        });
    }
    [bytes, number(token.at().0)].concat()
}

fn number(value: impl Into<u64>) -> Vec<u8> {
    match value.into() {
        value @ ..0x80 => vec![value as u8],
        value => [vec![value as u8 | 0x80], number(value >> 7)].concat(),
    }
}

fn text(text: &str) -> Vec<u8> {
    match text.as_bytes() {
        &[letter @ 0x20..=0x7f] => vec![letter - 0x20],
        bytes => [number(0x60 + bytes.len() as u64), bytes.to_vec()].concat(),
    }
}

fn list(items: impl Iterator<Item = Vec<u8>>) -> Vec<u8> {
    let items = Vec::from_iter(items);
    [number(items.len() as u64), items.concat()].concat()
}
