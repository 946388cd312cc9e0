//! Small games for tests, and an oracle that knows only the rules.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::digraph::Token;
use super::nim::many_heaps::FEW_HEAPS;
use super::nim::{Heaps, Last, Take};
use super::switching::{Board, Position};
use super::{GameState, Kind, Move, Opponent, Outcome, Rules, Side, Situation};
use crate::cancel::Control;
use crate::graph::testing::random_network;
use crate::rng::Rng;

const RESULTS: [(&str, Outcome); 3] = [
    ("A", Outcome::Win(Side::A)),
    ("B", Outcome::Win(Side::B)),
    ("Draw", Outcome::Draw),
];

/// With no `takes`, any count.
pub fn nim(sizes: &[u32], takes: &[u32], last: Last) -> GameState {
    let takes = (!takes.is_empty()).then(|| takes.to_vec());
    GameState::from(Heaps::new(sizes.to_vec(), takes, last).unwrap())
}

/// As a file spells it.
pub fn take(heap: u32, count: u32) -> Move {
    let heap = heap - 1;
    Move::Take(Take { heap, count })
}

/// Its final situations are named after their results: A, B and Draw.
pub fn digraph(start: &str, arcs: &[(&str, &[&str])]) -> GameState {
    let owned = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect();
    let arcs = arcs.iter().map(|&(from, to)| (from.to_owned(), owned(to)));
    token(start, arcs.collect())
}

pub fn token(start: &str, arcs: IndexMap<String, Vec<String>>) -> GameState {
    let results = RESULTS.map(|(name, result)| (name.to_owned(), result));
    GameState::from(Token::new(start, &arcs, &results.into()).unwrap())
}

pub fn random_nim(rng: &mut Rng) -> GameState {
    random_heaps(1 + rng.below(3), rng)
}

pub fn random_many_heaps(rng: &mut Rng) -> GameState {
    random_heaps(FEW_HEAPS + 1 + rng.below(10), rng)
}

fn random_heaps(count: usize, rng: &mut Rng) -> GameState {
    let sizes: Vec<u32> = (0..count).map(|_| rng.below(10) as u32).collect();
    let takes: Vec<u32> = (0..rng.below(5)).map(|_| 1 + rng.below(6) as u32).collect();
    nim(
        &sizes,
        &takes,
        rng.pick(&[Last::Loses, Last::Wins]).unwrap(),
    )
}

pub fn random_digraph(rng: &mut Rng) -> GameState {
    let mut names: Vec<String> = RESULTS.map(|result| result.0.to_owned()).into();
    let mut arcs = IndexMap::new();
    for number in 0..=rng.below(10) {
        let near = names.len().saturating_sub(5);
        let targets =
            (0..=rng.below(3)).map(|_| names[near + rng.below(names.len() - near)].clone());
        arcs.insert(format!("H{number}"), targets.collect());
        names.push(format!("H{number}"));
    }
    token(&names[names.len() - 1], arcs)
}

pub fn random_switching(rng: &mut Rng) -> GameState {
    let size = 3 + rng.below(3);
    let network = random_network(size, 5 + rng.below(4), rng);
    let first = rng.pick(&Side::BOTH).unwrap();
    GameState::from(Position::new(Board::lettered(&network, None), first))
}

pub fn minimax(state: &GameState) -> Outcome {
    fn search(state: &GameState, known: &mut FxHashMap<(Situation, Side), Outcome>) -> Outcome {
        let key = (state.situation(), state.to_move());
        if let Some(value) = state.outcome().or(known.get(&key).copied()) {
            return value;
        }
        let options = state.moves().into_iter();
        let options = options.map(|it| search(&state.after(it).unwrap(), known));
        let value = options.max_by_key(|it| it.worth(state.to_move())).unwrap();
        known.insert(key, value);
        value
    }
    search(state, &mut FxHashMap::default())
}

/// Every move that the opponent makes here with any of a few seeds.
pub fn choices(opponent: Opponent, state: &GameState) -> BTreeSet<Move> {
    let chosen = |seed| opponent.choose(state, None, seed, &Control::default());
    (0..40).filter_map(chosen).collect()
}

/// Small enough for `minimax`.
pub fn random_game(kind: Kind, rng: &mut Rng) -> GameState {
    match kind {
        Kind::Switching => random_switching(rng),
        Kind::Nim => random_nim(rng),
        Kind::Digraph => random_digraph(rng),
    }
}
