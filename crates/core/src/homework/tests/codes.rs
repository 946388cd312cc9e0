//! Shipped boards in codes.

use super::*;
use crate::games::Opponent;
use crate::share::{Content, LONGEST_MESSAGE, SharePayload, contents};

fn decoded(code: &str) -> SharePayload {
    match contents(code).next() {
        Some(Ok(Content::Payload(payload))) => payload,
        _ => panic!("{code}"),
    }
}

#[test]
fn the_21_largest_shipped_boards_fit_in_a_chat_as_a_set_and_as_a_return() {
    let mut levels = Vec::from_iter(campaign().entries().map(|it| it.level.clone()));
    levels.sort_by_key(|it| std::cmp::Reverse(it.start.move_count()));
    levels.truncate(21);
    for level in &mut levels {
        level.lesson = "Выиграйте и объясните, почему ваш первый ход верен. "
            .repeat(3)
            .trim()
            .into();
        level.opponent = Some(Opponent::Random);
    }
    let set = Set::compose("Контрольная работа за первую четверть", levels).unwrap();
    let mut submission = Submission::new("Анна Александрова", set.clone()).unwrap();
    submission.date = Some(1_800_000_000);
    for board in 0..21 {
        let moves = played(&set, board, |it| it.moves()[0]);
        submission
            .record(board, unaided(Answer::Moves(moves)))
            .unwrap();
    }
    let SharePayload::Submission(came) = decoded(&submission.share_code()) else {
        panic!()
    };
    assert!(came.is_same_as(&submission) && came.date == submission.date);
    assert_eq!(decoded(&set.share_code()), SharePayload::Set(set.clone()));
    for payload in [SharePayload::Set(set), SharePayload::Submission(submission)] {
        let link = payload.link("https://example.github.io/shannon/").unwrap();
        assert!(link.len() <= LONGEST_MESSAGE, "{}", link.len());
    }
}

/// As if the shipped level had changed since the set was made.
#[test]
fn a_shipped_board_keeps_the_terms_on_which_it_was_set() {
    let mut level = shipped("gem");
    level.start.play(level.start.moves()[0]).unwrap();
    (level.title, level.human, level.opponent) =
        ("Mine".into(), Some(Side::Green), Some(Opponent::Paths));
    let set = Set::compose("", vec![level]).unwrap();
    assert_eq!(decoded(&set.share_code()), SharePayload::Set(set.clone()));
    let whole = SavedGame::from(set.levels()[0].clone()).share_code();
    assert!(set.share_code().len() < whole.len());
}

#[test]
fn a_return_with_versions_and_no_id_is_still_marked() {
    let code = "shannon2-PwADY0FubmNPbGRgAQIuAQIAalRoZ0SBicmlkZ02UBBQAEIUNEIgUBAgYHCwMCPQATHhIfPAAAAAAEAwQBBQEBAX2qcZ00";
    let SharePayload::Submission(came) = decoded(code) else {
        panic!()
    };
    let table = tables(&[], &[came], &Control::default()).unwrap().remove(0);
    let cell = table.rows[0].cells[0];
    assert_eq!((table.id, cell.help.unwrap().tries), (None, None));
    assert_eq!(cell.label().to_string(), "lost (hint)");
}
