//! Sets, submissions and the table, against minimax and brute force.

mod codes;
mod dealing;
mod marking;
mod sorting;
mod versions;
mod work;

use super::*;
use crate::campaign::campaign;
use crate::cancel::Control;
use crate::games::switching::solver::Class;
use crate::games::switching::{Board, EdgeId, Position};
use crate::games::testing::minimax;
use crate::games::{GameState, Move, Rules, Side};
use crate::graph::Network;
use crate::level::goal::Goal;
use crate::level::samples::PUZZLE;
use crate::level::{Level, SavedGame};
use crate::puzzles;
use crate::rng::Rng;

fn shipped(id: &str) -> Level {
    campaign().find(id).unwrap().level.clone()
}

/// The three games and the five puzzles, all small enough for minimax.
pub fn mixed_set() -> Set {
    let mut levels = ["bridge", "twenty-matches", "hold-the-draw"]
        .map(shipped)
        .to_vec();
    let square = [[0, 2], [0, 3], [2, 1], [3, 1]];
    let extra_edges: [&[[u32; 2]]; 5] = [&[], &[[2, 3], [0, 1]], &[[2, 3]], &[], &[[2, 3], [0, 1]]];
    for (goal, extra) in Goal::ALL.into_iter().zip(extra_edges) {
        let network = Network {
            size: 4,
            edges: [&square, extra].concat(),
            terminals: [0, 1],
        };
        let start = match goal {
            Goal::OnlyMove => SavedGame::from_ron(PUZZLE).unwrap().level.start,
            _ => GameState::from(Position::new(Board::lettered(&network, None), Side::Red)),
        };
        levels.push(Level {
            goal: Some(goal),
            ..Level::new("", start)
        });
    }
    Set::compose("Неделя 3", levels).unwrap()
}

fn unaided(answer: Answer) -> Attempt {
    Attempt {
        answer: Some(answer),
        help: Help::ONE_TRY,
        opponent_version: OPPONENT_VERSION,
    }
}

/// With only this board tried.
fn submitted(player: &str, set: &Set, board: usize, attempt: Attempt) -> Submission {
    let mut submission = Submission::new(player, set.clone()).unwrap();
    submission.record(board, attempt).unwrap();
    submission
}

/// A whole game, with the student's moves from `choose`.
fn played(set: &Set, board: usize, mut choose: impl FnMut(&GameState) -> Move) -> Vec<Move> {
    let (mut state, mut moves) = (set.levels()[board].start.clone(), Vec::new());
    while state.outcome().is_none() {
        let choice = match state.to_move() == set.terms(board).0 {
            true => choose(&state),
            false => set
                .reply(board, &state, &moves, &Control::default())
                .unwrap(),
        };
        state.play(choice).unwrap();
        moves.push(choice);
    }
    moves
}

fn best(state: &GameState) -> Move {
    let worth = |&it: &Move| minimax(&state.after(it).unwrap()).worth(state.to_move());
    state.moves().into_iter().max_by_key(worth).unwrap()
}

/// With the first board won, and no other tried.
pub fn won(player: &str, set: &Set) -> Submission {
    submitted(player, set, 0, unaided(Answer::Moves(played(set, 0, best))))
}

pub fn random_submission(player: &str, set: &Set, rng: &mut Rng) -> Submission {
    let mut submission = Submission::new(player, set.clone()).unwrap();
    for (board, level) in set.levels().iter().enumerate() {
        let moves = level.start.moves();
        let answer = match level.goal {
            _ if rng.below(5) == 0 => continue,
            None => Answer::Moves(played(set, board, |it| rng.pick(&it.moves()).unwrap())),
            Some(Goal::OnlyMove) => Answer::Moves(Vec::from_iter(rng.pick(&moves))),
            Some(Goal::TwoTrees) => Answer::Tree(vec![EdgeId::from_index(rng.below(4))]),
            Some(Goal::WhoWins) if rng.below(2) == 0 => {
                Answer::Side(Side::BOTH[rng.below(2)], Vec::from_iter(rng.pick(&moves)))
            }
            Some(Goal::WhoWins) => {
                Answer::Winner([Class::Red, Class::First, Class::Green][rng.below(3)])
            }
            Some(Goal::MissingEdge) => Answer::Edge([0; 2].map(|_| rng.below(4) as u32)),
            Some(Goal::FindKnot) => Answer::Ring((0..2 + rng.below(3) as u32).collect()),
        };
        let attempt = Attempt {
            answer: Some(answer).filter(|_| rng.below(8) > 0),
            help: Help {
                tries: rng.pick(&[None, Some(1), Some(300)]).flatten(),
                used_hint: rng.below(2) == 0,
                used_undo: rng.below(2) == 0,
                gave_up: rng.below(2) == 0,
            },
            opponent_version: rng.below(3) as u32,
        };
        submission.record(board, attempt).unwrap();
    }
    submission
}

#[test]
fn a_set_file_reads_back_and_places_its_faults() {
    let set = mixed_set();
    let text = set.to_ron();
    assert_eq!(Set::from_ron(&text), Ok(set));
    for (broken, excerpt) in [
        (text.replace("heaps: [20]", "heaps: []"), "heaps"),
        (text.replace("heaps: [20]", "heeps: [20]"), "heeps"),
        (text.replacen("version: ", "version: 9", 1), "version: 9"),
        (
            text.replacen("            version: ", "version: 9", 1),
            "version: 9",
        ),
        (text.replace("id: \"s", "id: \"week"), "week"),
        ("(version: 2, levels: [])".to_owned(), "levels"),
    ] {
        let place = Set::from_ron(&broken).unwrap_err().place.unwrap();
        assert!(place.excerpt.contains(excerpt), "{place:?}");
    }
}

#[test]
fn a_level_with_no_side_gives_the_student_the_one_that_wins() {
    let open = Level::new("", shipped("first-or-second").start);
    let set = Set::new("", "", vec![open, shipped("first-or-second")]).unwrap();
    // With 25 matches the second player wins.
    assert_eq!([0, 1].map(|board| set.terms(board).0), [Side::B; 2]);
}
