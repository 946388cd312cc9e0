//! The estimate against plain games, and at its limits.

use super::*;
use crate::games::Rules;
use crate::games::switching::solver::oracle::play_out;
use crate::generator::bridg_it;
use crate::rng::Rng;

fn bridg_it_start(size: u32) -> Position {
    bridg_it(size).unwrap().start.switching().unwrap().clone()
}

fn wins(model: Model, start: &Position, opponent: Opponent, rng: &mut Rng) -> bool {
    let (winner, _) = play_out(start, |position| match position.to_move() {
        Side::Red => novice::draw(&model.odds(position), rng),
        Side::Green => opponent.choose_edge(position, rng.seed(), &Control::default()),
    });
    winner == Side::Red
}

#[test]
fn it_agrees_with_counting_whole_games() {
    let (rng, games) = (&mut Rng::new(1), 1_000);
    for (model, size, opponent) in [
        (Model::Novice, 3, Opponent::Perfect),
        (Model::Novice, 4, Opponent::Perfect),
        (Model::Novice, 4, Opponent::Machine),
        (Model::Novice, 3, Opponent::Random),
        (Model::Adept, 4, Opponent::Perfect),
    ] {
        let start = bridg_it_start(size);
        let won = (0..games)
            .filter(|_| wins(model, &start, opponent, rng))
            .count();
        let counted = (games as f64 / won as f64).log2();
        let estimated = model
            .close(&start, Side::Red, opponent, &Control::default())
            .unwrap();
        println!(
            "{model:?}, Bridg-It {size}, {opponent:?}: counted {counted:.2}, estimated {estimated:.2}"
        );
        assert!((counted - estimated).abs() < 0.1 + 0.1 * counted);
    }
}

#[test]
fn stopping_early_keeps_a_figure_on_its_side_of_the_range() {
    let (start, control) = (bridg_it_start(4), &Control::default());
    for model in [Model::Novice, Model::Adept] {
        let rough = |range| model.rough(&start, Side::Red, 5, range, control).unwrap();
        let whole = rough(0.0..f64::INFINITY);
        assert_eq!(rough(whole - 0.1..whole + 0.1), whole);
        assert!(rough(whole + 0.1..f64::INFINITY) < whole + 0.1);
        let stopped = rough(0.0..whole / 4.0);
        assert!(whole / 4.0 < stopped && stopped < whole, "{model:?}");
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
