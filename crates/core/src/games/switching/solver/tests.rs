//! Holds the solver against minimax on small boards, and against its own checked proofs on large ones.

use super::oracle::{Minimax, check_proof, random_position};
use super::*;
use crate::rng::Rng;

fn check(position: &Position, solution: &Solution) {
    let proof = &solution.proof;
    check_proof(position, solution.winner, proof.opening, &proof.sets);
}

#[test]
fn small_positions_agree_with_minimax() {
    let mut rng = Rng::new(1);
    let mut classes = [0; 3];
    for _ in 0..2000 {
        let position = random_position(&mut rng, 6);
        let solution = solve(&position);
        let mut minimax = Minimax::default();
        for side in Side::BOTH {
            let turned = position.clone().with_to_move(side);
            assert_eq!(
                solution.class.winner(side),
                minimax.winner(&turned),
                "{turned:?}"
            );
        }
        let mut expected = position.moves();
        expected.retain(|&edge| minimax.wins(&position, edge));
        assert_eq!(solution.winning_moves, expected, "{position:?}");
        assert_eq!(winning_moves(&position), expected);
        assert_eq!(winner(&position), solution.winner);
        check(&position, &solution);
        classes[solution.class as usize] += 1;
    }
    assert!(classes.iter().all(|&count| count > 300), "{classes:?}");
}

/// A checked proof settles the winner, so this needs no trust in the solver.
fn proved_winner(position: &Position) -> Side {
    let solution = solve(position);
    check(position, &solution);
    solution.winner
}

#[test]
fn the_winning_moves_of_larger_positions_are_those_that_leave_a_proved_win() {
    let mut rng = Rng::new(2);
    for (size, boards) in [(12, 300), (40, 60), (200, 10)] {
        let positions = std::iter::repeat_with(|| random_position(&mut rng, size));
        for position in positions
            .filter(|it| class(it) == Class::First)
            .take(boards)
        {
            let side = position.to_move();
            assert_eq!(proved_winner(&position), side);
            let mut expected = position.moves();
            expected.retain(|&edge| proved_winner(&position.after(edge).unwrap()) == side);
            assert_eq!(winning_moves(&position), expected, "{position:?}");
        }
    }
}

#[test]
fn packing_in_batches_gives_the_same_moves_and_a_sound_proof() {
    let mut rng = Rng::new(3);
    let mut other_proofs = 0;
    for size in [8, 40, 400].into_iter().cycle().take(900) {
        let position = random_position(&mut rng, size);
        let reduced = position.reduced();
        let packing = packing::Packing::with_patience(&reduced.network, 1 + rng.below(30));
        let analysis = Analysis::from_packing(packing, reduced.network.terminals);
        let (batched, single) = (solution(&position, &reduced, analysis), solve(&position));
        check(&position, &batched);
        assert_eq!(batched.class, single.class, "{position:?}");
        assert_eq!(batched.winning_moves, single.winning_moves, "{position:?}");
        other_proofs += usize::from(batched.proof != single.proof);
    }
    assert!(other_proofs > 100, "only {other_proofs} went another way");
}
