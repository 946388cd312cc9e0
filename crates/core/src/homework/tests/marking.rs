use super::*;
use crate::games::Outcome;
use crate::games::testing::{minimax, random_digraph, random_nim, random_switching};
use crate::graph::groups;
use crate::homework::verdict::Verdict;

fn marked(set: &Set, board: usize, answer: Answer) -> Verdict {
    let submission = submitted("Ann", set, board, unaided(answer));
    verdict(&submission, board, &Control::default())
}

#[test]
fn best_play_solves_a_board_and_a_changed_reply_is_caught() {
    let rng = &mut Rng::new(1);
    let mut caught = 0;
    for _ in 0..40 {
        for start in [random_switching(rng), random_nim(rng), random_digraph(rng)] {
            let Ok(set) = Set::new("", "", vec![Level::new("", start.clone())]) else {
                assert!(start.outcome().is_some());
                continue;
            };
            let moves = played(&set, 0, best);
            assert!(marked(&set, 0, Answer::Moves(moves.clone())).is_solved());
            let cut = Answer::Moves(moves[..moves.len() - 1].to_vec());
            assert_eq!(marked(&set, 0, cut), Verdict::Unfinished);

            let mut state = start;
            for (index, &made) in moves.iter().enumerate() {
                let other = state.moves().into_iter().find(|&it| it != made);
                if let Some(other) = other.filter(|_| state.to_move() != set.terms(0).0) {
                    let forged = Answer::Moves([&moves[..index], &[other]].concat());
                    assert_eq!(marked(&set, 0, forged), Verdict::FalseReply(index + 1));
                    caught += 1;
                }
                state.play(made).unwrap();
            }
        }
    }
    assert!(caught > 50, "{caught}");
}

#[test]
fn a_game_is_solved_only_where_it_gets_all_that_the_start_offers() {
    let rng = &mut Rng::new(2);
    for _ in 0..100 {
        let start = random_digraph(rng);
        let mut level = Level::new("", start.clone());
        level.opponent = Some(crate::games::Opponent::Random);
        let Ok(set) = Set::new("", "", vec![level]) else {
            continue;
        };
        let moves = played(&set, 0, |it| rng.pick(&it.moves()).unwrap());
        let end = moves
            .iter()
            .fold(start.clone(), |it, &made| it.after(made).unwrap());
        let side = set.terms(0).0;
        let is_enough = end.outcome().unwrap().worth(side) >= minimax(&start).worth(side);
        assert_eq!(marked(&set, 0, Answer::Moves(moves)).is_solved(), is_enough);
    }
}

#[test]
fn puzzles_are_marked_as_brute_force_marks_them() {
    let set = mixed_set();
    let level = |board: usize| &set.levels()[board];
    let is_right = |board, answer| marked(&set, board, answer) == Verdict::Right;

    let start = &level(3).start;
    for choice in start.moves() {
        let wins = minimax(&start.after(choice).unwrap()) == Outcome::Win(start.to_move());
        assert_eq!(is_right(3, Answer::Moves(vec![choice])), wins);
    }

    let board = level(4).start.switching().unwrap().board();
    let mut rights = 0;
    for mask in 0..1_u32 << board.edge_count() {
        let (one, other): (Vec<_>, Vec<_>) =
            board.edge_ids().partition(|it| mask >> it.index() & 1 == 1);
        let is_forest = |edges: &[EdgeId]| {
            let mut parts = groups(board.vertex_count(), []);
            edges
                .iter()
                .map(|&it| board.ends(it))
                .all(|[u, v]| parts.union(u, v))
        };
        let are_trees = is_forest(&one) && is_forest(&other);
        assert_eq!(is_right(4, Answer::Tree(one)), are_trees);
        rights += usize::from(are_trees);
    }
    // The complete graph on four vertices has twelve paths through all of them.
    assert_eq!(rights, 12);

    let position = level(5).start.switching().unwrap();
    for class in [Class::Red, Class::First, Class::Green] {
        let holds = |first: Side| {
            let state = GameState::from(position.clone().with_to_move(first));
            minimax(&state) == Outcome::Win(class.winner(first))
        };
        assert_eq!(
            is_right(5, Answer::Winner(class)),
            Side::BOTH.into_iter().all(holds)
        );
    }

    let start = &level(5).start;
    for (side, choice) in Side::BOTH
        .into_iter()
        .flat_map(|side| start.moves().into_iter().map(move |it| (side, it)))
    {
        let states = [start.clone(), start.after(choice).unwrap()];
        let keeps_win = states.iter().all(|it| minimax(it) == Outcome::Win(side));
        assert_eq!(is_right(5, Answer::Side(side, vec![choice])), keeps_win);
    }

    let position = level(6).start.switching().unwrap();
    let count = position.board().vertex_count() as u32;
    for (u, v) in (0..count).flat_map(|u| (0..=u).map(move |v| (u, v))) {
        let wins = || minimax(&puzzles::with_edge(level(6), u, v).start) == Outcome::Win(Side::Red);
        let expected = puzzles::may_draw(level(6), u, v).is_ok() && wins();
        assert_eq!(is_right(6, Answer::Edge([u, v])), expected);
    }
}

#[test]
fn an_answer_of_the_wrong_sort_or_an_illegal_move_is_not_recorded() {
    let mut submission = Submission::new("Ann", mixed_set()).unwrap();
    let edge = EdgeId::from_index;
    for (board, answer) in [
        (0, Answer::Winner(Class::Red)),
        (0, Answer::Moves(vec![Move::Edge(edge(0)); 2])),
        (1, Answer::Moves(vec![Move::Edge(edge(0))])),
        (4, Answer::Tree(vec![edge(999)])),
        (6, Answer::Edge([0, 999])),
    ] {
        assert!(submission.record(board, unaided(answer)).is_err());
        assert_eq!(submission.attempt(board), None);
    }
}
