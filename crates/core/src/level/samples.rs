//! Levels for the tests of the formats.

use super::{Level, SavedGame};
use crate::games::switching::{Board, Colour, Position};
use crate::games::{GameState, Rules, Side};
use crate::graph::Network;
use crate::rng::Rng;

/// A board, a saved game, Nim and a digraph, as version 1 wrote them.
pub const FIXTURES: [&str; 4] = [
    include_str!("../../../../tests/fixtures/v1/switching.ron"),
    include_str!("../../../../tests/fixtures/v1/saved-game.ron"),
    include_str!("../../../../tests/fixtures/v1/nim.ron"),
    include_str!("../../../../tests/fixtures/v1/digraph.ron"),
];

pub const PUZZLE: &str = include_str!("../../../../tests/fixtures/v2/puzzle.ron");

const AWKWARD: [&str; 10] = [
    "v",
    "мост ",
    "a b",
    "\"",
    "\\",
    "<b>&amp;",
    "it's, ok;",
    "/* # */",
    "two\nlines",
    "😀",
];

/// A game under way on a multigraph with loops, lone vertices and awkward names.
pub fn random_game(rng: &mut Rng) -> SavedGame {
    let size = 2 + rng.below(9);
    let edges = (0..rng.below(16)).map(|_| [0; 2].map(|_| rng.below(size) as u32));
    let network = Network {
        size,
        edges: edges.collect(),
        terminals: [size as u32 - 1, 0],
    };
    let word = |rng: &mut Rng| AWKWARD[rng.below(AWKWARD.len())];
    let names = (0..size).map(|it| format!("{it}{}", word(rng))).collect();
    let points = (0..size).map(|_| [0; 2].map(|_| (rng.below(2000) as f64 - 1000.0) / 100.0));
    let points = Some(points.collect()).filter(|_| rng.below(2) == 0);
    let colour = |_| [Colour::Red, Colour::Green].get(rng.below(12)).copied();
    let colours = network
        .edges
        .iter()
        .map(colour)
        .map(Option::unwrap_or_default);
    let (board, colours) = (Board::new(&network, names, points), colours.collect());
    let position = Position::coloured(board, colours, Side::BOTH[rng.below(2)]);
    let title = format!("[{}]", word(rng).replace('\n', " "));
    let mut game = SavedGame::from(Level::new(title, GameState::from(position)));
    for _ in 0..rng.below(5) {
        game.moves.extend(rng.pick(&game.state().moves()));
    }
    game
}
