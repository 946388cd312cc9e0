//! Hints against minimax, and their words in every language.

use std::collections::BTreeSet;

use super::*;
use crate::games::Kind;
use crate::games::nim::Last;
use crate::games::switching::hints::{account, allowed, blame, hints_from_marks, step_words};
use crate::games::switching::solver::lapse;
use crate::games::switching::solver::oracle::{knotted_position, random_position};
use crate::games::switching::ties::{Marks, Technique, simplest_proof};
use crate::games::testing::*;
use crate::rng::Rng;
use crate::text::Language;

fn steps(state: &GameState) -> Vec<Hint> {
    hints(state, None, &Control::default()).unwrap()
}

fn assert_two_sentences(message: &Message) {
    for language in Language::ALL {
        let text = message.try_in(language).unwrap();
        let sentences = text.matches(['.', '?']).count();
        assert!(
            (1..=2).contains(&sentences) && !text.contains('{'),
            "{text}"
        );
    }
}

fn assert_sound(state: &GameState) {
    let (steps, value) = (steps(state), minimax(state));
    steps.iter().for_each(|it| assert_two_sentences(&it.text));
    let keeps = |&choice: &Move| minimax(&state.after(choice).unwrap()) == value;
    let is_lost = value.worth(state.to_move()) < 0;
    match &steps.iter().map(|it| &it.marks).collect::<Vec<_>>()[..] {
        [HintMarks::None] => assert!(state.outcome().is_some()),
        [HintMarks::Lost] => assert!(is_lost),
        [
            HintMarks::None,
            HintMarks::Region(region),
            HintMarks::Move(choice),
            HintMarks::Situations,
        ] => {
            assert!(!is_lost && keeps(choice) && region.contains(choice));
            assert!(region.windows(2).all(|pair| pair[0] < pair[1]));
            assert!(region.len() >= state.moves().len().min(2));
            if state.nim().is_none() {
                assert_eq!(region.iter().all(keeps), state.moves().iter().all(keeps));
            }
            assert_eq!(
                steps[0].text.key().starts_with("hint-draw"),
                value == Outcome::Draw
            );
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_step_is_true_and_short_in_every_game() {
    let rng = &mut Rng::new(9);
    let mut kinds = BTreeSet::new();
    for _ in 0..400 {
        for mut state in Kind::ALL.map(|kind| random_game(kind, rng)) {
            loop {
                assert_sound(&state);
                let reason = why(&state);
                assert_two_sentences(&reason);
                kinds.insert(reason.key().to_owned());
                let Some(choice) = rng.pick(&state.moves()) else {
                    break;
                };
                state.play(choice).unwrap();
            }
        }
    }
    assert!(kinds.len() >= 14, "{kinds:?}");
}

#[test]
fn every_proof_and_every_lapse_has_its_words() {
    let rng = &mut Rng::new(10);
    let mut keys = BTreeSet::new();
    for _ in 0..300 {
        let start = random_position(rng, 16);
        let (mut position, mut moves) = (start.clone(), Vec::new());
        while moves.len() < 4
            && let Some(edge) = rng.pick(&position.moves())
        {
            let proof = simplest_proof(&position);
            let mut words = vec![why(&position.clone().into())];
            words.extend((0..=proof.step_count()).map(|step| step_words(&proof, step)));
            for line in account(&position, &proof) {
                assert!(Language::ALL.iter().all(|&it| line.try_in(it).is_some()));
            }
            position.play(edge).unwrap();
            moves.push(edge);
            words.extend(
                lapse(&start, &moves)
                    .iter()
                    .flat_map(|&it| [blame(it), allowed(it)]),
            );
            words.iter().for_each(assert_two_sentences);
            keys.extend(words.iter().map(|it| it.key().to_owned()));
        }
    }
    let count = |prefix| keys.iter().filter(|key| key.starts_with(prefix)).count();
    let counts = ["why-", "walk-", "lapse-", "allowed-"].map(count);
    assert_eq!(counts, [6, 8, 5, 6], "{keys:?}");
}

#[test]
fn a_hint_uses_no_idea_that_has_not_been_taught() {
    let rng = &mut Rng::new(11);
    let mut knots = 0;
    for _ in 0..200 {
        let position = knotted_position(rng, 9);
        let side = simplest_proof(&position).side;
        let standing = Marks::default().standing(&position, side, None, None);
        for technique in [
            Technique::Paths,
            Technique::Pairs,
            Technique::Wall,
            Technique::Knots,
        ] {
            let steps =
                hints_from_marks(&position, &standing, true, technique, &Control::default());
            for hint in steps.unwrap() {
                assert_two_sentences(&hint.text);
                let size = match &hint.marks {
                    HintMarks::Tie(edges) => edges.len() / 2 + 1,
                    HintMarks::Proof(proof) => proof.largest(),
                    _ => continue,
                };
                assert!(technique >= Technique::first_for(side));
                assert!(size <= 2 || technique == Technique::Knots);
                knots += usize::from(size > 2);
            }
        }
    }
    assert!(knots > 20, "{knots}");
}

#[test]
fn nim_is_explained_in_its_own_terms() {
    for (sizes, takes, last, words) in [
        (
            &[20][..],
            &[1, 2, 3][..],
            Last::Loses,
            "A wins by leaving 17. Whoever faces one more than a multiple of 4",
        ),
        (
            &[20],
            &[1, 2, 3],
            Last::Wins,
            "A faces 20, so B wins with best play. Whoever faces a multiple of 4",
        ),
        (&[19], &[1, 3, 4], Last::Loses, "15, 10, 8, 3, 1"),
        (
            &[5, 8],
            &[],
            Last::Wins,
            "A wins by leaving 5-5. Two equal heaps",
        ),
        (
            &[3, 4, 5],
            &[],
            Last::Loses,
            "A wins by leaving 1-4-5. Split each heap",
        ),
        (&[1, 1, 5], &[], Last::Loses, "an odd number"),
        (&[5, 6, 7], &[1, 2, 3], Last::Wins, "1-2-3"),
    ] {
        let text = why(&nim(sizes, takes, last)).to_string();
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_huge_heap_gets_a_small_region() {
    let steps = steps(&nim(&[4_000_000_000, 7], &[], Last::Wins));
    let wanted = take(1, 3_999_999_993);
    assert!(
        matches!(&steps[1].marks, HintMarks::Region(it) if it.len() == 12 && it.contains(&wanted))
    );
}
