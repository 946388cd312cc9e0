//! Work that met another version of the opponent.

use super::*;
use crate::games::Opponent;
use crate::generator::bridg_it;
use crate::level::samples::FIXTURES;
use crate::session::Session;
use crate::text::Language;

const OTHER_VERSION: u32 = OPPONENT_VERSION + 1;

#[test]
fn the_version_is_raised_whenever_the_replies_change() {
    let nim = SavedGame::from_ron(FIXTURES[2]).unwrap().level;
    let mut games = Vec::new();
    for start in [
        bridg_it(3).unwrap().start,
        bridg_it(4).unwrap().start,
        nim.start,
    ] {
        for &opponent in Opponent::for_kind(start.kind()) {
            for side in Side::BOTH {
                let mut level = Level::new("", start.clone());
                (level.human, level.opponent) = (Some(side), Some(opponent));
                let set = Set::new("", "", vec![level]).unwrap();
                games.push(played(&set, 0, |it| it.moves()[it.moves().len() / 2]));
            }
        }
    }
    let checksum = crc32fast::hash(&serde_json::to_vec(&games).unwrap());
    assert_eq!(
        (OPPONENT_VERSION, checksum),
        (2, 575_272_935),
        "if an opponent has changed, raise OPPONENT_VERSION and see to unchanged_since; then put both numbers here"
    );
}

#[test]
fn a_game_against_another_version_keeps_its_result_and_is_marked_unchecked() {
    let set = Set::new("", "", vec![shipped("twenty-matches")]).unwrap();
    // Both sides take one match at a time, as the perfect opponent never would.
    let moves = vec![set.levels()[0].start.moves()[0]; 20];
    let submissions = [OPPONENT_VERSION, OTHER_VERSION].map(|opponent_version| {
        let attempt = Attempt {
            opponent_version,
            ..unaided(Answer::Moves(moves.clone()))
        };
        submitted("Ann", &set, 0, attempt)
    });
    let control = &Control::default();
    let table = tables(&[], &submissions, control).unwrap().remove(0);
    let labels = table.rows.iter().map(|it| it.cells[0].label().to_string());
    assert_eq!(Vec::from_iter(labels), ["not genuine", "won*"]);
    assert_eq!(table.rows[1].solved(), 1);
    assert!(table.notes().iter().any(|it| it.key() == "table-unchecked"));

    let reports = Report::of_table(&table, &[], &submissions, control).unwrap();
    let sheet = csv(&reports, Language::English).replace('"', "");
    let last_cells = sheet.lines().filter_map(|row| row.split(',').nth(14));
    assert_eq!(
        Vec::from_iter(last_cells),
        ["replies_checked", "true", "false"]
    );
}

#[test]
fn work_from_the_first_version_is_still_checked_unless_its_opponent_has_changed() {
    for (opponent, is_checked) in [(Opponent::Perfect, true), (Opponent::Mcts, false)] {
        let mut level = bridg_it(3).unwrap();
        (level.human, level.opponent) = (Some(Side::Red), Some(opponent));
        let moves = level.start.moves()[..2].to_vec();
        let set = Set::new("", "", vec![level]).unwrap();
        let attempt = Attempt {
            opponent_version: 1,
            ..unaided(Answer::Moves(moves))
        };
        let submission = submitted("Ann", &set, 0, attempt);
        assert_eq!(submission.can_check_replies(0), Some(is_checked));
    }
}

#[test]
fn work_that_is_played_on_under_another_version_names_neither() {
    let set = Set::new("", "", vec![shipped("twenty-matches")]).unwrap();
    let after = |count| {
        let mut game = SavedGame::from(set.levels()[0].clone());
        game.moves = vec![game.state().moves()[0]; count];
        Session::resume(game, 0)
    };
    // The version that is handed in, if so many moves were made before an update and after it.
    let handed_in = |before, now| {
        let mut assignment = Assignment::new(Role::Student, set.clone());
        assignment.note(0, &after(before));
        let field = |version| format!("opponent_version:{version}");
        let stored = ron::to_string(&assignment).unwrap();
        let stored = stored.replace(&field(OPPONENT_VERSION), &field(OTHER_VERSION));
        assignment = ron::from_str(&stored).unwrap();
        assignment.note(0, &after(now));
        let submission = assignment.hand_in("Ann", 0).unwrap();
        submission.attempt(0).unwrap().opponent_version
    };
    assert_eq!(handed_in(0, 2), OPPONENT_VERSION);
    assert_eq!(handed_in(2, 2), OTHER_VERSION);
    assert_eq!(handed_in(2, 4), submission::MIXED_OPPONENT_VERSIONS);
}

#[test]
fn stored_work_and_submissions_that_name_no_version_met_the_first() {
    let stored =
        include_str!("../../../../../tests/fixtures/v2/played/sets/1798588145922-week-3.ron");
    let teacher: Assignment = ron::from_str(stored).unwrap();
    let stored = include_str!("../../../../../tests/fixtures/v2/binder.ron");
    let student: Assignment = ron::from_str(stored).unwrap();
    for submission in [
        teacher.received.submissions().next().unwrap(),
        &student.hand_in("Ann", 0).unwrap(),
    ] {
        let attempt = submission.attempt(0).unwrap();
        assert_eq!((attempt.opponent_version, attempt.help.tries), (1, None));
    }
}
