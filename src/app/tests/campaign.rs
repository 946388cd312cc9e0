//! Finding one's way through the campaign: hints, stars, locks and results.

use egui::Key;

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
    let idea = entry.idea.as_ref().unwrap().to_string();
    for (step, words) in [&idea, "win", "among the marked", "play the ticked"]
        .into_iter()
        .enumerate()
    {
        game.take_hints(1);
        game.wait_for(words);
        assert_eq!(game.texts().contains(&"✓".to_owned()), step == 3);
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
fn the_win_that_completes_a_chapter_says_so_and_the_next_opens_with_its_page() {
    let mut game = Harness::playing(attempt("1.1"));
    for number in 1..=4 {
        game.play_out();
        assert_eq!(game.shows("the Nim bonus is open"), number == 4);
        game.press(msg!("next"));
    }
    assert!(game.shows("Chapter 2") && game.shows("A pair is safe"));
    game.press(msg!("next"));
    assert_eq!(game.session().entry().unwrap().number, "2.1");
    game.play_a_move();

    let mut game = game.restarted();
    game.start("1.4");
    game.play_out();
    game.press(msg!("next"));
    assert_eq!(game.screen(), Screen::Play, "a page opens by itself once");
    game.go(Screen::Campaign);
    game.press(msg!("notebook"));
    assert!(game.shows("A pair is safe"));
    game.keys(&[Key::PageDown]);
    assert!(game.shows("This page opens with chapter 3") && !game.shows("builds a wall"));
}

#[test]
fn a_proof_counts_once_the_game_is_won_even_on_a_second_try_and_is_kept() {
    let pyramid = campaign().find("pyramid").unwrap();
    let is_proved = |game: &mut Harness| game.store().progress().is_proved(pyramid);
    let mut game = Harness::playing(attempt("pyramid"));
    game.blunder();
    game.play_out();
    game.press(msg!("try-from-here"));
    game.keys(&[Key::T]);
    [14, 14, 3, 4, 2, 7, 8, 11]
        .into_iter()
        .for_each(|number| game.type_edge(number));
    game.choose(msg!("untie-all"));
    assert!(!is_proved(&mut game));
    let mut game = game.restarted();
    game.keys(&[Key::Enter, Key::V]);
    game.play_out();
    assert!(is_proved(&mut game.restarted()));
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
            game.keys(&[Key::V, Key::J]);
        }
        game.play_out();
        game.frames(4);
        assert_eq!(game.session().stars().unwrap().no_hint, !opens_views);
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
