//! The simplest proof is sound, is as simple as can be, and wins when it is followed.

use super::*;
use crate::games::switching::solver::fold::tests::{after_steps, folds_for, possible_steps};
use crate::games::switching::solver::oracle::{
    Minimax, check_ties, is_tie, knotted_position, random_position,
};
use crate::games::switching::solver::winner;
use crate::games::switching::ties::{Proof, Tie};
use crate::games::switching::{Board, Colour, EdgeId, Position};
use crate::games::{Rules, Side};
use crate::graph::testing::{grid, network};
use crate::rng::Rng;

#[test]
fn the_winner_is_that_of_minimax_and_pairs_suffice_if_they_do_after_any_opening() {
    let mut rng = Rng::new(1);
    for _ in 0..500 {
        let position = random_position(&mut rng, 7);
        let (proof, winner) = (
            simplest_proof(&position),
            Minimax::default().winner(&position),
        );
        assert_eq!(proof.side, winner);
        let starts = starts_for(winner, &position);
        let ends = starts.iter().any(|it| it.outcome().is_some());
        let folds = starts
            .iter()
            .any(|it| folds_for(it, &mut rng) == Some(winner));
        assert_eq!((proof.ties.is_empty(), proof.is_all_pairs()), (ends, folds));
    }
}

fn starts_for(side: Side, position: &Position) -> Vec<Position> {
    let moves = position
        .moves()
        .into_iter()
        .filter(|_| side == position.to_move());
    let opened = moves.map(|edge| position.after(edge).unwrap());
    opened.chain([position.clone()]).collect()
}

#[test]
fn every_position_has_a_sound_proof_with_no_tie_to_spare() {
    let mut rng = Rng::new(2);
    let mut knots = [0, 0];
    for size in [6, 12, 24].into_iter().cycle().take(600) {
        for position in [
            random_position(&mut rng, size),
            knotted_position(&mut rng, size),
        ] {
            let proof = simplest_proof(&position);
            assert_eq!(proof.side, winner(&position));
            check_ties(&position, &proof);
            assert_eq!(proof.divided(&position).ties.len(), proof.ties.len());
            knots[proof.side as usize] += usize::from(!proof.is_all_pairs());
            let steps = all_steps(&position, &proof);
            let end = after_steps(&position.after_any(proof.opening), &steps).unwrap();
            assert_eq!(end.outcome().is_some(), proof.is_all_pairs());
            assert!(proof.is_all_pairs() || possible_steps(&end).is_empty());
        }
    }
    assert!(knots.iter().all(|&it| it > 20), "{knots:?}");
}

/// Tries every two sets of black edges of that size or less, until nothing more can be tied.
fn is_won_by_ties_of(size: usize, side: Side, position: &Position) -> bool {
    let black = Vec::from_iter(position.edges_of(Colour::Black));
    let edges = |set: u32| {
        let chosen = black.iter().enumerate().filter(|it| set >> it.0 & 1 == 1);
        Vec::from_iter(chosen.map(|it| *it.1))
    };
    let sets = Vec::from_iter((1..1_u32 << black.len()).filter(|it| it.count_ones() < size as u32));
    let couples = sets
        .iter()
        .flat_map(|&blue| sets.iter().map(move |&gold| [blue, gold]));
    let mut ties = couples
        .filter(|[blue, gold]| blue & gold == 0 && blue < gold)
        .filter(|[blue, gold]| blue.count_ones() == gold.count_ones())
        .map(|sets| Tie(sets.map(edges)));
    match (
        position.outcome(),
        ties.find(|tie| is_tie(position, side, tie)),
    ) {
        (Some(_), _) => true,
        (None, None) => false,
        (None, Some(tie)) => {
            let proof = Proof {
                ties: vec![tie],
                ..Proof::empty(side)
            };
            is_won_by_ties_of(size, side, &proof.applied_to(position))
        }
    }
}

#[test]
fn no_proof_has_a_smaller_largest_tie() {
    let mut rng = Rng::new(3);
    let mut knots = 0;
    while knots < 25 {
        let position = knotted_position(&mut rng, 7);
        let proof = simplest_proof(&position);
        if proof.is_all_pairs() {
            continue;
        }
        for start in starts_for(proof.side, &position) {
            assert!(
                !is_won_by_ties_of(proof.largest() - 1, proof.side, &start),
                "{position:?}"
            );
        }
        knots += 1;
    }
}

#[test]
fn green_finds_a_knot_that_has_no_flat_drawing() {
    // With the link, each of three vertices meets each of three others.
    let edges = (0..3).flat_map(|one| (0..3).map(move |other| [2 * one, 2 * other + 1]));
    let board = Board::lettered(&network(6, edges.skip(1)), None);
    let position = Position::new(board, Side::Red);
    let proof = simplest_proof(&position);
    check_ties(&position, &proof);
    assert_eq!(proof.side, Side::Green);
}

#[test]
fn every_attack_has_an_answer_that_wins_and_ends_the_game_if_any_would() {
    let mut rng = Rng::new(4);
    for _ in 0..300 {
        let position = knotted_position(&mut rng, 10);
        let proof = simplest_proof(&position);
        for attack in proof.trees().edges() {
            let attacked = position.after_any(proof.opening).after(attack).unwrap();
            let answered = |edge: EdgeId| attacked.after(edge).unwrap();
            let answer = answered(proof.answer(&position, attack).unwrap());
            let could_end =
                (attacked.moves().into_iter()).any(|it| answered(it).outcome().is_some());
            assert_eq!(winner(&answer), proof.side);
            assert_eq!(answer.outcome().is_some(), could_end);
        }
    }
}

#[test]
fn a_large_board_gets_a_small_proof_where_there_is_one_and_else_one_large_tie() {
    let proved = |network: &Network, to_move| {
        let position = Position::new(Board::lettered(network, None), to_move);
        let proof = simplest_proof(&position);
        assert!(proof.is_complete(&position));
        (proof.side, proof.sizes())
    };
    let mut network = grid(50);
    network.terminals = [1210, 1212];
    let (side, sizes) = proved(&network, Side::Red);
    assert_eq!(side, Side::Green);
    assert!(sizes.iter().filter(|&&it| it > 2).count() <= 1);
    network.edges.extend([[1210, 1211], [1211, 1212]]);
    assert_eq!(proved(&network, Side::Green), (Side::Red, vec![2, 2]));
}
