use super::*;
use crate::campaign::campaign;
use crate::games::switching::EdgeId;
use crate::games::{Move, Opponent, Outcome, Rules, Side, judge};
use crate::generator::bridg_it;
use crate::level::{SavedGame, Seat};
use crate::link_play::{LinkGame, Opening, Person, StoredLinkGame};

fn edge(number: u32) -> Move {
    Move::Edge(EdgeId::from_number(number).unwrap())
}

fn bridg_it_as(human: Side, moves: &[u32]) -> Session {
    let seats = Session::against(human, Opponent::Perfect);
    let mut session = Session::new(bridg_it(2).unwrap(), seats, 0);
    for &number in moves {
        session.play(edge(number)).unwrap();
    }
    session
}

fn won(mut session: Session) -> Session {
    while session.outcome().is_none() {
        let judgement = judge(session.state()).unwrap();
        let any = session.state().moves()[0];
        let choice = *judgement.best_moves().first().unwrap_or(&any);
        session.play(choice).unwrap();
    }
    session
}

#[test]
fn undo_and_redo_go_from_one_turn_of_the_person_to_the_next() {
    let mut session = bridg_it_as(Side::Green, &[3, 1, 4]);
    assert!(session.undo());
    assert_eq!(session.moves(), [edge(3)]);
    assert!(
        !session.undo(),
        "the computer's opening is not the person's to take back"
    );
    assert!(session.redo());
    assert_eq!(session.moves(), [3, 1, 4].map(edge));
    assert!(!session.redo());
}

#[test]
fn a_saved_game_resumes_with_its_undo_history() {
    let mut session = bridg_it_as(Side::Red, &[3, 1, 4, 2]);
    session.undo();
    let mut resumed = Session::resume(SavedGame::from_ron(&session.saved().to_ron()).unwrap(), 99);
    assert_eq!(resumed.saved(), session.saved());
    assert!(resumed.redo());
    assert_eq!(resumed.moves(), [3, 1, 4, 2].map(edge));
}

#[test]
fn playing_to_the_last_edge_goes_on_past_the_cut() {
    let mut session = bridg_it_as(Side::Green, &[3, 1, 2]);
    session.set_to_last_edge(true);
    session.play(edge(4)).unwrap();
    assert_eq!(
        (session.state().outcome(), session.outcome()),
        (Some(Outcome::Win(Side::Green)), None)
    );
    session.play(edge(5)).unwrap();
    assert_eq!(session.outcome(), Some(Outcome::Win(Side::Green)));
}

#[test]
fn stars_go_for_the_win_for_no_hint_and_for_a_proof() {
    let fresh = || Session::attempt(campaign().find("truss").unwrap(), 0);
    let stars = |session: Session| won(session).stars().map(Stars::count);
    assert_eq!(stars(fresh()), Some(2));
    let mut hinted = fresh();
    hinted.note_hint();
    assert_eq!(stars(hinted.clone()), Some(1));
    assert_eq!(stars(hinted.restarted(0)), Some(2));
    hinted.game.was_proved = true;
    assert_eq!(stars(hinted), Some(2));
}

#[test]
fn with_nothing_to_prove_with_the_third_star_is_for_no_mistake_and_undo_is_free() {
    for id in ["spectacles", "twenty-matches", "hold-the-draw"] {
        let fresh = Session::attempt(campaign().find(id).unwrap(), 0);
        let best = judge(fresh.state()).unwrap().best_moves().to_vec();
        for choice in fresh.state().moves() {
            let mut session = fresh.clone();
            session.play(choice).unwrap();
            assert!(session.undo());
            let stored = SavedGame::from_ron(&session.saved().to_ron()).unwrap();
            let stars = won(Session::resume(stored, 0)).stars().unwrap();
            assert_eq!(
                stars.count(),
                2 + usize::from(best.contains(&choice)),
                "{id}"
            );
        }
    }
}

#[test]
fn a_level_counts_only_on_its_own_terms() {
    let session = Session::attempt(campaign().find("1.1").unwrap(), 0);
    assert!(session.entry().is_some());
    for seats in [
        Session::against(Side::Red, Opponent::Random),
        Session::against(Side::Green, Opponent::Perfect),
        [Seat::Human; 2],
    ] {
        assert!(session.clone().with_seats(seats).entry().is_none());
    }
    let mut another_board = session.saved();
    another_board.level.start = bridg_it(2).unwrap().start;
    assert!(Session::resume(another_board, 0).entry().is_none());
}

#[test]
fn the_window_takes_five_thousand_edges_and_names_the_limit() {
    assert_eq!(fit_for_window(&bridg_it(50).unwrap()), Ok(()));
    let refusal = fit_for_window(&bridg_it(51).unwrap())
        .unwrap_err()
        .to_string();
    assert!(
        refusal.contains("5101") && refusal.contains("5000"),
        "{refusal}"
    );
}

#[test]
fn a_friend_holds_the_other_seat_and_a_move_is_taken_back_only_until_it_is_sent() {
    let level = bridg_it(2).unwrap();
    let game = LinkGame::new(1, 1, "Ann", Opening::Fixed(Side::Red), &level).unwrap();
    let mut session = Session::with_friend(StoredLinkGame::new(game, Person::Host), 0);
    session.play(edge(3)).unwrap();
    assert_eq!(session.player_to_move(), Some(Player::Friend));
    assert!(session.play(edge(1)).is_err());
    assert!(session.undo() && !session.redo());
    assert_eq!(session.player_to_move(), Some(Player::Person));
    session.play(edge(1)).unwrap();
    session.note_sent(true);
    assert!(!session.undo());
    assert_eq!(session.moves(), [edge(1)]);
    assert_eq!(
        session.stored_link_game().unwrap().game.state(),
        session.state()
    );
}

#[test]
fn a_game_whose_end_is_reported_earns_nothing_until_then_and_reopens_on_undo() {
    let mut session = bridg_it_as(Side::Red, &[]);
    session.await_reported_end();
    for &choice in won(bridg_it_as(Side::Red, &[])).moves() {
        session.play(choice).unwrap();
    }
    assert_eq!((session.stars(), session.seat_to_move()), (None, None));
    session.end(Outcome::Win(Side::Red));
    assert_eq!(session.stars().map(Stars::count), Some(2));
    assert!(session.undo());
    assert_eq!(session.outcome(), None);
}
