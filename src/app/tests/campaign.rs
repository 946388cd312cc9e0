//! Finding one's way through the campaign: hints, stars, locks and results.

use bevy_egui::egui::{Key, Shape};

use super::harness::Harness;
use crate::app::play::Intent;
use crate::level::campaign::campaign;
use crate::rules::Game;
use crate::session::Session;
use crate::text::msg;

fn attempt(number: &str) -> Harness {
    Harness::playing(Session::attempt(campaign().find(number).unwrap(), 0))
}

fn place_of(game: &Harness, words: &str) -> bevy_egui::egui::Pos2 {
    let found = game.shapes.iter().find_map(|shape| match shape {
        Shape::Text(text) if text.galley.text() == words => Some(text.visual_bounding_rect()),
        _ => None,
    });
    found.unwrap().center()
}

#[test]
fn hints_come_in_steps_and_cost_a_star() {
    let entry = campaign().find("1.3").unwrap();
    let mut game = Harness::playing(Session::attempt(entry, 0));
    for step in 1..=4 {
        game.keys(&[Key::H]);
        game.wait_for(&format!("HINT {step} OF 4"));
        assert_eq!(game.texts().contains(&"✓".to_owned()), step >= 3);
    }
    let mut game = game.restarted();
    game.press(msg!("continue"));
    game.play_out();
    assert_eq!(game.store().progress().stars(&entry.id), 2);
}

#[test]
fn a_locked_level_opens_for_a_teacher() {
    let mut game = Harness::new();
    let entry = campaign().find("1.7").unwrap();
    let card = msg!("title-level", number = "1.7", title = entry.title.clone());
    game.press(msg!("campaign"));
    assert!(game.shows("1.7") && game.find(&card.to_string()).is_none());
    game.click(place_of(&game, "1.7"));
    game.wait_for("Each win opens the next level");
    game.keys(&[Key::F2]);
    game.press(msg!("unlock-everything"));
    game.press(msg!("done"));
    game.press(card);
    assert_eq!(game.session().entry().unwrap().id, entry.id);
}

#[test]
fn a_teacher_comes_back_to_the_level_just_left_and_continues_after_it() {
    let mut game = attempt("6.3");
    game.set(|settings| settings.unlock_everything = true);
    game.play_out();
    game.keys(&[Key::Escape]);
    game.frames(3);
    game.keys(&[Key::Enter]);
    assert_eq!(game.session().entry().unwrap().number, "6.3");
    game.restarted().wait_for("Continue · 6.4");
}

#[test]
fn the_win_that_completes_a_chapter_says_so() {
    let mut game = attempt("1.1");
    for number in 1..=7 {
        game.play_out();
        assert_eq!(game.shows("the Nim bonus is open"), number == 7);
        game.press(msg!("next"));
    }
    assert_eq!(game.session().entry().unwrap().number, "2.1");
}

#[test]
fn pointing_at_a_listed_move_names_the_vertices() {
    let mut game = attempt("1.1");
    let choice = game.session().state().moves()[0];
    game.ask(Intent::Move(choice));
    game.await_reply();
    game.frames(2);
    let is_named = |game: &Harness| game.texts().contains(&"c".to_owned());
    assert!(!is_named(&game));
    let listed = crate::app::words::spell_move(game.session().state(), choice);
    game.hover(place_of(&game, &listed.to_string()));
    game.frames(2);
    assert!(is_named(&game));
}
