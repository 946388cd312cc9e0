//! Input does what was meant: double clicks, held keys and clicks that slide.

use egui::{Event, Key, vec2};

use super::harness::{BRIDGE, Harness, attempt, edge, key, two_people};
use crate::app::navigation::Screen;
use crate::app::play::Intent;
use crate::app::words;
use shannon_core::campaign::campaign;
use shannon_core::games::{Rules, judge};
use shannon_core::text::msg;

#[test]
fn a_double_click_on_any_card_of_a_row_opens_its_level_and_makes_no_move() {
    let mut game = Harness::new();
    game.set(|settings| settings.unlock_everything = true);
    let entries = campaign().chapters[1]
        .entries
        .iter()
        .chain(campaign().find("B1"));
    for (entry, frames) in entries.zip([0, 1, 2, 3, 4, 5, 6, 3]) {
        game.go(Screen::Campaign);
        let at = game.reach(&msg!(
            "title-level",
            number = entry.number.as_str(),
            title = entry.title.clone()
        ));
        game.double_click(at, frames);
        assert_eq!(game.screen(), Screen::Play);
        assert_eq!(
            words::title(game.session().level()),
            words::title(&entry.level)
        );
        assert_eq!(game.session().last_human_move(), None, "{}", entry.number);
    }
}

#[test]
fn a_double_click_never_moves_for_the_other_person() {
    let nim = "(version: 1, game: Nim(heaps: [20], take: [1, 2, 3], last: Loses))";
    for frames in [0, 1, 4] {
        let mut game = Harness::playing(two_people(nim));
        let take = game.reach(&msg!("nim-take", count = 2));
        game.double_click(take, frames);
        assert_eq!(game.session().moves().len(), 1);
        game.click(take);
        assert_eq!(game.session().moves().len(), 2, "a later click counts");

        // Near a vertex, the second click would find the next edge within reach.
        let mut game = Harness::playing(two_people(BRIDGE));
        let (at, _) = game.curve(1).at(12.0);
        game.double_click(at, frames);
        assert_eq!(game.session().moves(), [edge(1)]);
    }
}

#[test]
fn a_double_click_on_a_stepper_or_on_undo_counts_twice() {
    let mut game = Harness::playing(two_people(BRIDGE));
    for number in [3, 1, 2] {
        game.ask(Intent::Move(edge(number)));
    }
    let undo = game.reach(&msg!("undo"));
    game.double_click(undo, 3);
    assert_eq!(game.session().moves(), [edge(3)]);
    game.go(Screen::OtherGames);
    let more = game.reach(&msg!("step-up", name = msg!("size")));
    game.double_click(more, 3);
    assert_eq!(game.store().settings().versus.bridg_it, 6);
}

/// Level 1.2 with the winning move typed, and not yet entered.
fn about_to_win() -> Harness {
    let mut game = Harness::playing(attempt("1.2"));
    loop {
        let state = game.session().state().clone();
        let winning = judge(&state).unwrap().winning_moves;
        let ends = |choice: &&_| state.after(**choice).unwrap().outcome().is_some();
        if let Some(last) = winning.iter().find(ends) {
            game.keys(&[Key::from_name(&last.edge().unwrap().number().to_string()).unwrap()]);
            return game;
        }
        game.play_a_move();
    }
}

#[test]
fn a_result_is_seen_before_it_can_be_dismissed() {
    let mut held = about_to_win();
    held.hold(Key::Enter);
    assert!(held.shows("You win"));

    let mut hasty = about_to_win();
    for _ in 0..4 {
        hasty.frame(vec![key(Key::Enter, true), key(Key::Enter, false)]);
        hasty.frames(1);
    }
    assert!(hasty.shows("You win"));
    hasty.keys(&[Key::Enter]);
    assert_ne!(hasty.session().entry().unwrap().number, "1.2");
}

#[test]
fn only_arrows_stepping_and_typing_repeat() {
    let mut game = Harness::playing(attempt("kite"));
    game.await_reply();
    game.hold(Key::H);
    game.wait_for("A hint costs a star");
    game.keys(&[Key::Escape]);
    game.hold(Key::Escape);
    assert!(game.shows("How to play"), "the menu opened, and stayed");
    game.keys(&[Key::Escape]);
    game.play_out();
    game.keys(&[Key::W]);
    game.hold(Key::ArrowRight);
    game.wait_for("Red wins");
    assert!(!game.shows("with best play"));
    game.hold(Key::Escape);
    assert_eq!(game.screen(), Screen::Play);

    game.go(Screen::Editor);
    game.press(msg!("board-title"));
    for _ in 0..3 {
        game.frame(vec![Event::Text("o".into()), key(Key::O, true)]);
    }
    game.wait_for("ooo");
}

#[test]
fn a_click_that_slides_counts_until_it_leaves_what_was_pressed() {
    for slide in [12.0, 60.0] {
        let mut game = Harness::playing(attempt("1.2"));
        let hint = game.reach(&msg!("hint"));
        game.drag(hint, hint - vec2(0.0, 100.0));
        assert!(!game.shows("costs a star"));
        game.drag(hint - vec2(20.0, 0.0), hint + vec2(slide / 2.0 - 10.0, 0.0));
        assert!(game.shows("costs a star"), "{slide}");

        let mut game = Harness::playing(two_people(BRIDGE));
        let curve = game.curve(1);
        let (at, along) = curve.at(curve.length() / 2.0);
        game.drag(at, at + along.rot90() * 60.0);
        assert_eq!(game.session().moves(), []);
        game.drag(at, at + along * slide);
        assert_eq!(game.session().moves(), [edge(1)]);
    }
}
