use super::*;
use crate::campaign::campaign;
use crate::puzzles::{Day, from_turning_point};
use crate::rng::Rng;
use crate::session::DailyBoard::{self, Easy, Hard, Medium};

fn on(day: i32) -> Today {
    Today {
        day: "2026-12-21".parse::<Day>().unwrap().plus(day),
        zone: 0,
    }
}

fn solve(puzzles: &mut Puzzles, today: Today) {
    for board in DailyBoard::ALL {
        puzzles.settle(PuzzleId::Daily(today.day, board), Ruling::Solved, today);
    }
}

/// The ratings after the first hundred puzzles of four hundred, and the share of those solved.
fn simulate(share_won: f64, mut solves: impl FnMut(Recipe) -> bool) -> (Vec<f64>, f64) {
    let mut stream = Stream::new(7, share_won);
    let (mut ratings, mut solved) = (Vec::new(), 0.0);
    for number in 0..400 {
        let [now, next] = stream.recipes();
        let is_solved = solves(now);
        stream.count(is_solved);
        assert_eq!(stream.recipes()[0], next, "it was made ahead in vain");
        if number >= 100 {
            ratings.push(stream.rating().into());
            solved += f64::from(is_solved);
        }
    }
    (ratings, solved / 300.0)
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

#[test]
fn a_player_of_fixed_strength_settles_at_it_from_any_start() {
    let rng = &mut Rng::new(1);
    for strength in [1000.0, 1400.0, 1900.0] {
        for share_won in [0.0, 1.0] {
            let (ratings, solved) = simulate(share_won, |it| rng.fraction() < it.chance(strength));
            let strays = Vec::from_iter(ratings.iter().map(|it| (it - strength).abs()));
            println!(
                "{strength}: strays {:.0}, solves {solved:.2}",
                mean(&strays)
            );
            assert!((mean(&ratings) - strength).abs() < 60.0 && mean(&strays) < 75.0);
            assert!((0.58..0.78).contains(&solved), "{solved}");
        }
    }
}

#[test]
fn a_player_whom_the_formula_does_not_describe_settles_too() {
    let mut settled = Vec::new();
    for hardest in 1..=4 {
        let [low, high] = [0.0, 1.0].map(|start| simulate(start, |it| it.grade <= hardest).0);
        let (early, late) = low.split_at(150);
        assert!((mean(early) - mean(late)).abs() < 30.0 && (mean(&low) - mean(&high)).abs() < 30.0);
        settled.push(mean(&low));
    }
    assert!(settled.is_sorted_by(|a, b| a + 200.0 < *b), "{settled:?}");
}

#[test]
fn the_stream_starts_from_the_campaign_and_a_puzzle_counts_once() {
    assert_eq!(
        [0.0, 0.5, 1.0].map(|it| Stream::new(1, it).grade()),
        [1, 2, 4]
    );
    let mut puzzles = Puzzles {
        stream: Stream::new(1, 0.5),
        ..Puzzles::default()
    };
    for ruling in [Ruling::Helped, Ruling::Solved] {
        puzzles.settle(PuzzleId::Rated(0), ruling, on(0));
    }
    assert!(puzzles.stream.played() == 1 && puzzles.stream.rating() < 1400);
}

#[test]
fn a_streak_outlasts_any_clock_and_a_missed_day_can_be_made_up() {
    let mut puzzles = Puzzles::default();
    (0..4).for_each(|day| solve(&mut puzzles, on(day)));
    let streaks = [-400, 2, 3, 4, 5].map(|day| puzzles.dailies.streak(on(day)));
    assert_eq!(streaks, [4, 4, 4, 4, 0]);
    solve(&mut puzzles, on(400));
    assert_eq!(puzzles.dailies.streak(on(4)), 4);
    solve(&mut puzzles, on(5));
    assert_eq!(puzzles.dailies.streak(on(5)), 1);
    for board in [Hard, Easy, Medium] {
        assert_eq!(puzzles.dailies.streak(on(6)), 1);
        puzzles.settle(PuzzleId::Daily(on(4).day, board), Ruling::Helped, on(5));
    }
    assert_eq!(puzzles.dailies.streak(on(6)), 6);
    assert_eq!(puzzles.dailies.best_streak(), 6);
}

#[test]
fn a_date_that_a_journey_skips_breaks_no_streak() {
    for (zone, streaks) in [(14 * 60, [2, 3]), (60, [0, 1]), (-600, [0, 1])] {
        let mut puzzles = Puzzles::default();
        (0..2).for_each(|day| solve(&mut puzzles, on(day)));
        let landed = Today { zone, ..on(3) };
        let before = puzzles.dailies.streak(landed);
        solve(&mut puzzles, landed);
        assert_eq!([before, puzzles.dailies.streak(landed)], streaks);
    }
}

#[test]
fn a_daily_keeps_its_first_result() {
    let (mut puzzles, day) = (Puzzles::default(), on(0).day);
    use Ruling::*;
    for ruling in [Missed, Missed, Solved, Missed, GivenUp] {
        puzzles.settle(PuzzleId::Daily(day, Medium), ruling, on(0));
    }
    let result = puzzles.dailies.of(day).board(Medium);
    assert!(result.is_solved() && result.misses == 2 && !result.is_helped);
    assert!(puzzles.dailies.of(day).unsolved().eq([Easy, Hard]));
}

#[test]
fn a_day_of_one_board_stays_solved_and_a_begun_one_goes_on_as_the_first_of_three() {
    let old = r#"(puzzles: (
        dailies: {
            "2026-12-21": (misses: 2, is_helped: false, solved_in: Some(0)),
            "2026-12-22": (misses: 1, is_helped: true, solved_in: None),
        },
        in_hand: {"begun": Daily("2026-12-22")},
    ))"#;
    let mut puzzles = crate::progress::Progress::from_first_version(old)
        .unwrap()
        .puzzles;
    assert_eq!(puzzles.dailies.of(on(0).day).single().unwrap().misses, 2);
    assert!(!puzzles.is_open(PuzzleId::Daily(on(0).day, Hard), on(1)));
    assert_eq!(
        puzzles.game_of(PuzzleId::Daily(on(1).day, Easy)),
        Some("begun")
    );
    solve(&mut puzzles, on(1));
    assert_eq!(puzzles.dailies.streak(on(1)), 2);
    let helped = DailyBoard::ALL.map(|it| puzzles.dailies.of(on(1).day).board(it).is_helped);
    assert_eq!(helped, [true, false, false]);
    assert_eq!(
        ron::from_str(&ron::to_string(&puzzles).unwrap()),
        Ok(puzzles)
    );
}

