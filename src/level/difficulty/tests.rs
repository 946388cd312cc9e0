//! The estimate against plain games, and at its limits.

use super::*;
use crate::ai::novice;
use crate::level::bridg_it;
use crate::level::campaign::campaign;
use crate::rules::Game;
use crate::work::Rng;

fn bridg_it_start(size: u32) -> Position {
    bridg_it(size).unwrap().start.position().unwrap().clone()
}

fn novice_wins(start: &Position, opponent: Opponent, rng: &mut Rng) -> bool {
    let mut position = start.clone();
    while position.outcome().is_none() {
        let edge = match position.to_move() {
            Side::Red => novice::draw(&novice::odds(&position), rng),
            Side::Green => opponent.choose_edge(&position, rng.seed(), &Control::default()),
        };
        position.play(edge.unwrap()).unwrap();
    }
    position.red_has_joined()
}

#[test]
fn it_agrees_with_counting_whole_games() {
    let (rng, games) = (&mut Rng::new(1), 1_000);
    for (size, opponent) in [
        (3, Opponent::Perfect),
        (4, Opponent::Perfect),
        (4, Opponent::Machine),
        (3, Opponent::Random),
    ] {
        let start = bridg_it_start(size);
        let wins = (0..games)
            .filter(|_| novice_wins(&start, opponent, rng))
            .count();
        let counted = (games as f64 / wins as f64).log2();
        let estimated = close_difficulty(&start, Side::Red, opponent, &Control::default()).unwrap();
        println!("Bridg-It {size}, {opponent:?}: counted {counted:.2}, estimated {estimated:.2}");
        assert!((counted - estimated).abs() < 0.1 + 0.1 * counted);
    }
}

#[test]
fn a_lost_board_and_cancelled_work_have_no_figure() {
    let (start, control) = (bridg_it_start(3), Control::default());
    assert_eq!(
        difficulty(&start, Side::Green, Opponent::Perfect, &control),
        None
    );
    control.cancel();
    assert_eq!(
        difficulty(&start, Side::Red, Opponent::Perfect, &control),
        None
    );
}

#[test]
fn grades_cover_every_figure() {
    assert_eq!(
        [0.0, 0.99, 1.0, 2.5, 4.5, 7.0, 99.0].map(grade),
        [1, 1, 2, 3, 4, 5, 5]
    );
}

#[test]
fn the_quick_figure_is_near_the_close_one_over_the_campaign() {
    let mut errors = Vec::new();
    for entry in campaign().entries().filter(|it| it.chapter.is_some()) {
        let level = &entry.level;
        let (position, human) = (level.start.position().unwrap(), level.human.unwrap());
        let quick = difficulty(
            position,
            human,
            level.opponent.unwrap(),
            &Control::default(),
        );
        errors.push((quick.unwrap() - entry.difficulty.unwrap()).abs());
    }
    let mean = errors.iter().sum::<f64>() / errors.len() as f64;
    println!(
        "mean error {mean:.2}, largest {:.2}",
        errors.iter().copied().fold(0.0, f64::max)
    );
    assert!(mean < 0.25);
}
