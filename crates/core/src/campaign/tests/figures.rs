//! The stored figures are the measured ones, and they rise.

use super::*;

fn assert_measured(entry: &Entry) {
    for (model, stored) in [
        (Model::Novice, entry.difficulty),
        (Model::Adept, entry.adept),
    ] {
        let measured = entry.measure(model, &Control::default()).unwrap();
        let is_stored = (measured - stored.unwrap()).abs() <= 0.005;
        assert!(is_stored, "{}, {model:?}: see docs/difficulty.md", entry.id);
    }
}

#[test]
fn the_stored_figures_of_part_one_are_the_measured_ones() {
    boards_of(1..=8).for_each(assert_measured);
}

#[test]
#[ignore = "takes minutes; `part_two` checks these figures by playing"]
fn the_stored_figures_of_part_two_are_the_measured_ones() {
    boards_of(9..=11).for_each(assert_measured);
}

#[test]
fn a_level_needs_the_first_idea_that_masters_it() {
    let needs = |id| campaign().find(id).unwrap().needs();
    assert_eq!(needs("bridge"), Some(Needs::Paths));
    assert_eq!(needs("rose-window"), Some(Needs::Pairs));
    assert_eq!(needs("B1"), None);
    assert!(boards_of(9..=11).all(|it| it.needs() == Some(Needs::Trees)));
}

fn figure(entry: &Entry) -> f64 {
    entry.difficulty.unwrap()
}

#[test]
fn difficulty_rises() {
    let sum = |chapter: &Chapter| chapter.entries.iter().map(figure).sum();
    let sums: Vec<f64> = campaign().chapters.iter().map(sum).collect();
    assert!(
        sums.is_sorted_by(|easier, harder| easier < harder),
        "{sums:?}"
    );

    // Spearman's: the correlation of places with ranks, where ties share their mean rank.
    let figures: Vec<f64> = boards().map(figure).collect();
    let middle = (figures.len() - 1) as f64 / 2.0;
    let rank = |own: &f64| {
        figures
            .iter()
            .map(|other| f64::from(own.total_cmp(other) as i8) / 2.0)
            .sum()
    };
    let ranks: Vec<f64> = figures.iter().map(rank).collect();
    let places: Vec<f64> = (0..figures.len()).map(|it| it as f64 - middle).collect();
    let dot = |left: &[f64], right: &[f64]| left.iter().zip(right).map(|(x, y)| x * y).sum::<f64>();
    let correlation = dot(&ranks, &places) / (dot(&ranks, &ranks) * dot(&places, &places)).sqrt();
    println!("rank correlation {correlation:.3}");
    assert!(correlation >= 0.9);
}

#[test]
fn the_novice_wins_the_tutorial_and_seldom_the_last_chapter_of_either_part() {
    let chance = |entry: &Entry| (-figure(entry)).exp2();
    let first = boards().next().unwrap();
    assert_eq!(first.level.aids, [Aid::Tutorial]);
    assert_eq!(
        (human(first), start(first).to_move()),
        (Side::Red, Side::Red)
    );
    assert!(chance(first) > 0.97);
    assert!(
        boards_of(8..=8)
            .chain(boards_of(11..=11))
            .all(|it| chance(it) < 1.0 / 50.0)
    );
}

#[test]
fn the_machine_fails_chapters_seven_and_eight() {
    let mut lost_at_once = 0;
    for entry in boards_of(7..=8) {
        let wins = (0..10).filter(|&seed| game(entry, Opponent::Machine, seed).0);
        assert!(wins.count() < 5, "{}", entry.id);
        let winning = winning_moves(start(entry));
        let loses = |edge| !winning.is_empty() && !winning.contains(&edge);
        lost_at_once += usize::from(machine::favourites(start(entry)).into_iter().all(loses));
    }
    println!("the machine's first move loses on {lost_at_once} of 14 levels");
    assert!(lost_at_once >= 7);
}
