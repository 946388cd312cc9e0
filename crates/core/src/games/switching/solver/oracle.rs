//! Slow and plainly right answers for tests: minimax, a proof checker, and positions to try.

use rustc_hash::FxHashMap;

use crate::games::switching::ties::{Proof, Tie};
use crate::games::switching::{Board, Colour, EdgeId, Position};
use crate::games::{Outcome, Rules, Side};
use crate::graph::groups;
use crate::graph::testing::random_network;
use crate::rng::Rng;

/// Remembers the positions of one board.
#[derive(Default)]
pub struct Minimax(FxHashMap<(Vec<Colour>, Side), Side>);

impl Minimax {
    pub fn winner(&mut self, position: &Position) -> Side {
        let side = position.to_move();
        let key = (position.colours().to_vec(), side);
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let winner = match position.outcome() {
            Some(Outcome::Win(winner)) => winner,
            _ if position.moves().iter().any(|&it| self.wins(position, it)) => side,
            _ => side.other(),
        };
        self.0.insert(key, winner);
        winner
    }

    pub fn wins(&mut self, position: &Position, edge: EdgeId) -> bool {
        self.winner(&position.after(edge).unwrap()) == position.to_move()
    }
}

/// A multigraph of up to `size` vertices, loops and all, with a few edges coloured, near the
/// density at which the first move decides.
pub fn random_position(rng: &mut Rng, size: usize) -> Position {
    let size = 2 + rng.below(size - 1);
    let count = (2 * size + rng.below(5 + size / 4)).saturating_sub(5);
    let network = random_network(size, count, rng);
    let colour = |_| match rng.below(14) {
        0 => Colour::Red,
        1 => Colour::Green,
        _ => Colour::Black,
    };
    let colours = (0..count).map(colour).collect();
    Position::coloured(
        Board::lettered(&network, None),
        colours,
        Side::BOTH[rng.below(2)],
    )
}

/// Makes the moves that `choose` gives until the game is decided. Returns the winner, and the moves.
pub fn play_out(
    start: &Position,
    mut choose: impl FnMut(&Position) -> Option<EdgeId>,
) -> (Side, Vec<EdgeId>) {
    let (mut position, mut moves) = (start.clone(), Vec::new());
    loop {
        if let Some(Outcome::Win(winner)) = position.outcome() {
            return (winner, moves);
        }
        let edge = choose(&position).unwrap();
        position.play(edge).unwrap();
        moves.push(edge);
    }
}

/// Panics unless the opening and the sets are a `Proof` that `winner` wins.
pub fn check_proof(
    position: &Position,
    winner: Side,
    opening: Option<EdgeId>,
    sets: &[Vec<EdgeId>; 2],
) {
    let mut position = position.clone();
    if let Some(opening) = opening {
        assert_eq!(position.to_move(), winner, "the loser opens");
        position.play(opening).unwrap();
    }
    let mut unused: Vec<bool> = position
        .colours()
        .iter()
        .map(|&it| it == Colour::Black)
        .collect();
    for edge in sets.iter().flatten() {
        assert!(
            std::mem::take(&mut unused[edge.index()]),
            "{edge:?} is not free"
        );
    }
    let board = position.board();
    let [a, b] = board.terminals();
    let conceded = |edge: &EdgeId| winner == Side::Green && unused[edge.index()];
    let given = || {
        position
            .edges_of(Colour::Red)
            .chain(board.edge_ids().filter(conceded))
    };
    let joined = |set: &[EdgeId]| {
        let edges = given().chain(set.iter().copied());
        groups(board.vertex_count(), edges.map(|edge| board.ends(edge)))
    };
    for (set, other) in [(0, 1), (1, 0)].map(|(i, j)| (&sets[i], &sets[j])) {
        assert_eq!(
            joined(set).equiv(a, b),
            winner == Side::Red,
            "{position:?} {sets:?}"
        );
        let (mut groups, edges) = match winner {
            Side::Red => (joined(set), other),
            Side::Green => (joined(&[]), set),
        };
        for [from, to] in edges.iter().map(|&edge| board.ends(edge)) {
            // Red's other set joins nothing new, and no edge of Green's closes a cycle.
            assert_eq!(
                groups.union(from, to),
                winner == Side::Green,
                "{position:?} {sets:?}"
            );
        }
    }
}

/// A graph with no pair in it, near the density at which the first move decides.
pub fn knotted_position(rng: &mut Rng, size: usize) -> Position {
    let size = 5 + rng.below(size - 4);
    let count = 2 * size - 2 - rng.below(3);
    let mut edges: Vec<[u32; 2]> = Vec::new();
    while edges.len() < count {
        let ends = [0; 2].map(|_| rng.below(size) as u32);
        if ends[0] < ends[1] && ends != [0, 1] && !edges.contains(&ends) {
            edges.push(ends);
        }
    }
    let network = crate::graph::testing::network(size, edges);
    Position::new(Board::lettered(&network, None), Side::BOTH[rng.below(2)])
}

/// By the definition. For Red each colour joins what the other joins. For Green, with either
/// colour cut, each edge of the other lies on no A–B path and no ring.
pub fn is_tie(position: &Position, side: Side, tie: &Tie) -> bool {
    let board = position.board();
    let stands_in = |own: &Vec<EdgeId>, edge: EdgeId| {
        let joins = |it: &EdgeId| match side {
            Side::Red => position.colour(*it) == Colour::Red || own.contains(it),
            Side::Green => {
                position.colour(*it) != Colour::Green && !own.contains(it) && *it != edge
            }
        };
        let link = (side == Side::Green).then(|| board.terminals());
        let edges = board.edge_ids().filter(joins).map(|it| board.ends(it));
        let [from, to] = board.ends(edge);
        groups(board.vertex_count(), edges.chain(link)).equiv(from, to) == (side == Side::Red)
    };
    let [blue, gold] = &tie.0;
    !blue.is_empty()
        && tie
            .edges()
            .all(|edge| position.colour(edge) == Colour::Black)
        && blue
            .iter()
            .all(|&edge| !gold.contains(&edge) && stands_in(gold, edge))
        && gold.iter().all(|&edge| stands_in(blue, edge))
}

/// Panics unless each tie holds in its turn, and together they decide the game.
pub fn check_ties(position: &Position, proof: &Proof) {
    if let Some(opening) = proof.opening {
        assert_eq!(position.to_move(), proof.side, "the loser opens");
        assert_eq!(position.colour(opening), Colour::Black);
    }
    for step in 0..proof.step_count() {
        let before = proof.first_steps(step).applied_to(position);
        let holds = |tie| is_tie(&before, proof.side, tie);
        assert!(
            proof.tie_at(step).is_none_or(holds),
            "{position:?} {proof:?}"
        );
    }
    let outcome = proof.applied_to(position).outcome();
    assert_eq!(
        outcome,
        Some(Outcome::Win(proof.side)),
        "{position:?} {proof:?}"
    );
}
