//! Boards that no generator made.

use std::collections::HashSet;

use crate::games::switching::solver::oracle::{Minimax, random_position};
use crate::games::switching::solver::simplest_proof;
use crate::games::switching::solver::winner;
use crate::games::switching::{EdgeId, Position};
use crate::games::{GameState, Move, Rules, Side};
use crate::level::goal::Goal;
use crate::level::samples::{FIXTURES, PUZZLE};
use crate::level::{Level, SavedGame};
use crate::puzzles::{Effort, effort, *};
use crate::rng::Rng;
use crate::text::Language;

const BRIDGE: &str = "Ac Ad cd cB dB";

/// Each word of `edges` is the two ends of one.
fn level(goal: Goal, edges: &str, fields: &str) -> Level {
    let edges = edges.split(' ').map(|it| format!("{:?}", it.split_at(1)));
    let edges = Vec::from_iter(edges).join(", ");
    let game = format!(r#"Switching(edges: [{edges}], terminals: ("A", "B"), {fields})"#);
    let text = format!("(version: 2, puzzle: {goal:?}, game: {game})");
    SavedGame::from_ron(&text).unwrap().level
}

fn posed(goal: Goal, position: Position) -> Level {
    Level {
        goal: Some(goal),
        ..Level::new("", GameState::from(position))
    }
}

#[test]
fn right_edges_are_those_that_win_by_minimax() {
    let (mut rng, mut rescued) = (Rng::new(1), 0);
    let wins = |it: &Position| Minimax::default().winner(it) == Side::Red;
    for _ in 0..300 {
        let position = random_position(&mut rng, 5);
        let level = posed(Goal::MissingEdge, position.clone());
        let size = position.board().vertex_count() as u32;
        let couples = (0..size).flat_map(|u| (u + 1..size).map(move |v| (u, v)));
        let is_lost = !wins(&position);
        let right: Vec<_> = couples
            .filter(|&(u, v)| is_lost && may_draw(&position, u, v))
            .filter(|&(u, v)| wins(with_edge(&level, u, v).start.switching().unwrap()))
            .collect();
        assert_eq!(right_edges(&position), right, "{position:?}");
        assert_eq!(fault(&level).is_some(), right.is_empty());
        rescued += usize::from(!right.is_empty());
    }
    assert!(rescued > 25, "{rescued}");
}

#[test]
fn no_edge_may_join_the_groups_of_the_terminals() {
    let level = level(Goal::MissingEdge, "Ac cd de eB", "red: [1]");
    let may = |(u, v)| may_draw(level.start.switching().unwrap(), u, v);
    assert_eq!([(0, 4), (4, 1), (2, 2), (0, 5)].map(may), [false; 4]);
    assert_eq!([(0, 3), (4, 2), (2, 3)].map(may), [true; 3]);
    assert_eq!(with_edge(&level, 0, 5), level);
}

#[test]
fn rounds_decide_exactly_the_positions_that_fold() {
    let mut rng = Rng::new(2);
    for _ in 0..300 {
        let position = random_position(&mut rng, 12);
        let folds = matches!(effort(&position, winner(&position)), Effort::Rounds(_));
        assert_eq!(
            folds,
            simplest_proof(&position).is_all_pairs(),
            "{position:?}"
        );
    }
}

#[test]
fn known_boards_have_their_grades() {
    for (goal, edges, grade) in [
        (Goal::OnlyMove, "Ac Ac cd dB dB", 1),
        (Goal::OnlyMove, "Ac Ac cd de de dB eB", 2),
        (Goal::OnlyMove, "Ac Ad Ae cd ce de eB", 4),
        (Goal::WhoWins, BRIDGE, 1),
        (Goal::TwoTrees, "Ac Ac cB AB", 1),
        (Goal::TwoTrees, "Ac Ac Ad cd ce de df ef eB fB", 2),
        (Goal::TwoTrees, "Ac Ad cd cB dB AB", 3),
    ] {
        assert_eq!(grade_of(&level(goal, edges, "")), Some(grade), "{edges}");
    }
    assert_eq!(grade_of(&level(Goal::TwoTrees, BRIDGE, "")), None);
}

#[test]
fn a_broken_promise_has_its_fault_in_both_languages() {
    use crate::puzzles::fault::Fault::*;
    let (found, needed) = (5, 6);
    for (goal, edges, fields, expected) in [
        (Goal::WhoWins, BRIDGE, "red: [1, 4]", GameIsOver),
        (Goal::OnlyMove, "Ac cB", "", NoMoveWins(Side::Red)),
        (
            Goal::OnlyMove,
            "Ac cB",
            "first: Green",
            EveryMoveWins(Side::Green),
        ),
        (Goal::TwoTrees, "AB AB", "green: [1]", ColouredEdges),
        (Goal::TwoTrees, BRIDGE, "", EdgeCount { found, needed }),
        (Goal::TwoTrees, "Ac Ac Ac cB", "", NoTwoTrees),
        (Goal::MissingEdge, BRIDGE, "", AlreadyWon),
        (Goal::MissingEdge, "Ac cB", "first: Green", NoEdgeWins),
    ] {
        let level = level(goal, edges, fields);
        assert_eq!(fault(&level), Some(expected));
        for language in Language::ALL {
            let cause = expected.message().said_in(language);
            assert!(answer(&level).said_in(language).contains(&cause));
        }
    }
}

#[test]
fn there_are_seven_other_ways_to_draw_a_board() {
    let level = SavedGame::from_ron(PUZZLE).unwrap().level;
    let drawing = |it: &Level| format!("{:?}", it.start.switching().unwrap().board().points());
    let mut drawings = HashSet::from([drawing(&level)]);
    for turn in 0..=u8::MAX {
        let turned = turned(&level, turn);
        assert_ne!(turned, level);
        assert_eq!(answer(&turned), answer(&level));
        drawings.insert(drawing(&turned));
    }
    assert_eq!(drawings.len(), 8);
    let nim = SavedGame::from_ron(FIXTURES[2]).unwrap().level;
    assert_eq!(turned(&nim, 1), nim);
}

#[test]
fn a_turning_point_is_the_position_before_the_mistake() {
    let bridge = level(Goal::WhoWins, BRIDGE, "");
    let moves = [3, 1, 4, 2].map(|it| Move::Edge(EdgeId::from_number(it).unwrap()));
    let puzzle = from_turning_point(&bridge, &moves, 2);
    let expected = level(Goal::OnlyMove, BRIDGE, "red: [3], green: [1]");
    assert_eq!(
        (&puzzle.start, puzzle.goal),
        (&expected.start, expected.goal)
    );
    assert_eq!((puzzle.human, fault(&puzzle)), (Some(Side::Red), None));
    assert_eq!(answer(&puzzle).to_string(), "Only edge 2 wins.");
    let past_the_end = from_turning_point(&bridge, &moves, 9);
    assert!(past_the_end.start.outcome().is_some());
}
