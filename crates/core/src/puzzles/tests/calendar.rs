//! Dates, and the puzzles that belong to them.

use std::collections::HashSet;

use crate::puzzles::*;

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

#[test]
fn days_follow_the_calendar() {
    assert_eq!(day("2026-12-26").weekday(), 5);
    assert_eq!(day("2026-12-26").days_since(day("1970-01-01")), 20_813);
    assert_eq!(day("2028-02-28").plus(1), day("2028-02-29"));
    assert_eq!(day("2100-03-01").plus(-1), day("2100-02-28"));
    assert_eq!(day("2000-03-01").plus(-1), day("2000-02-29"));
    assert_eq!(Day::FIRST.plus(i32::MAX), day("9999-12-31"));
    assert_eq!(Day::FIRST.plus(i32::MIN), day("0001-01-01"));
    for count in (0..3_650_000).step_by(367) {
        let date = Day::FIRST.plus(count);
        assert_eq!(date.to_string().parse(), Ok(date));
    }
    let stored = ron::to_string(&day("2027-03-09")).unwrap();
    assert_eq!(stored, r#""2027-03-09""#);
    assert_eq!(ron::from_str(&stored), Ok(day("2027-03-09")));
}

#[test]
fn what_is_no_date_is_refused() {
    let bad = "2027-02-29 2027-13-01 2027-00-01 2027-04-31 2027-01-00 0000-01-01 10000-01-01 \
               27-03-09 09-03-2027 2027-3-9 +027-03-09 2027/03/09 2027-03-09T10:00 today ";
    for text in bad.split(' ') {
        let said = text.parse::<Day>().unwrap_err().to_string();
        assert!(said.contains("is not a date"), "{text}");
    }
}

#[test]
fn a_day_has_three_kinds_from_easy_to_hard_and_each_kind_gets_every_place() {
    let mut places = HashSet::new();
    for date in (0..7).map(|count| day("2026-12-28").plus(count)) {
        let [first, second, third] = [0, 1, 2].map(|board| daily_recipe(date, board));
        assert!(first.1 < second.1 && second.1 < third.1, "{date}");
        assert_eq!(HashSet::from([first.0, second.0, third.0]).len(), 3);
        places.extend([(0, first.0), (1, second.0), (2, third.0)]);
    }
    assert_eq!(places.len(), 15);
}

#[test]
fn a_daily_has_its_kind_and_grade_and_is_the_same_each_time() {
    for date in [day("2027-01-01"), day("2027-01-02")] {
        for board in 0..DAILY_BOARDS {
            let level = daily(date, board);
            let recipe = level.goal.zip(grade_of(&level));
            assert_eq!(recipe, Some(daily_recipe(date, board)), "{date}");
            assert_eq!(level, daily(date, board), "{date}");
        }
    }
}
