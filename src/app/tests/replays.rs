//! Keeping games, reviewing them, and trying again.

use egui::Key;

use super::harness::{BRIDGE, Harness, after_edges, against_lehman, attempt, edge};
use crate::app::board::ShownPosition;
use crate::app::navigation::Screen;
use crate::app::play::Intent;
use shannon_core::games::{Outcome, Rules, Side, judge};
use shannon_core::generator::bridg_it;
use shannon_core::level::SavedGame;
use shannon_core::store::Shelf;
use shannon_core::text::msg;

/// Bridg-It 3 after a move each, where Red has several winning moves and several losing ones.
fn opened() -> Harness {
    let session = against_lehman(&SavedGame::from(bridg_it(3).unwrap()).to_ron(), Side::Red);
    Harness::playing(after_edges(session, &[1, 3]))
}

/// Red throws the win away with move 3, and loses.
fn lost_game() -> Harness {
    let mut game = opened();
    game.blunder();
    game.play_out();
    assert_eq!(game.session().outcome(), Some(Outcome::Win(Side::Green)));
    game
}

fn on_show(game: &Harness) -> usize {
    game.resource::<ShownPosition>().moves.len()
}

#[test]
fn one_click_leads_from_a_loss_to_its_turning_point_and_its_refutation() {
    let mut game = lost_game();
    game.press(msg!("analyse"));
    game.wait_for("Move 3 gave Red’s win away");
    game.wait_for("pairs tie A to B");
    assert_eq!(on_show(&game), 2);
    game.keys(&[Key::S, Key::S]);
    game.press(msg!("play-refutation"));
    let green_wins = Some(Outcome::Win(Side::Green));
    game.until(|it| it.resource::<ShownPosition>().state.outcome() == green_wins);
    game.press(msg!("back-to-game"));
    assert_eq!(on_show(&game), 2);
}

#[test]
fn any_winning_move_counts_on_a_second_try_and_the_original_stays() {
    let mut game = lost_game();
    let original = game.session().saved();
    game.press(msg!("analyse"));
    game.wait_for("Move 3 gave Red’s win away");
    game.press(msg!("try-from-here"));
    game.blunder();
    game.wait_for("win away");
    let winning = judge(&original.state_after(2)).unwrap().winning_moves;
    assert!(winning.len() > 1);
    for choice in winning {
        game.keys(&[Key::U]);
        game.ask(Intent::Move(choice));
        game.wait_for("That’s it");
    }
    game.play_out();
    assert_eq!(game.session().stars().map(|it| it.count()), Some(1));
    assert!(game.stored(Shelf::Games).contains(&original));
}

#[test]
fn the_viewer_steps_jumps_scrubs_and_plays() {
    let mut game = lost_game();
    let length = game.session().moves().len();
    game.keys(&[Key::W]);
    game.wait_for("win away");
    for (key, at) in [
        (Key::End, length),
        (Key::ArrowLeft, length - 1),
        (Key::Home, 0),
        (Key::ArrowRight, 1),
    ] {
        game.keys(&[key]);
        assert_eq!(on_show(&game), at);
    }
    let strip = game.find(&msg!("timeline").to_string()).unwrap();
    game.drag(strip, strip - egui::vec2(900.0, 0.0));
    assert_eq!(on_show(&game), 0);
    game.keys(&[Key::S, Key::S, Key::Space]);
    game.until(|it| on_show(it) == length);
    game.keys(&[Key::Escape]);
    assert!(game.screen() == Screen::Play && game.shows("You lose"));
}

#[test]
fn a_game_of_no_moves_replays() {
    let mut game = Harness::replaying(against_lehman(BRIDGE, Side::Red));
    game.keys(&[
        Key::Space,
        Key::End,
        Key::ArrowRight,
        Key::ArrowLeft,
        Key::W,
    ]);
    game.wait_for("Red wins with best play");
    game.keys(&[Key::T]);
    assert_eq!(game.screen(), Screen::Play);
}

#[test]
fn the_coach_speaks_only_when_asked_to_and_takes_the_move_back() {
    let mut game = opened();
    game.blunder();
    game.await_reply();
    assert!(!game.shows("win away"));
    game.set(|settings| settings.coach = true);
    game.press(msg!("take-back"));
    assert_eq!(game.session().moves().len(), 2);
}

#[test]
fn a_killed_game_continues_with_its_undo_history() {
    let mut game = lost_game();
    let lost = game.session().saved();
    game.keys(&[Key::U]);
    let unfinished = game.session().saved();
    let mut game = game.restarted();
    game.keys(&[Key::Enter]);
    assert_eq!(game.session().saved(), unfinished);
    assert!(
        game.stored(Shelf::Games).contains(&lost),
        "the finished game is kept as well"
    );
    game.keys(&[Key::Y]);
    assert_eq!(game.session().moves(), lost.moves);
}

#[test]
fn the_list_opens_and_deletes_and_reads_only_what_is_in_sight() {
    let mut game = Harness::playing(against_lehman(BRIDGE, Side::Red));
    game.play_out();
    // Reading any of these would set it aside with a notice.
    let copy = game.session().saved().to_ron();
    for number in 0..5_000 {
        let text = if number < 4_900 { "damaged" } else { &copy };
        game.put(&format!("games/{number:013}-old.ron"), text);
    }
    let mut game = game.restarted();
    game.press(msg!("my-games"));
    game.press(msg!("delete"));
    game.press(msg!("delete-for-good"));
    assert_eq!(game.store().list(Shelf::Games).len(), 5_000);
    game.press(shannon_core::text::Message::verbatim("Bridge".into()));
    assert!(game.screen() == Screen::Replay && !game.shows("damaged"));
}

#[test]
fn the_replay_of_a_share_code_of_the_open_game_counts_as_a_hint() {
    for leaves_first in [false, true] {
        let mut game = Harness::playing(attempt("bell"));
        game.await_reply();
        game.ask(Intent::Move(game.session().state().moves()[0]));
        game.await_reply();
        let mut other = SavedGame::from(bridg_it(3).unwrap());
        other.moves.push(edge(1));
        let ours = game.session().saved();
        for (level, counts) in [(other, false), (ours, true)] {
            if leaves_first {
                game.go(Screen::Title);
            }
            game.import(&level.share_code());
            game.press(msg!("review"));
            assert_eq!(game.shows("will count as a hint"), counts);
            if counts {
                game.press(msg!("review-anyway"));
            }
            game.keys(&[Key::Escape]);
            if leaves_first {
                game.keys(&[Key::Enter]);
            }
            assert_eq!(game.screen(), Screen::Play);
            assert_eq!(game.session().record().used_hint, counts);
        }
        assert_eq!(game.stored(Shelf::Games).len(), 1);
    }
}

#[test]
fn a_mistake_that_loses_at_once_is_called_so() {
    let session = after_edges(against_lehman(BRIDGE, Side::Red), &[3, 1, 4, 2]);
    let mut game = Harness::playing(session);
    game.press(msg!("analyse"));
    game.wait_for("The mistake lets the opponent end the game with the very next move");
}

#[test]
fn an_open_games_card_goes_on_with_it_at_no_cost() {
    let mut game = Harness::playing(attempt("kite"));
    game.await_reply();
    game.ask(Intent::Move(game.session().state().moves()[0]));
    game.go(Screen::MyGames);
    game.keys(&[Key::Enter]);
    assert_eq!(game.screen(), Screen::Play);
    assert!(!game.session().moves().is_empty() && !game.session().record().used_hint);
}
