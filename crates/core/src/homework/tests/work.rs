//! What is kept of a student's work, and how two copies of it become one.

use super::*;
use crate::merge::Merge;
use crate::merge::tests::assert_laws;
use crate::session::Session;

fn begun(set: &Set, board: usize) -> Session {
    Session::resume(set.levels()[board].clone(), 0)
}

/// Plays the first `count` of these moves, noting each as the window does.
fn play(assignment: &mut Assignment, moves: &[Move], count: usize) -> Session {
    let mut session = begun(&assignment.set, 0);
    assignment.note(0, &session);
    for &choice in moves.iter().take(count) {
        session.play(choice).unwrap();
        assignment.note(0, &session);
    }
    session
}

/// Notes the puzzle "Who wins" as it opens, and again after `act`.
fn try_puzzle(assignment: &mut Assignment, act: impl Fn(&mut Session)) {
    let mut session = begun(&assignment.set, 5);
    assignment.note(5, &session);
    act(&mut session);
    assignment.note(5, &session);
    assignment.note(5, &session);
}

fn cell(assignment: &Assignment, board: usize) -> String {
    let returns = [assignment.hand_in("Ann", 0).unwrap()];
    let table = tables(&[], &returns, &Control::default())
        .unwrap()
        .remove(0);
    table.rows[0].cells[board].label().to_string()
}

/// A fresh record, with a won and a lost game on its first board.
fn student() -> (Assignment, [Vec<Move>; 2]) {
    let set = mixed_set();
    let worst = |state: &GameState| {
        let worth = |&it: &Move| minimax(&state.after(it).unwrap()).worth(state.to_move());
        state.moves().into_iter().min_by_key(worth).unwrap()
    };
    let games = [played(&set, 0, best), played(&set, 0, worst)];
    (Assignment::new(Role::Student, set), games)
}

#[test]
fn every_way_of_starting_again_is_a_try() {
    let (fresh, [win, loss]) = student();
    for (earlier, expected) in [(0, "won"), (2, "won (2 tries)"), (99, "won (2 tries)")] {
        let mut work = fresh.clone();
        play(&mut work, &loss, earlier);
        play(&mut work, &win, 99);
        assert_eq!(cell(&work, 0), expected);
    }

    let mut work = fresh.clone();
    play(&mut work, &loss, 2);
    work.note(0, &play(&mut fresh.clone(), &win, 99));
    assert_eq!(cell(&work, 0), "won (2 tries)", "from another tab");

    let mut work = fresh.clone();
    let mut session = play(&mut work, &loss, 2);
    session.undo();
    work.note(0, &session);
    for &choice in &win {
        session.play(choice).unwrap();
        work.note(0, &session);
    }
    assert_eq!(cell(&work, 0), "won (undo)");
}

#[test]
fn a_review_is_a_hint_until_the_board_is_solved() {
    let (mut work, [win, loss]) = student();
    let mut unaided = work.clone();
    let lost = play(&mut work, &loss, 99);
    assert!(work.note_revealed(&lost, 0));
    play(&mut work, &win, 99);
    assert_eq!(
        [cell(&work, 0), cell(&work, 1)],
        ["won (2 tries, hint)", "–"]
    );

    let won = play(&mut unaided, &win, 99);
    assert!(!unaided.note_revealed(&won, 0));
    unaided.note_answer_key();
    assert_eq!(
        [cell(&unaided, 0), cell(&unaided, 1)],
        ["won", "unfinished (hint)"]
    );
}

#[test]
fn giving_up_shows_whatever_comes_before_or_after() {
    let play_as = |side| {
        move |it: &mut Session| {
            it.take_side(side);
            while !it.is_finished() {
                it.play(best(it.state())).unwrap();
            }
        }
    };
    let (mut work, _) = student();
    let mut missed = work.clone();
    try_puzzle(&mut work, Session::give_up);
    assert_eq!(cell(&work, 5), "gave up");
    try_puzzle(&mut work, play_as(Side::Red));
    assert_eq!(cell(&work, 5), "right (2 tries, hint, gave up)");

    try_puzzle(&mut missed, play_as(Side::Green));
    try_puzzle(&mut missed, play_as(Side::Green));
    assert_eq!(cell(&missed, 5), "wrong (2 tries)");
}

#[test]
fn a_second_student_starts_afresh_and_the_first_loses_nothing() {
    let (mut work, [win, loss]) = student();
    play(&mut work, &loss, 99);
    work.name_student("Ann".to_owned());
    work.change_student("Bob").unwrap();
    assert_eq!(cell(&work, 0), "–");
    play(&mut work, &win, 99);
    assert_eq!(cell(&work, 0), "won");
    work.change_student(" ann ").unwrap();
    assert_eq!(cell(&work, 0), "lost");
}

#[test]
fn copies_of_a_set_merge_by_the_laws_and_lose_nothing() {
    let (mut fresh, [win, loss]) = student();
    fresh.set = Set::compose("", fresh.set.levels()[..1].to_vec()).unwrap();
    let [ann, bob] = ["Ann", "Bob"].map(|it| won(it, &fresh.set));
    let variant = |number: &str| Set::new("", number, vec![shipped("ring")]).unwrap();
    let changed = |change: &dyn Fn(&mut Assignment)| {
        let mut copy = fresh.clone();
        change(&mut copy);
        copy
    };
    let copies = [
        changed(&|it| _ = play(it, &win, 99)),
        changed(&|it| _ = play(it, &loss, 99)),
        changed(&|it| {
            it.received.add(bob.clone());
            it.received.add(ann.clone());
            it.add_dealt([variant("10")]);
        }),
        changed(&|it| {
            it.received.add(ann.clone());
            it.received.remove(&ann);
            it.add_dealt([variant("9")]);
            it.set_teaching(true);
        }),
        changed(&|it| it.change_student("Eve").unwrap()),
    ];
    assert_laws(&copies);
    assert!(copies.iter().all(|it| it.identity() == fresh.identity()));

    let mut all = copies.iter().fold(fresh.clone(), Merge::merged);
    assert_eq!(
        ron::from_str(&ron::to_string(&all).unwrap()),
        Ok(all.clone())
    );
    all.received.add(ann.clone());
    assert_eq!(Vec::from_iter(all.received.submissions()), [&bob]);
    assert_eq!(all.dealt(), ["9", "10"].map(variant));
    assert_eq!((all.role(), all.student_name()), (Role::Teacher, "Eve"));
    all.resume_student(String::new());
    assert!(all.work(0).is_solved);
    assert_eq!(all.work(0).attempt().unwrap().help.tries, Some(2));
}
