//! `perfect` against minimax, and against Shannon's machine.

use rustc_hash::{FxHashMap, FxHashSet};

use super::*;
use crate::games::switching::solver::oracle::play_out;
use crate::games::switching::solver::{Class, winner};
use crate::games::switching::{Board, Colour};
use crate::games::{Opponent, Rules, Side};
use crate::graph::Network;
use crate::graph::bridges::relevant_edges;

/// A triangulation of random points, thinned at random until whoever moves first wins.
fn balanced_board(vertices: usize, rng: &mut Rng) -> Board {
    loop {
        let mut sites: Vec<_> = (0..vertices)
            .map(|_| delaunator::Point {
                x: rng.fraction(),
                y: rng.fraction(),
            })
            .collect();
        sites.sort_by(|left, right| left.x.total_cmp(&right.x));
        let mut edges: Vec<[u32; 2]> = (delaunator::triangulate(&sites).triangles.chunks(3))
            .flat_map(|it| [[it[0], it[1]], [it[1], it[2]], [it[2], it[0]]])
            .map(|[from, to]| [from.min(to) as u32, from.max(to) as u32])
            .collect();
        edges.sort_unstable();
        edges.dedup();
        let terminals = [0, vertices as u32 - 1];
        edges.retain(|&ends| ends != terminals);
        rng.shuffle(&mut edges);
        let mut network = Network {
            size: vertices,
            edges,
            terminals,
        };
        while Class::of(&network) == Class::Red {
            network.edges.pop();
        }
        let board = Board::lettered(&network, None);
        if Class::of(&network) == Class::First && board.irregularities().is_empty() {
            return board;
        }
    }
}

/// Boards of class `first` with 8 to 16 vertices, the sides taking turns to start.
fn starts(count: usize) -> impl Iterator<Item = Position> {
    (0..count).map(|index| {
        let board = balanced_board(8 + index % 9, &mut Rng::new(index as u64));
        Position::new(board, Side::BOTH[index % 2])
    })
}

type Player<'a> = &'a dyn Fn(&Position, &mut Rng) -> EdgeId;

fn player(opponent: Opponent) -> impl Fn(&Position, &mut Rng) -> EdgeId {
    move |position, rng| {
        opponent
            .choose_edge(position, rng.seed(), &Control::default())
            .unwrap()
    }
}

/// Whether the first player wins, and the moves.
fn game(start: &Position, players: [Player; 2], seed: u64) -> (bool, Vec<EdgeId>) {
    let (rng, first) = (&mut Rng::new(seed), start.to_move());
    let mover = |position: &Position| usize::from(position.to_move() != first);
    let (winner, moves) = play_out(start, |it| Some(players[mover(it)](it, rng)));
    (winner == first, moves)
}

/// The plain defence that the traps are measured against. It too punishes a mistake.
fn fewest_replies(position: &Position, rng: &mut Rng) -> EdgeId {
    if winner(position) == position.to_move() {
        return player(Opponent::Perfect)(position, rng);
    }
    let mut moves = position.moves();
    rng.shuffle(&mut moves);
    let replies = |&edge: &EdgeId| winning_moves(&position.after(edge).unwrap()).len();
    moves.into_iter().min_by_key(replies).unwrap()
}

#[test]
fn the_machine_falls_for_its_traps_twice_as_often() {
    let (machine, boards) = (player(Opponent::Machine), 300);
    let losses = |defence: Player| {
        let games = starts(boards).zip(0..);
        games
            .filter(|(start, seed)| !game(start, [&machine, defence], *seed).0)
            .count()
    };
    let (trapped, plain) = (losses(&player(Opponent::Perfect)), losses(&fewest_replies));
    println!("of {boards} games the machine lost {trapped} to perfect, {plain} to fewest replies");
    assert!(plain > 0 && trapped >= 2 * plain);
}

#[test]
fn it_plays_only_edges_that_matter_and_varies_between_seeds() {
    let perfect = player(Opponent::Perfect);
    let watched = |position: &Position, rng: &mut Rng| {
        let (edge, reduced) = (perfect(position, rng), position.reduced());
        let place = reduced.edge_ids.binary_search(&edge).unwrap();
        assert!(relevant_edges(&reduced.network)[place]);
        edge
    };
    let steady = |position: &Position, _: &mut Rng| watched(position, &mut Rng::new(0));
    let varies = |start: &Position| {
        let games = (0..5).map(|seed| game(start, [&steady, &watched], seed).1);
        games.collect::<FxHashSet<_>>().len() > 1
    };
    // Some of these games are over, or forced, before there is a choice.
    let varied = starts(20).filter(varies).count();
    assert!(varied >= 16, "{varied}");
}

/// The moves left when the loser drags the game out, and the winner picks among `choices`.
fn longest(
    position: &Position,
    choices: &dyn Fn(&Position) -> Vec<EdgeId>,
    known: &mut FxHashMap<Vec<Colour>, usize>,
) -> usize {
    if position.outcome().is_some() {
        return 0;
    }
    if let Some(&length) = known.get(position.colours()) {
        return length;
    }
    let wins = winner(position) == position.to_move();
    let moves = if wins {
        choices(position)
    } else {
        position.moves()
    };
    let lengths = moves
        .into_iter()
        .map(|edge| 1 + longest(&position.after(edge).unwrap(), choices, known));
    let length = if wins { lengths.min() } else { lengths.max() }.unwrap();
    known.insert(position.colours().to_vec(), length);
    length
}

#[test]
fn it_wins_nearly_as_fast_as_can_be_forced() {
    let own = |position: &Position| vec![player(Opponent::Perfect)(position, &mut Rng::new(0))];
    let (mut taken, mut needed) = (0, 0);
    for index in 0..16 {
        let board = balanced_board(6, &mut Rng::new(index));
        let start = Position::new(board, Side::BOTH[index as usize % 2]);
        taken += longest(&start, &own, &mut FxHashMap::default());
        needed += longest(&start, &winning_moves, &mut FxHashMap::default());
    }
    assert!(10 * taken <= 11 * needed, "{taken} moves where {needed} do");
}
