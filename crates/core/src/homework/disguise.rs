//! The same game under other numbers and names, so that an answer cannot just be copied.

use indexmap::IndexMap;

use crate::games::digraph::{SituationId, Token};
use crate::games::switching::{Board, Position};
use crate::games::{Game, GameState};
use crate::level::Level;
use crate::puzzles;
use crate::rng::Rng;

pub(super) fn disguised(level: &Level, rng: &mut Rng) -> Level {
    // These turns keep the drawing's width and height.
    let mut level = puzzles::turned(level, rng.below(3) as u8);
    match &level.start {
        GameState::Switching(position) => {
            level.start = GameState::Switching(renumbered(position, rng));
        }
        GameState::Digraph(token) => level.start = GameState::Digraph(renamed(token, rng)),
        GameState::Nim(_) => {}
    }
    level
}

fn renumbered(position: &Position, rng: &mut Rng) -> Position {
    let (old, mut network) = (position.board(), position.board().network());
    let mut order: Vec<_> = old.edge_ids().collect();
    rng.shuffle(&mut order);
    network.edges = order.iter().map(|&edge| old.ends(edge)).collect();
    let names = (0..network.size as u32).map(|vertex| old.name(vertex));
    let board = Board::named(&network, names, old.points().map(<[_]>::to_vec));
    let colours = order.iter().map(|&edge| position.colour(edge)).collect();
    Position::coloured(board, colours, position.to_move())
}

/// The start keeps its name, and so do the final situations, whose names often tell their results.
fn renamed(token: &Token, rng: &mut Rng) -> Token {
    let digraph = token.digraph();
    let is_inner = |&it: &SituationId| it != token.at() && digraph.result(it).is_none();
    let inner: Vec<_> = digraph.situations().filter(is_inner).collect();
    let mut others = inner.clone();
    rng.shuffle(&mut others);
    let name = |situation: SituationId| {
        let named_as = inner
            .binary_search(&situation)
            .map_or(situation, |at| others[at]);
        digraph.name(named_as).to_owned()
    };
    let (mut arcs, mut results) = (IndexMap::new(), IndexMap::new());
    for situation in digraph.situations() {
        let targets = digraph.arcs(situation).iter().map(|&to| name(to));
        arcs.insert(name(situation), targets.collect());
        results.extend(digraph.result(situation).map(|it| (name(situation), it)));
    }
    Token::new(&name(token.at()), &arcs, &results).unwrap_or_else(|_| token.clone())
}
