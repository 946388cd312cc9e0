//! Marks and held proofs against minimax, and against the definition of a proof.

use super::marks::{Marks, Tree};
use super::{Picture, Story};
use crate::games::switching::solver::oracle::{Minimax, check_proof, random_position};
use crate::games::switching::solver::{winner, winning_moves};
use crate::games::switching::{Board, EdgeId, Position};
use crate::games::{Outcome, Rules, Side};
use crate::graph::testing::network;
use crate::rng::Rng;

fn scribbled(position: &Position, rng: &mut Rng) -> Marks {
    let mut marks = Marks::default();
    let moves = position.moves();
    for &edge in &moves {
        marks.paint(edge, Tree::BOTH.get(rng.below(9) / 4).copied());
    }
    for _ in 0..rng.below(12) {
        marks
            .steps
            .extend(rng.pick(&moves).zip(rng.pick(&moves)).map(<[_; 2]>::from));
    }
    marks.opening = rng.pick(&moves).filter(|_| rng.below(4) == 0);
    marks
}

/// Two random spanning trees on the same vertices, which seldom fold.
fn knotted(rng: &mut Rng) -> Position {
    let size = 6 + rng.below(5);
    let mut edges: Vec<[u32; 2]> = Vec::new();
    while edges.len() < 2 * size - 2 - rng.below(3) {
        let ends = [0; 2].map(|_| rng.below(size) as u32);
        if ends[0] < ends[1] && ends != [0, 1] && !edges.contains(&ends) {
            edges.push(ends);
        }
    }
    let network = network(size, edges);
    Position::new(Board::lettered(&network, None), Side::BOTH[rng.below(2)])
}

fn assert_holds(picture: &Picture, position: &Position) -> Side {
    let proof = &picture.reason.as_ref().unwrap().proof;
    check_proof(position, proof.winner, proof.opening, &proof.sets);
    proof.winner
}

/// The proof after these moves, for a player who has marked nothing.
fn held(start: &Position, moves: &[EdgeId], in_trees: bool) -> Option<Picture> {
    let story = Story {
        start,
        moves,
        marks: &Marks::default(),
        in_trees,
    };
    story.proof().map(|it| it.picture)
}

#[test]
fn whatever_scribbles_prove_is_true_and_their_answers_win() {
    let mut rng = Rng::new(1);
    let mut wins = [0, 0];
    for _ in 0..1500 {
        let mut position = random_position(&mut rng, 7);
        let mut marks = scribbled(&position, &mut rng);
        let picture = Picture::of_marks(&marks, &position, None);
        if position.outcome().is_some() || picture.reason.is_none() {
            continue;
        }
        let side = assert_holds(&picture, &position);
        assert_eq!(Minimax::default().winner(&position), side);
        marks.opening = marks.opening.filter(|_| position.to_move() == side);
        let mut last = None;
        while position.outcome().is_none() {
            last = if position.to_move() == side {
                Picture::of_marks(&marks, &position, last).opening
            } else {
                rng.pick(&position.moves())
            };
            position.play(last.unwrap()).unwrap();
            marks.opening = None;
        }
        assert_eq!(position.outcome(), Some(Outcome::Win(side)));
        wins[side as usize] += 1;
    }
    assert!(wins.iter().all(|&count| count > 100), "{wins:?}");
}

#[test]
fn a_held_proof_is_true_at_every_moment_of_any_game() {
    let mut rng = Rng::new(2);
    for round in 0..120 {
        let start = knotted(&mut rng);
        let (mut position, mut moves) = (start.clone(), Vec::new());
        while position.outcome().is_none() {
            let picture = held(&start, &moves, round % 2 == 0).unwrap();
            assert_eq!(assert_holds(&picture, &position), winner(&position));
            let sound = rng
                .pick(&winning_moves(&position))
                .filter(|_| rng.below(5) > 0);
            moves.extend(sound.or(rng.pick(&position.moves())));
            position.play(moves[moves.len() - 1]).unwrap();
        }
        assert_eq!(held(&start, &moves, false), None);
    }
}

#[test]
fn following_the_answers_wins_and_no_edge_ever_changes_colour() {
    let mut rng = Rng::new(3);
    let mut breaches = 0;
    for round in 0..300 {
        let start = knotted(&mut rng);
        let (side, mut position, mut moves) = (winner(&start), start.clone(), Vec::new());
        let mut colours = vec![None; start.board().edge_count()];
        while position.outcome().is_none() {
            let picture = held(&start, &moves, round % 2 == 0).unwrap();
            for edge in picture.trees.concat() {
                let tree = Tree::of(edge, &picture.trees);
                assert!(
                    colours[edge.index()]
                        .replace(tree)
                        .is_none_or(|it| it == tree)
                );
            }
            let halves = picture.halves(&position, side, start.board().network());
            if let Some(halves) = halves.filter(|_| side == Side::Red) {
                assert!(halves[0].1.iter().all(|it| !halves[1].1.contains(it)));
                breaches += 1;
            }
            moves.extend(picture.opening.or(rng.pick(&position.moves())));
            position.play(moves[moves.len() - 1]).unwrap();
        }
        assert_eq!(position.outcome(), Some(Outcome::Win(side)));
    }
    assert!(breaches > 50, "{breaches}");
}

#[test]
fn an_answer_ends_the_game_whenever_some_move_would() {
    let mut rng = Rng::new(4);
    let mut finishes = 0;
    for _ in 0..400 {
        let position = random_position(&mut rng, 8);
        let Some(picture) = held(&position, &[], false) else {
            continue;
        };
        let side = winner(&position);
        let opened = position.after_any(picture.opening);
        for attack in opened.moves() {
            let Some(answer) = picture.answer(&position, attack) else {
                continue;
            };
            let attacked = opened.after(attack).unwrap();
            let ends = |edge| attacked.after(edge).unwrap().outcome() == Some(Outcome::Win(side));
            assert!(winning_moves(&attacked).contains(&answer));
            assert_eq!(ends(answer), attacked.moves().into_iter().any(ends));
            finishes += usize::from(ends(answer));
        }
    }
    assert!(finishes > 100, "{finishes}");
}

#[test]
fn the_pencil_counts_pieces_and_finds_loops() {
    let ground = network(5, [[0, 2], [2, 3], [3, 0], [3, 1], [2, 1], [3, 4]]);
    let position = Position::new(Board::lettered(&ground, None), Side::Red);
    let edges = |indices: &[usize]| Vec::from_iter(indices.iter().copied().map(EdgeId::from_index));
    let marks = Marks {
        trees: [edges(&[0, 1, 2, 3]), edges(&[4])],
        ..Marks::default()
    };
    let picture = Picture::of_marks(&marks, &position, None);
    let [blue, gold] = picture.tallies(&position, Side::Red, &ground, false);
    assert_eq!((blue.pieces, blue.loops), (1, edges(&[0, 1, 2])));
    assert_eq!((gold.pieces, gold.loops), (3, Vec::new()));
}
