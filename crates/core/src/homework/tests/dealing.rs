use super::*;
use crate::difficulty::difficulty;
use crate::games::Opponent;
use crate::games::switching::solver::winner;
use crate::games::testing::minimax;
use crate::generator::{Request, generate};
use crate::homework::variant::TOLERANCE;

fn dealt(levels: Vec<Level>, count: usize) -> (Vec<Set>, Vec<crate::text::Message>) {
    let students: Vec<String> = (1..=count).map(|it| it.to_string()).collect();
    let pattern = Set::new("Week 3", "", levels).unwrap();
    let deal = deal(
        &pattern,
        &students,
        NamedTasks::Keep,
        7,
        &Control::default(),
    )
    .unwrap();
    (deal.sets, deal.notices)
}

#[test]
fn each_student_gets_other_boards_that_are_as_hard() {
    let control = &Control::default();
    let request = Request {
        edges: 14,
        side: Side::Red,
        difficulty: 2,
        seed: 1,
    };
    let mut board = generate(&request, control).unwrap();
    board.lesson = "Win as Red.".to_owned();
    let bits = |level: &Level| {
        let position = level.start.switching().unwrap();
        difficulty(position, Side::Red, Opponent::Perfect, control).unwrap()
    };
    let riddle = puzzles::generate(Goal::OnlyMove, 1, 1, control).unwrap();
    let (sets, notices) = dealt(vec![board.clone(), riddle], 4);
    assert_eq!(notices, []);
    for (index, set) in sets.iter().enumerate() {
        let [game, riddle] = set.levels() else {
            panic!()
        };
        assert_eq!(game.start.switching().map(winner), Some(Side::Red));
        assert!((bits(game) - bits(&board)).abs() <= TOLERANCE);
        assert_eq!(game.lesson, board.lesson);
        assert_eq!(
            (riddle.goal, puzzles::grade_of(riddle)),
            (Some(Goal::OnlyMove), Some(1))
        );
        let shares_a_board = |other: &Set| set.agrees_on(other, 0) || set.agrees_on(other, 1);
        assert!(!sets[..index].iter().any(shares_a_board));
    }
}

#[test]
fn where_variants_run_out_the_deal_says_so_and_keeps_the_value() {
    let levels = ["twenty-matches", "hold-the-draw"].map(shipped);
    let (sets, notices) = dealt(levels.to_vec(), 25);
    assert_eq!(notices.len(), 2);
    for set in &sets {
        for (ours, pattern) in set.levels().iter().zip(&levels) {
            assert_eq!(minimax(&ours.start), minimax(&pattern.start));
            assert_eq!(ours.lesson, "");
        }
    }
    assert!(!sets[0].agrees_on(&sets[1], 0) && !sets[0].agrees_on(&sets[1], 1));
    assert_eq!(dealt(levels.to_vec(), 3).0, sets[..3]);
}

#[test]
fn a_disguise_keeps_the_game() {
    let rng = &mut Rng::new(1);
    for _ in 0..30 {
        let level = Level::new("", crate::games::testing::random_switching(rng));
        let results = |level: &Level| {
            let after = |it| minimax(&level.start.after(it).unwrap()).worth(Side::Red);
            let mut all: Vec<i8> = level.start.moves().into_iter().map(after).collect();
            all.sort_unstable();
            all
        };
        assert_eq!(
            results(&crate::homework::variant::disguised(&level, rng)),
            results(&level)
        );
    }
}

#[test]
fn a_task_that_names_a_part_of_its_board_is_noticed() {
    let is_named = |id, task: &str| {
        let level = Level {
            lesson: task.to_owned(),
            ..shipped(id)
        };
        !Set::new("", "", vec![level])
            .unwrap()
            .boards_named_in_tasks()
            .is_empty()
    };
    for task in [
        "Start at c.",
        "Возьмите ребро c–d",
        "Take edge cd",
        "Why does edge 3 win?",
    ] {
        assert!(is_named("bridge", task), "{task}");
    }
    for task in ["", "Join A to B, and explain.", "Соедините A и B."] {
        assert!(!is_named("bridge", task), "{task}");
    }
    assert!(is_named("twenty-matches", "Why leave 17?"));
}

#[test]
fn a_named_board_is_dealt_as_it_is_or_without_its_task() {
    let level = Level {
        lesson: "Why leave 17?".to_owned(),
        ..shipped("twenty-matches")
    };
    let pattern = Set::compose("", vec![level]).unwrap();
    let students = ["1", "2", "3"].map(String::from);
    let sets = |tasks| {
        deal(&pattern, &students, tasks, 1, &Control::default())
            .unwrap()
            .sets
    };
    for set in sets(NamedTasks::SameBoard) {
        assert_eq!((set.levels(), set.id()), (pattern.levels(), pattern.id()));
    }
    let dropped = sets(NamedTasks::Drop);
    assert!(dropped.iter().all(|it| it.levels()[0].lesson.is_empty()));
    assert!(!dropped[0].agrees_on(&dropped[1], 0));
}
