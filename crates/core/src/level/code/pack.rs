//! A level as a run of numbers, seven bits to a byte. `unpack` reads them in the same order.

use super::extras::Extras;
use super::{OPPONENTS, VERSION};
use crate::games::digraph::Token;
use crate::games::nim::{Heaps, Last};
use crate::games::switching::{Colour, Position};
use crate::games::{Game, GameState, Move, Outcome};
use crate::graph::Point;
use crate::graph::geometry::typical_length;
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
    match &game.level.start {
        GameState::Switching(position) => out.switching(position),
        GameState::Nim(heaps) => out.nim(heaps),
        GameState::Digraph(token) => out.digraph(token),
    }
    out.list(&game.moves, |out, choice| match choice {
        Move::Edge(edge) => out.number(edge.number()),
        Move::Take(take) => [take.heap + 1, take.count]
            .into_iter()
            .for_each(|it| out.number(it)),
        Move::Step(situation) => out.number(situation.0),
    });
    out.0
}

pub(crate) fn length(payload: &[u8]) -> Vec<u8> {
    let mut out = Packer::default();
    out.number(payload.len() as u64);
    out.0
}

/// How many decimals keep the points exactly, or else to a thousandth of an edge.
fn decimals(points: &[Point], scale: f64) -> u32 {
    let numbers = points.as_flattened();
    let enough = |&decimals: &u32| {
        let unit = f64::from(10_u32.pow(decimals));
        let is_exact = numbers.iter().all(|it| (it * unit).round() / unit == *it);
        is_exact || (decimals >= 3 && scale * unit >= 1000.0)
    };
    (0..6).find(enough).unwrap_or(6)
}

#[derive(Default)]
pub(crate) struct Packer(Vec<u8>);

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

    fn switching(&mut self, position: &Position) {
        let board = position.board();
        let (network, size) = (board.network(), board.vertex_count() as u64);
        let pair = |[from, to]: [u32; 2]| u64::from(from) * size + u64::from(to);
        self.number(0_u8);
        self.list(0..size as u32, |out, vertex| out.text(board.name(vertex)));
        self.list(network.edges.iter().copied().map(pair), Self::number);
        self.number(pair(network.terminals));
        if let Some(points) = board.points() {
            let decimals = decimals(points, typical_length(&network.edges, points));
            self.number(1 + decimals);
            for coordinate in points.as_flattened() {
                let whole = (coordinate * f64::from(10_u32.pow(decimals))).round() as i64;
                self.number(whole.unsigned_abs() << 1 | u64::from(whole < 0));
            }
        } else {
            self.number(0_u8);
        }
        self.number(position.to_move() as u64);
        for colour in [Colour::Red, Colour::Green] {
            self.list(
                position.edges_of(colour).map(|it| it.number()),
                Self::number,
            );
        }
    }

    fn nim(&mut self, heaps: &Heaps) {
        self.number(1_u8);
        self.list(heaps.sizes().iter().copied(), Self::number);
        self.list(heaps.rules().take.iter().flatten().copied(), Self::number);
        self.number(heaps.rules().last == Last::Wins);
    }

    fn digraph(&mut self, token: &Token) {
        let digraph = token.digraph();
        self.number(2_u8);
        self.list(digraph.situations(), |out, it| out.text(digraph.name(it)));
        for situation in digraph.situations() {
            match digraph.result(situation) {
                Some(Outcome::Win(side)) => self.number(side as u64),
                Some(Outcome::Draw) => self.number(2_u8),
                None => {
                    self.number(3_u8);
                    self.list(digraph.arcs(situation).iter().map(|to| to.0), Self::number);
                }
            }
        }
        self.number(token.at().0);
    }
}
