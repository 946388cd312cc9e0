//! What a fresh board promises.

use super::legibility::Legibility;
use super::*;
use crate::difficulty::{LEAST_FOR_THE_ADEPT, Model, difficulty, grade};
use crate::games::Rules;
use crate::games::switching::solver::{Class, class, winner};
use crate::level::SavedGame;

fn request(edges: usize, side: Side, difficulty: u8) -> Request {
    Request {
        edges,
        side,
        difficulty,
        seed: edges as u64 ^ u64::from(difficulty),
    }
}

fn check(request: Request) {
    let control = &Control::default();
    let level = generate(&request, control).unwrap_or_else(|error| panic!("{request:?}: {error}"));
    let (position, side) = (level.start.switching().unwrap(), request.side);
    let board = position.board();
    assert_eq!(board.irregularities(), [], "{request:?}");
    assert!(
        5 * board.edge_count().abs_diff(request.edges) <= request.edges,
        "{request:?}"
    );
    assert_eq!(
        (winner(position), level.human),
        (side, Some(side)),
        "{request:?}"
    );
    assert_eq!(
        position.to_move() == side,
        class(position) == Class::First,
        "{request:?}"
    );
    // Unlike the search, this follows every game to its end.
    let width = grades::width(position);
    let measure = |model: Model| model.rough(position, side, width, 0.0..f64::INFINITY, control);
    let measured = measure(Model::Novice).unwrap();
    assert!(
        measured > 0.0 && grade(measured) == request.difficulty,
        "{request:?}"
    );
    let beats_the_adept = || measure(Model::Adept).unwrap() >= LEAST_FOR_THE_ADEPT;
    assert!(request.difficulty < 5 || beats_the_adept(), "{request:?}");

    let points = board.points().unwrap();
    let [a, b] = board.terminals().map(|it| points[it as usize][0]);
    assert!(
        points.iter().all(|it| a <= it[0] && it[0] <= b),
        "{request:?}"
    );
    let drawing = Legibility::of(board.network(), points);
    assert_eq!(drawing.crossings, 0, "{request:?}");
    assert!(
        drawing.vertex_gap > 0.7 && drawing.edge_gap > 0.4,
        "{request:?}: {drawing:?}"
    );
    let game = SavedGame::from(level);
    assert_eq!(SavedGame::from_ron(&game.to_ron()).unwrap(), game);
}

#[test]
fn every_grade_keeps_its_promises_for_both_sides() {
    for side in Side::BOTH {
        for grade in 1..=5 {
            check(request(fewest_edges(grade), side, grade));
            check(request(60, side, grade));
        }
        check(request(120, side, 3));
        check(request(400, side, 5));
    }
}

#[test]
fn the_editors_slower_measure_is_never_two_grades_away_on_small_boards() {
    let control = &Control::default();
    for side in Side::BOTH {
        for asked in 1..=4 {
            let level = generate(&request(30, side, asked), control).unwrap();
            let position = level.start.switching().unwrap();
            let measured = difficulty(position, side, Opponent::Perfect, control).unwrap();
            assert!(grade(measured).abs_diff(asked) <= 1, "{side:?} {asked}");
        }
    }
}

#[test]
fn a_seed_fixes_the_board() {
    let code = |seed| {
        let request = Request {
            seed,
            ..request(20, Side::Red, 2)
        };
        let level = generate(&request, &Control::default()).unwrap();
        level.start.switching().unwrap().board().network().clone()
    };
    assert_eq!(code(1), code(1));
    assert_ne!(code(1), code(2));
}

#[test]
fn an_impossible_request_says_what_to_change() {
    let refusal = |edges, grade| {
        let request = request(edges, Side::Red, grade);
        generate(&request, &Control::default())
            .unwrap_err()
            .to_string()
    };
    assert!(refusal(6, 5).ends_with(&format!("ask for {} edges or more", fewest_edges(5))));
    assert!(refusal(12, 5).ends_with("edges or more"));
    assert!(refusal(0, 1).contains("from 5 to"));
    assert!(refusal(usize::MAX, 1).contains("from 5 to"));
    assert!(refusal(30, 0).contains("from 1 to 5"));
}

