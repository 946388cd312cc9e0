//! What help costs, and what a result earns.

use super::*;
use crate::games::judge;
use crate::progress::puzzles::Today;
use crate::session::Session;

fn empty_store() -> (Store, TempDir) {
    let home = tempdir().unwrap();
    (Sitting::open(&home).store, home)
}

pub(super) fn today() -> Today {
    let day = "2026-12-24".parse().unwrap();
    Today { day, zone: 0 }
}

pub(super) fn attempt(number: &str) -> Session {
    Session::attempt(campaign().find(number).unwrap(), 0)
}

/// A winning move, or one that does not win, where there is one.
pub(super) fn play(session: &mut Session, should_win: bool) {
    let moves = session.state().moves();
    let winning = judge(session.state()).unwrap().winning_moves;
    let choice = moves.iter().find(|it| winning.contains(it) == should_win);
    session.play(*choice.unwrap_or(&moves[0])).unwrap();
}

pub(super) fn play_out(session: &mut Session) {
    while session.outcome().is_none() {
        play(session, true);
    }
}

#[test]
fn the_coach_costs_a_star_from_the_first_move_but_never_in_endless_or_with_a_friend() {
    let ((mut store, _home), mut session) = (empty_store(), attempt("1.1"));
    store.change_settings(|settings| settings.coach = true);
    assert!(!store.owes_a_hint(&session, Origin::Campaign, false));
    assert!(store.owes_a_hint(&session, Origin::Campaign, true));
    play(&mut session, true);
    assert!(store.owes_a_hint(&session, Origin::Campaign, false));
    for origin in [Origin::Endless(0), Origin::Friend(0)] {
        assert!(!store.owes_a_hint(&session, origin, false));
    }
    session.note_hint();
    assert!(!store.owes_a_hint(&session, Origin::Campaign, true));
}

#[test]
fn a_thrown_win_comes_back_as_a_puzzle() {
    let ((mut store, _home), mut session) = (empty_store(), attempt("pyramid"));
    while session.outcome().is_none() {
        let is_computers = session.lone_human() != Some(session.state().to_move());
        play(&mut session, is_computers);
    }
    assert!(session.is_lost());
    store.change_progress(|progress| progress.note_mistake(&session, today()));
    let mistakes = &store.progress().puzzles.mistakes;
    assert_eq!(mistakes.due(today().day).count(), 1);
}

#[test]
fn a_stored_game_loses_a_star_when_its_winning_moves_are_shown() {
    let ((mut store, _home), mut session) = (empty_store(), attempt("truss"));
    let mut autosave = Autosave::new(&store, &session, None, false);
    while session.last_human_move().is_none() {
        play(&mut session, true);
    }
    autosave.keep(&mut store, &session, Origin::Campaign, today());
    let spoiler = Spoiler {
        game: session,
        from: 0,
    };
    assert!(!store.count_spoiler(&spoiler, autosave.game()));
    assert!(store.count_spoiler(&spoiler, None));
    let (mut resumed, slot) = store.resume(autosave.game().unwrap()).unwrap();
    let mut autosave = Autosave::new(&store, &resumed, Some(slot), false);
    play_out(&mut resumed);
    autosave.keep(&mut store, &resumed, Origin::Campaign, today());
    assert_eq!(store.progress().stars(&resumed.entry().unwrap().id), 1);
    assert!(store.progress().unfinished.is_none());
}

#[test]
fn an_ending_that_is_undone_and_played_again_is_scored_and_stored_once() {
    let ((mut store, _home), level) = (empty_store(), bridg_it(2).unwrap());
    let seats = store.settings().versus.seats(level.start.kind());
    let mut session = Session::new(level, seats, 0);
    let mut autosave = Autosave::new(&store, &session, None, false);
    play_out(&mut session);
    autosave.keep(&mut store, &session, Origin::Versus, today());
    assert!(session.undo());
    autosave.note_undo();
    play_out(&mut session);
    autosave.keep(&mut store, &session, Origin::Versus, today());
    assert_eq!(store.settings().versus.score(), [1, 0]);
    assert_eq!(store.list(Shelf::Games).len(), 1);
}

#[test]
fn another_try_at_a_level_gives_way_to_its_unfinished_game_once_it_ends() {
    let (mut progress, mut session) = (crate::progress::Progress::default(), attempt("bridge"));
    progress.credit_game(&session, Origin::Campaign, "unfinished", today());
    progress.credit_game(&session, Origin::Campaign, "retry", today());
    assert_eq!(progress.game_to_resume("bridge"), Some("retry"));
    play_out(&mut session);
    progress.credit_game(&session, Origin::Campaign, "retry", today());
    assert_eq!(progress.game_to_resume("bridge"), Some("unfinished"));
}
