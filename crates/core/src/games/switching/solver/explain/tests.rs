//! Explanations are proofs, are small, and win when followed.

use super::*;
use crate::games::switching::solver::Class;
use crate::games::switching::solver::oracle::{check_proof, random_position};
use crate::games::switching::{Board, Colour};
use crate::games::{Outcome, Rules};
use crate::graph::testing::grid;

fn check(position: &Position, proof: &Explanation) {
    check_proof(position, proof.winner, proof.opening, &proof.sets);
}

#[test]
fn every_attack_and_its_answer_leave_a_proof() {
    let mut rng = Rng::new(1);
    for _ in 0..500 {
        let position = random_position(&mut rng, 10);
        let asked = rng.pick(&winning_moves(&position));
        let explanation = explain(&position, asked);
        assert_eq!(explanation.opening, asked);
        check(&position, &explanation);
        let position = position.after_any(explanation.opening);
        for attack in position.moves() {
            let mut next = position.after(attack).unwrap();
            let answer = explanation.answer(attack);
            assert_eq!(
                answer.is_some(),
                explanation.sets.concat().contains(&attack)
            );
            answer.inspect(|&edge| next.play(edge).unwrap());
            if next.outcome() == Some(Outcome::Win(explanation.winner)) {
                continue;
            }
            let mut sets = explanation.sets.clone();
            for set in &mut sets {
                set.retain(|&edge| next.colour(edge) == Colour::Black);
            }
            check_proof(&next, explanation.winner, None, &sets);
        }
    }
}

#[test]
fn following_the_answers_wins_the_game() {
    let mut rng = Rng::new(2);
    for _ in 0..150 {
        let mut position = random_position(&mut rng, 16);
        let expected = winner(&position);
        while position.outcome().is_none() {
            let explanation = explain(&position, None);
            position = position.after_any(explanation.opening);
            if let Some(attack) = rng.pick(&explanation.sets.concat()) {
                position.play(attack).unwrap();
                position.play(explanation.answer(attack).unwrap()).unwrap();
            } else {
                assert!(
                    position.outcome().is_some(),
                    "an empty proof of an open game"
                );
            }
        }
        assert_eq!(position.outcome(), Some(Outcome::Win(expected)));
    }
}

#[test]
fn no_vertex_of_red_and_no_edge_of_green_can_be_spared() {
    let mut rng = Rng::new(3);
    for _ in 0..400 {
        let position = random_position(&mut rng, 12);
        let explanation = explain(&position, None);
        let position = position.after_any(explanation.opening);
        let (board, proof) = (position.board(), explanation.sets.concat());
        let Reduced {
            network,
            merged_into,
            ..
        } = position.reduced();
        let ends = |edge: &EdgeId| board.ends(*edge).map(|it| merged_into[it as usize]);
        if explanation.winner == Side::Red {
            let used: Vec<u32> = proof.iter().flat_map(ends).collect();
            for spared in &used {
                let mut rest = network.clone();
                rest.edges
                    .retain(|it| it.iter().all(|end| end != spared && used.contains(end)));
                assert_ne!(Class::of(&rest), Class::Red, "{position:?}");
            }
        } else if position.outcome().is_none() {
            assert_eq!(proof.len(), 2 * explanation.islands.len() - 4);
            for spared in &proof {
                let mut conceded = network.clone();
                let given = position
                    .edges_of(Colour::Black)
                    .filter(|it| it == spared || !proof.contains(it));
                conceded.edges.extend(given.map(|edge| ends(&edge)));
                assert_ne!(Class::of(&conceded), Class::Green, "{position:?}");
            }
        }
    }
}

#[test]
fn a_small_reason_is_found_on_a_large_board() {
    let mut network = grid(50);
    network.terminals = [1210, 1212];
    let explained = |network: &Network, to_move| {
        let position = Position::new(Board::lettered(network, None), to_move);
        let explanation = explain(&position, None);
        check(&position, &explanation);
        (explanation.winner, explanation.size())
    };
    assert_eq!(explained(&network, Side::Red).0, Side::Green);
    network.edges.extend([[1210, 1211], [1211, 1212]]);
    assert_eq!(explained(&network, Side::Green), (Side::Red, 4));
}

#[test]
fn a_long_path_falls_into_few_islands() {
    let size = 3000;
    let network = Network {
        size: size as usize,
        edges: (1..size).map(|it| [it - 1, it]).collect(),
        terminals: [0, size - 1],
    };
    let position = Position::new(Board::lettered(&network, None), Side::Red);
    let explanation = explain(&position, None);
    check(&position, &explanation);
    assert_eq!((explanation.islands.len(), explanation.size()), (3, 2));
}