#[test]
fn a_hopeless_request_is_refused_without_a_search() {
    let control = &Control::default();
    for side in Side::BOTH {
        let refusal = generate(&request(16, side, 5), control).unwrap_err();
        assert_eq!(refusal.key(), "generator-too-small");
    }
    assert_eq!(control.progress(), 0.0);
}

#[test]
fn a_large_request_that_fails_is_told_a_smaller_size() {
    let refusal = limits::refusal(&request(400, Side::Green, 3)).to_string();
    assert!(refusal.contains("ask for 120 edges or fewer"), "{refusal}");
}

#[test]
fn an_outline_names_the_size_that_suits_it() {
    let control = &Control::default();
    let level = generate(&request(10, Side::Red, 1), control).unwrap();
    let outline = level.start.switching().unwrap().board();
    let refusal = |edges, grade| {
        let refusal = fill(outline, &request(edges, Side::Red, grade), control).unwrap_err();
        refusal.to_string()
    };
    let even = 2 * outline.vertex_count() - 3;
    assert!(refusal(100, 1).ends_with(&format!("ask for about {even}")));
    assert!(refusal(even, 5).contains("another difficulty"));
}

#[test]
fn it_can_be_cancelled() {
    let control = Control::default();
    control.cancel();
    let refusal = generate(&request(*limits::SIZES.end(), Side::Green, 3), &control).unwrap_err();
    assert_eq!(refusal.key(), "generator-cancelled");
}

#[test]
#[ignore = "a measurement for docs/difficulty.md; takes a minute"]
fn quick_figures_of_fresh_boards_are_within_a_few_bits() {
    let control = &Control::default();
    for edges in [40, 120] {
        let mut errors = Vec::new();
        for (side, grade) in Side::BOTH
            .into_iter()
            .flat_map(|it| (1..=4).map(move |grade| (it, grade)))
        {
            let level = generate(&request(edges, side, grade), control).unwrap();
            let position = level.start.switching().unwrap();
            let [quick, close] = [Model::quick, Model::close]
                .map(|it| it(Model::Novice, position, side, Opponent::Perfect, control).unwrap());
            errors.push((quick - close).abs());
        }
        let (mean, largest) = (
            errors.iter().sum::<f64>() / 8.0,
            errors.iter().copied().fold(0.0, f64::max),
        );
        println!("{edges} edges: mean error {mean:.1}, largest {largest:.1}");
        assert!(mean < 3.0);
    }
}

#[test]
fn small_boards_seldom_repeat() {
    let board = |seed| {
        let request = Request {
            edges: 24,
            side: Side::Red,
            difficulty: 2,
            seed,
        };
        let level = generate(&request, &Control::default()).unwrap();
        level
            .start
            .switching()
            .unwrap()
            .board()
            .network()
            .edges
            .clone()
    };
    let distinct: std::collections::HashSet<_> = (0..30).map(board).collect();
    assert!(distinct.len() >= 29, "{}", distinct.len());
}

#[test]
fn a_lopsided_drawing_narrows_enough_for_b_to_reach_its_whole_last_column() {
    let rng = &mut Rng::new(1);
    for vertices in (13..36).flat_map(|it| [it; 10]) {
        let shape = Shape::large(vertices, rng.fraction(), true, rng);
        let Scaffold {
            network, points, ..
        } = Scaffold::regular(shape, false, rng);
        let [.., before_b, _] = points[..] else {
            unreachable!()
        };
        let column = points.iter().filter(|it| it[0] == before_b[0]).count();
        let at_b = network.degrees()[network.terminals[1] as usize];
        assert!(at_b as usize >= column, "{points:?}");
    }
}
