//! Which table a submission goes into, and whether it counts there.

use super::*;

fn set(id: Option<u32>, student: &str, level: &str) -> Set {
    Set::new("Week", student, vec![shipped(level)])
        .unwrap()
        .with_id(id.map(SetId))
}

fn rows(originals: &[Set], submissions: &[Submission]) -> Vec<Vec<String>> {
    let row = |it: &Row| format!("{} {}", it.heading(), it.cells[0].verdict.name());
    let found = tables(originals, submissions, &Control::default()).unwrap();
    found
        .iter()
        .map(|table| table.rows.iter().map(row).collect())
        .collect()
}

#[test]
fn boards_are_held_against_the_originals_and_every_student_has_a_row() {
    let originals = ["Яна", "Ёж", "Вера"].map(|it| set(Some(1), it, "bridge"));
    let returns = [
        won("Яна", &originals[0]),
        won("Ёж", &set(Some(1), "Ёж", "first-link")),
        won("Яна", &originals[0]),
        won("Копия", &originals[0]),
    ];
    let expected = [
        "Ёж other-board",
        "Копия (set: Яна) won",
        "Яна won",
        "Вера not-handed-in",
    ];
    assert_eq!(rows(&originals, &returns), [expected]);
}

#[test]
fn two_weeks_with_one_title_never_merge() {
    for [one, two] in [[Some(1), Some(2)], [None, None]] {
        let originals = [
            set(one, "Ann", "bridge"),
            set(one, "Bob", "ring"),
            set(two, "Ann", "ring"),
            set(two, "Bob", "first-link"),
        ];
        let returns = [0, 1, 3].map(|it| won(originals[it].student(), &originals[it]));
        let first_week = vec!["Ann won", "Bob won"];
        assert_eq!(
            rows(&originals, &returns),
            [first_week.clone(), vec!["Bob won", "Ann not-handed-in"]]
        );
        assert_eq!(rows(&[], &returns), [first_week, vec!["Bob won"]]);
    }
    let same_boards = [1, 2].map(|id| set(Some(id), "", "bridge"));
    let returns = same_boards.each_ref().map(|it| won("Ann", it));
    assert_eq!(rows(&same_boards, &returns), [["Ann won"], ["Ann won"]]);
}

#[test]
fn a_set_that_the_teacher_did_not_give_never_counts() {
    let given = [set(Some(1), "Ann", "bridge")];
    let retitled = Set::new("Week.", "Ann", vec![shipped("first-link")]).unwrap();
    for own in [
        set(Some(2), "Ann", "first-link"),
        set(None, "", "first-link"),
        retitled,
    ] {
        let found = rows(&given, &[won("Ann", &own)]);
        assert_eq!(found, [["Ann not-handed-in"], ["Ann not-marked"]]);
    }
}

#[test]
fn variants_held_against_their_pattern_ask_for_the_dealt_list() {
    for [pattern, variant] in [[None, None], [Some(1), Some(1)], [Some(1), Some(2)]] {
        let returns = [won("Ann", &set(variant, "Ann", "ring"))];
        let found = tables(&[set(pattern, "", "bridge")], &returns, &Control::default()).unwrap();
        assert_eq!(found[0].rows[0].cells[0].verdict, Verdict::NotMarked);
        assert_eq!(found[0].notes()[0].key(), "table-needs-list");
    }
}

#[test]
fn hand_ins_go_by_their_dates_and_the_same_work_counts_once() {
    let set = set(Some(1), "", "bridge");
    let dated = |mut submission: Submission, date| {
        submission.date = Some(date);
        submission
    };
    let returns = [
        dated(won("Ann", &set), 20),
        dated(Submission::new("ann", set.clone()).unwrap(), 10),
        dated(won("Ann", &set), 30),
    ];
    assert_eq!(
        rows(&[], &returns),
        [["ann, 1 of 2 not-tried", "Ann, 2 of 2 won"]]
    );
}
