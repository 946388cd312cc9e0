//! Two hundred puzzles of each kind, judged by the referee.

use std::collections::HashSet;

use super::referee::winner;
use crate::cancel::Control;
use crate::games::switching::solver::simplest_proof;
use crate::games::switching::{Colour, Position};
use crate::games::{Rules, Side};
use crate::generator::legibility::Legibility;
use crate::graph::geometry::bounds;
use crate::graph::{Point, groups};
use crate::level::goal::Goal;
use crate::level::{Level, SavedGame};
use crate::puzzles::*;

const SEEDS: u64 = 40;
const GRADES: [u8; 5] = [1, 2, 3, 4, 5];

/// With what every kind promises already checked.
fn puzzles(goal: Goal, grade: u8) -> Vec<Level> {
    let puzzle = |seed| generate(goal, grade, seed, &Control::default()).unwrap();
    let levels: Vec<Level> = (0..SEEDS).map(puzzle).collect();
    for level in &levels {
        let (board, title) = (start(level).board(), &level.title);
        assert_eq!((level.goal, fault(level)), (Some(goal), None), "{title}");
        assert_eq!(grade_of(level), Some(grade), "{title}");
        assert_eq!(board.irregularities(), [], "{title}");
        assert!(board.edge_count() <= 36, "{title}");
        let drawing = drawn_on_a_phone(level);
        assert!(is_clear(&drawing), "{title}: {drawing:?}");
        let game = SavedGame::from(level.clone());
        assert_eq!(SavedGame::from_ron(&game.to_ron()), Ok(game));
    }
    let networks: HashSet<_> = levels
        .iter()
        .map(|it| start(it).reduced().network)
        .collect();
    assert!(networks.len() + 2 >= levels.len(), "{goal:?} {grade}");
    levels
}

fn start(level: &Level) -> &Position {
    level.start.switching().unwrap()
}

/// In a square of 320 points.
fn drawn_on_a_phone(level: &Level) -> Legibility {
    let board = start(level).board();
    let points = board.points().unwrap();
    let [low, high] = bounds(points.iter().copied());
    let scale = 320.0 / (high[0] - low[0]).max(high[1] - low[1]);
    let points: Vec<Point> = points.iter().map(|it| it.map(|it| it * scale)).collect();
    Legibility::of(board.network(), &points)
}

fn is_clear(drawing: &Legibility) -> bool {
    drawing.crossings == 0
        && drawing.vertex_gap >= 48.0
        && drawing.edge_gap >= 24.0
        && drawing.target >= 12.0
}

#[test]
fn exactly_one_move_wins() {
    for grade in GRADES {
        let mut for_red = 0;
        for level in puzzles(Goal::OnlyMove, grade) {
            let (position, side) = (start(&level), level.human.unwrap());
            assert_eq!(position.to_move(), side);
            let after = position.moves().into_iter();
            let won: Vec<Position> = (after.map(|it| position.after(it).unwrap()))
                .filter(|it| winner(it) == side)
                .collect();
            assert_eq!(won.len(), 1, "{}", level.title);
            assert_eq!(won[0].outcome(), None, "{}", level.title);
            assert_eq!(
                simplest_proof(position).is_all_pairs(),
                grade <= 3,
                "{}",
                level.title
            );
            let [own, others] = [side, side.other()].map(|it| position.edges_of(it.into()).count());
            assert!(own > 0 && (own..=own + 1).contains(&others));
            for_red += u64::from(side == Side::Red);
        }
        assert!((SEEDS / 4..=3 * SEEDS / 4).contains(&for_red));
    }
}

#[test]
fn the_edges_split_into_two_trees() {
    for grade in GRADES {
        for level in puzzles(Goal::TwoTrees, grade) {
            let (position, board) = (start(&level), start(&level).board());
            assert_eq!(position.edges_of(Colour::Black).count(), board.edge_count());
            assert_eq!(position.to_move(), Side::Green);
            assert_eq!(winner(position), Side::Red);
            let trees = two_trees(position);
            let mut painted = trees.concat();
            painted.sort_unstable();
            assert!(painted.into_iter().eq(board.edge_ids()), "{}", level.title);
            for tree in trees {
                let size = board.vertex_count();
                let joined = groups(size, tree.iter().map(|&it| board.ends(it)));
                assert!(tree.len() == size - 1 && (0..size as u32).all(|it| joined.equiv(0, it)));
            }
        }
    }
}

#[test]
fn all_three_answers_are_common_and_the_count_of_edges_tells_nothing() {
    use Side::{Green, Red};
    let mut answers = Vec::new();
    for grade in GRADES {
        for level in puzzles(Goal::WhoWins, grade) {
            let board = start(&level).board();
            assert_eq!(board.edge_count(), 2 * board.vertex_count() - 3);
            let starts = Side::BOTH.map(|it| start(&level).clone().with_to_move(it));
            let winners = starts.each_ref().map(winner);
            let opening = match winners {
                [Red, Red] => "Red wins",
                [Green, Green] => "Green wins",
                _ => "Whoever starts",
            };
            assert!(answer(&level).to_string().starts_with(opening));
            let folds = starts.iter().all(|it| simplest_proof(it).is_all_pairs());
            assert_eq!(folds, grade <= 3, "{}", level.title);
            answers.push(winners);
        }
    }
    for winners in [[Red, Red], [Red, Green], [Green, Green]] {
        let count = |among: &[[Side; 2]]| among.iter().filter(|&&it| it == winners).count();
        assert!(4 * count(&answers) >= answers.len(), "{winners:?}");
        // So few of one grade stray further from a third.
        let mut grades = answers.chunks(SEEDS as usize);
        assert!(grades.all(|it| 8 * count(it) >= it.len()), "{winners:?}");
    }
}

#[test]
fn every_right_edge_counts_and_most_are_wrong() {
    for grade in GRADES {
        for level in puzzles(Goal::MissingEdge, grade) {
            let (position, title) = (start(&level), &level.title);
            assert_eq!(
                (winner(position), level.human),
                (Side::Green, Some(Side::Red))
            );
            let size = position.board().vertex_count() as u32;
            let couples = (0..size).flat_map(|u| (u + 1..size).map(move |v| (u, v)));
            let mut right: Vec<_> = couples.filter(|&(u, v)| may_draw(position, u, v)).collect();
            let allowed = right.len();
            right.retain(|&(u, v)| winner(start(&with_edge(&level, u, v))) == Side::Red);
            assert_eq!(right_edges(position), right, "{title}");
            assert!(3 * right.len() <= allowed + 1, "{title}");
            let mut mended = right.iter().map(|&(u, v)| with_edge(&level, u, v));
            assert!(
                mended.any(|it| drawn_on_a_phone(&it).crossings == 0),
                "{title}"
            );
        }
    }
}

#[test]
fn a_bad_grade_and_a_cancelled_search_are_refused() {
    let control = Control::default();
    let refusal = |grade| generate(Goal::WhoWins, grade, 1, &control).unwrap_err();
    assert!(refusal(0).to_string().contains("from 1 to 5"));
    assert_eq!(refusal(6), refusal(0));
    control.cancel();
    assert_eq!(refusal(3).key(), "generator-cancelled");
}
