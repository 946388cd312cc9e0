//! Values and winning moves.

use crate::games::nim::Last;
use crate::games::testing::*;
use crate::games::theory::situations::Situations;
use crate::games::theory::strategy::{Arena, Strategy};
use crate::games::{Outcome, Side, judge, value};
use crate::rng::Rng;

#[test]
fn boutons_rules_hold_under_both_endings() {
    for code in 0..6 * 6 * 6 * 3 {
        let sizes = [code % 6, code / 6 % 6, code / 36 % 6, code / 216];
        let balanced = sizes.iter().fold(0, |sum, size| sum ^ size) == 0;
        let only_singles = sizes.iter().all(|&size| size <= 1);
        for (last, lost) in [
            (Last::Wins, balanced),
            (Last::Loses, balanced != only_singles),
        ] {
            let state = nim(&sizes, &[], last);
            let expected = Outcome::Win(if lost { Side::B } else { Side::A });
            assert_eq!(
                (value(&state).unwrap(), minimax(&state)),
                (expected, expected)
            );
        }
    }
}

#[test]
fn periods_agree_with_counting_up_from_zero() {
    let rng = &mut Rng::new(3);
    for _ in 0..60 {
        let takes: Vec<u32> = (0..=rng.below(4))
            .map(|_| 1 + rng.below(30) as u32)
            .collect();
        let last = rng.pick(&[Last::Loses, Last::Wins]).unwrap();
        let mut won: Vec<bool> = Vec::new();
        for size in 0..5000 {
            let left = takes
                .iter()
                .filter_map(|&count| u32::checked_sub(size, count));
            let options: Vec<bool> = left.map(|left| won[left as usize]).collect();
            won.push(options.contains(&false) || options.is_empty() && last == Last::Loses);
        }
        for size in (0..5000).step_by(97) {
            let found = value(&nim(&[size], &takes, last)).unwrap();
            assert_eq!(
                found == Outcome::Win(Side::A),
                won[size as usize],
                "{size} {takes:?}"
            );
        }
    }
}

#[test]
fn huge_heaps_solve() {
    let winning = |size, takes, last| judge(&nim(&[size], takes, last)).unwrap().winning_moves;
    assert_eq!(winning(100_000, &[1, 2, 3], Last::Loses), [take(1, 3)]);
    assert_eq!(winning(100_000, &[], Last::Loses), [take(1, 99_999)]);
    assert_eq!(winning(u32::MAX, &[], Last::Wins), [take(1, u32::MAX)]);
    // With takes of 1, 3 and 4 the lost heaps leave 0 or 2 when divided by 7; this one leaves 3.
    assert_eq!(
        winning(4_000_000_000, &[1, 3, 4], Last::Wins),
        [take(1, 1), take(1, 3)]
    );
}

#[test]
fn a_table_past_the_limit_is_refused_by_name() {
    let refusal = value(&nim(&[4_000_000_000], &[1, 2_000_000], Last::Wins)).unwrap_err();
    assert!(refusal.to_string().contains("1000000"), "{refusal}");
}

#[test]
fn a_long_chain_needs_no_deep_stack() {
    let next = |at: u32| {
        if at == 99_998 {
            "B".to_owned()
        } else {
            (at + 1).to_string()
        }
    };
    let chain = token(
        "0",
        (0..99_999)
            .map(|at| (at.to_string(), vec![next(at)]))
            .collect(),
    );
    assert_eq!(value(&chain), Ok(Outcome::Win(Side::B)));
    assert_eq!(
        Situations::new(&chain, 100_000).unwrap().vertices().len(),
        100_000
    );
    let arena = Arena::new(chain, None).unwrap();
    let verdict = arena.verdict(Side::B, &Strategy::Own(Default::default()));
    assert_eq!(verdict.unwrap().name(), "winning");
}
