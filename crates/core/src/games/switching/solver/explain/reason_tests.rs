//! Reasons are sound, as simple as they can be, and win when followed.

use std::collections::BTreeSet;

use super::*;
use crate::games::switching::solver::Step;
use crate::games::switching::solver::fold::tests::{after_steps, folds_for, possible_steps};
use crate::games::switching::solver::oracle::{Minimax, check_proof, random_position};
use crate::games::{Outcome, Rules};

#[test]
fn the_winner_is_that_of_minimax_and_an_opening_folds_if_any_does() {
    let mut rng = Rng::new(1);
    for _ in 0..500 {
        let position = random_position(&mut rng, 7);
        let (reason, winner) = (reason(&position), Minimax::default().winner(&position));
        assert_eq!(reason.proof.winner, winner);
        let mut starts = vec![position.clone()];
        if winner == position.to_move() {
            let moves = position.moves().into_iter();
            starts.extend(moves.map(|it| position.after(it).unwrap()));
        }
        let ends = starts.iter().any(|it| it.outcome().is_some());
        let folds = starts
            .iter()
            .any(|it| folds_for(it, &mut rng) == Some(winner));
        assert_eq!((reason.idea == Idea::Ended, reason.folds()), (ends, folds));
    }
}

#[test]
fn the_steps_and_the_knot_prove_the_win_and_no_step_can_be_spared() {
    let mut rng = Rng::new(2);
    let mut ideas = BTreeSet::new();
    for size in [6, 12, 24].into_iter().cycle().take(900) {
        let position = random_position(&mut rng, size);
        let reason = reason(&position);
        let start = position.after_any(reason.proof.opening);
        let winner = reason.proof.winner;
        check_proof(&start, winner, None, &reason.proof.sets);
        let end = after_steps(&start, &reason.steps).unwrap();
        check_proof(&end, winner, None, &reason.knot);
        assert_eq!(end.outcome().is_some(), reason.folds());
        for spared in (0..reason.steps.len()).filter(|_| reason.folds()) {
            let mut fewer = reason.steps.clone();
            fewer.remove(spared);
            assert!(after_steps(&start, &fewer).is_none_or(|it| it.outcome().is_none()));
        }
        ideas.insert(reason.idea);

        let outline = outline(&position);
        assert_eq!(outline.opening, reason.proof.opening);
        assert_eq!(outline.is_complete, reason.folds());
        let end = after_steps(&start, &outline.steps).unwrap();
        assert!(outline.is_complete || possible_steps(&end).is_empty());
    }
    assert_eq!(ideas.len(), 6, "{ideas:?}");
}

#[test]
fn the_answer_ends_the_game_if_any_move_does_and_is_otherwise_the_partner() {
    let mut rng = Rng::new(3);
    for _ in 0..500 {
        let position = random_position(&mut rng, 12);
        let reason = reason(&position);
        let start = position.after_any(reason.proof.opening);
        let steps = reason.steps.iter().copied().map(Step::edges);
        for [attack, partner] in steps.flat_map(|[one, other]| [[one, other], [other, one]]) {
            let attacked = start.after(attack).unwrap();
            let ends = |edge: EdgeId| attacked.after(edge).unwrap().outcome().is_some();
            let answer = reason.proof.answer(attack).unwrap();
            if attacked.moves().into_iter().any(ends) {
                assert!(ends(answer));
            } else {
                assert_eq!(answer, partner, "{position:?} {reason:?}");
            }
        }
    }
}

#[test]
fn following_the_answers_wins_against_any_moves() {
    let mut rng = Rng::new(4);
    for _ in 0..200 {
        let mut position = random_position(&mut rng, 16);
        let expected = winner(&position);
        while position.outcome().is_none() {
            let reason = reason(&position);
            position = position.after_any(reason.proof.opening);
            if let Some(attack) = rng.pick(&position.moves()) {
                position.play(attack).unwrap();
                if let Some(answer) = reason.proof.answer(attack) {
                    position.play(answer).unwrap();
                }
            }
        }
        assert_eq!(position.outcome(), Some(Outcome::Win(expected)));
    }
}
