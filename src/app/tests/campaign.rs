//! Finding one's way through the campaign: hints, stars, locks and results.

use bevy_egui::egui::Key;

use super::harness::{Harness, attempt, marked};

use crate::app::navigation::Screen;
use crate::app::play::Intent;
use shannon_core::campaign::campaign;
use shannon_core::games::Rules;
use shannon_core::session::Session;
use shannon_core::text::msg;

#[test]
fn hints_come_in_steps_and_cost_a_star() {
    let entry = campaign().find("1.3").unwrap();
    let mut game = Harness::playing(Session::attempt(entry, 0));
    for step in 1..=4 {
        game.keys(&[Key::H]);
        game.wait_for(&format!("Hint {step} of 4"));
        assert_eq!(game.texts().contains(&"✓".to_owned()), step == 4);
    }
    let mut game = game.restarted();
    game.keys(&[Key::Enter]);
    game.play_out();
    assert_eq!(game.store().progress().stars(&entry.id), 2);
}

#[test]
fn a_locked_level_opens_for_a_teacher() {
    let mut game = Harness::new();
    let entry = campaign().find("1.4").unwrap();
    let card = msg!("title-level", number = "1.4", title = entry.title.clone());
    game.press(msg!("campaign"));
    assert!(game.shows("1.4") && game.find(&card.to_string()).is_none());
    game.click(game.place_of("1.4"));
    game.wait_for("Each win opens the next level");
    game.keys(&[Key::F2]);
    game.press(msg!("unlock-everything"));
    game.press(msg!("done"));
    game.press(card);
    assert_eq!(game.session().entry().unwrap().id, entry.id);
}

#[test]
fn a_teacher_comes_back_to_the_level_just_left_and_continues_after_it() {
    let mut game = Harness::playing(attempt("4.1"));
    game.set(|settings| settings.unlock_everything = true);
    game.play_out();
    game.keys(&[Key::Escape]);
    game.frames(3);
    game.keys(&[Key::Enter]);
    assert_eq!(game.session().entry().unwrap().number, "4.1");
    game.restarted().wait_for("Continue · 4.2");
}

#[test]
fn the_win_that_completes_a_chapter_says_so() {
    let mut game = Harness::playing(attempt("1.1"));
    for number in 1..=4 {
        game.play_out();
        assert_eq!(game.shows("the Nim bonus is open"), number == 4);
        game.press(msg!("next"));
    }
    assert!(game.shows("Chapter 1 is complete") && game.shows("Keep two paths"));
    assert_eq!(game.picture().steps.len(), 1);
    game.press(msg!("next"));
    assert_eq!(game.session().entry().unwrap().number, "2.1");

    let mut game = game.restarted();
    game.start("1.4");
    game.play_out();
    game.press(msg!("next"));
    assert_eq!(game.screen(), Screen::Play, "a chapter closes once");
    game.go(Screen::Campaign);
    game.press(msg!("notebook-pages", count = 1, total = 9));
    assert!(game.shows("Keep two paths"));
    game.keys(&[Key::ArrowRight]);
    assert!(game.shows("Win every board of chapter 2") && !game.shows("A pair is safe"));
}

fn prove_the_pyramid(game: &mut Harness) {
    game.start("pyramid");
    game.keys(&[Key::A]);
    game.click_edges(&[3, 4, 2, 7, 8, 11]);
}

#[test]
fn only_an_unaided_proof_and_a_win_earn_a_seal_and_it_is_kept() {
    let seals = |game: &mut Harness| game.store().progress().achievements.seals.len();
    let mut game = Harness::playing(attempt("pyramid"));
    game.play_out();
    game.keys(&[Key::R, Key::H, Key::A]);
    game.click_edges(&[3, 4, 2, 7, 8, 11]);
    game.play_out();
    assert_eq!(seals(&mut game), 0);
    prove_the_pyramid(&mut game);
    game.press(msg!("clear-marks"));
    assert_eq!(seals(&mut game), 0);
    let mut game = game.restarted();
    game.keys(&[Key::Enter]);
    game.play_out();
    game.keys(&[Key::R]);
    game.play_out();
    assert_eq!(seals(&mut game.restarted()), 1);
}

#[test]
fn the_coach_and_nims_views_count_as_help() {
    let mut game = Harness::playing(attempt("1.3"));
    game.set(|settings| (settings.coach, settings.unlock_everything) = (true, true));
    game.play_out();
    assert!(!game.session().stars().unwrap().no_hint);
    game.set(|settings| settings.coach = false);
    for opens_views in [false, true] {
        game.start("B1");
        if opens_views {
            game.keys(&[Key::V]);
        }
        game.play_out();
        game.frames(4);
        assert_eq!(game.session().stars().unwrap().no_hint, !opens_views);
    }
}

#[test]
fn the_coach_is_offered_once_after_a_loss() {
    let mut game = Harness::playing(attempt("pyramid"));
    for is_first in [true, false] {
        game.blunder();
        game.play_out();
        game.frames(2);
        assert_eq!(game.shows("Try the coach?"), is_first);
        game.keys(&[Key::R]);
    }
}

#[test]
fn pointing_at_a_listed_move_names_the_vertices() {
    let mut game = Harness::playing(attempt("1.1"));
    let choice = game.session().state().moves()[0];
    game.ask(Intent::Move(choice));
    game.await_reply();
    game.frames(2);
    let is_named = |game: &Harness| game.texts().contains(&"c".to_owned());
    assert!(
        !is_named(&game) && game.find("Move 1").is_none(),
        "the list is tucked away"
    );
    game.press(msg!("menu"));
    game.press(msg!("moves"));
    let listed = game.reach(&msg!("move-number", number = 1));
    game.hover(listed);
    game.settle();
    assert!(is_named(&game));
    assert_eq!(marked!(game, OnPath), [choice.edge().unwrap()]);
}