#[test]
fn copies_that_each_solved_a_part_of_a_day_make_it_whole() {
    let copy = |boards: &[DailyBoard], ruling| {
        let mut puzzles = Puzzles::default();
        for &board in boards {
            puzzles.settle(PuzzleId::Daily(on(0).day, board), ruling, on(0));
        }
        puzzles.dailies
    };
    let single = r#"{"2026-12-21": (misses: 2, solved_in: Some(0))}"#;
    let copies = [
        copy(&[Easy, Hard], Ruling::Solved),
        copy(&[Medium, Hard], Ruling::Helped),
        copy(&[Easy, Medium], Ruling::Missed),
        ron::from_str(single).unwrap(),
    ];
    crate::merge::tests::assert_laws(&copies);
    let both = copies[0].clone().merged(&copies[1]);
    assert!(both.streak(on(0)) == 1 && !both.of(on(0).day).board(Hard).is_helped);
}

fn with_a_mistake(number: &str) -> Puzzles {
    let mut puzzles = Puzzles::default();
    let level = &campaign().find(number).unwrap().level;
    for _ in 0..2 {
        let puzzle = from_turning_point(level, &[], 0);
        puzzles.mistakes.add(puzzle, on(0).day);
    }
    puzzles
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_and_never_looks_the_same() {
    let mut puzzles = with_a_mistake("pyramid");
    let mut seen = vec![campaign().find("pyramid").unwrap().level.start.clone()];
    let mut days = Vec::new();
    for day in 0..60 {
        for id in Vec::from_iter(puzzles.mistakes.due(on(day).day)) {
            let start = puzzles.mistakes.puzzle(id).unwrap().start;
            assert!(!seen.contains(&start));
            seen.push(start);
            let ruling = if day == 3 {
                Ruling::Missed
            } else {
                Ruling::Solved
            };
            puzzles.settle(PuzzleId::Mistake(id), ruling, on(day));
            days.push(day);
        }
    }
    assert_eq!((days, puzzles.mistakes.count()), (vec![0, 3, 4, 7, 16], 0));
}

#[test]
fn two_copies_of_the_game_keep_each_others_puzzles() {
    let (mut stored, mut ours) = (with_a_mistake("pyramid"), with_a_mistake("2.3"));
    solve(&mut stored, on(0));
    solve(&mut ours, on(1));
    stored.merge(&ours);
    assert_eq!(
        (stored.mistakes.count(), stored.dailies.streak(on(1))),
        (2, 2)
    );
}

#[test]
fn a_mistake_of_version_1_is_known_by_its_position_and_keeps_its_begun_game() {
    let ours = with_a_mistake("pyramid");
    let (&id, mistake) = ours.mistakes.0.first_key_value().unwrap();
    let mistake = ron::to_string(mistake.as_ref().unwrap()).unwrap();
    let old =
        format!(r#"(puzzles: (mistakes: {{7: {mistake}}}, in_hand: {{"begun": Mistake(7)}}))"#);
    let old = crate::progress::Progress::from_first_version(&old).unwrap();
    let both = ours.merged(&old.puzzles);
    assert_eq!(Vec::from_iter(both.mistakes.due(on(0).day)), [id]);
    assert_eq!(both.game_of(PuzzleId::Mistake(id)), Some("begun"));
}
