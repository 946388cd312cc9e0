//! Own boards and players' names in Other games.

use egui::Key;

use crate::app::navigation::Screen;
use crate::app::tests::harness::{BRIDGE, Harness};
use shannon_core::games::{Rules, Side};
use shannon_core::level::SavedGame;
use shannon_core::store::{Shelf, Slot};
use shannon_core::text::msg;
use shannon_core::{export, import};

#[test]
fn two_named_students_play_on_their_teachers_board() {
    let mut game = Harness::new();
    game.go(Screen::OtherGames);
    game.press(msg!("source-mine"));
    assert!(game.shows("appear here") && game.find("Start").is_none());
    let board = BRIDGE.replace("terminals", "first: Green, terminals");
    for (time, title) in [(1, "Bridge"), (2, "Newer")] {
        let level = SavedGame::from_ron(&board.replace("Bridge", title)).unwrap();
        game.store()
            .save(&mut Slot::new(Shelf::Levels, time, title), &level);
    }
    game.press(msg!("verbatim", text = "Bridge"));
    for _ in 0..3 {
        game.press(msg!("step-down", name = msg!("side-green")));
    }
    for (side, name) in [("red", "=1+{ $x }"), ("green", "Анна ")] {
        game.press(msg!("player-name", side = side));
        game.write(name);
    }
    game.keys(&[Key::Escape]);
    assert_eq!(game.screen(), Screen::OtherGames);
    game.press(msg!("start"));
    assert_eq!(game.session().level().title, "Bridge");
    assert_eq!(game.session().state().to_move(), Side::Green);
    assert!(game.shows("Анна · Green"));
    game.play_out();
    assert!(game.shows("Анна wins") && game.shows("=1+{ $x } 0 : 1 Анна"));
    game.press(msg!("rematch"));
    assert!(game.shows("=1+{ $x } · Green"));

    let mut game = game.restarted();
    assert_eq!(game.store().settings().versus.names[0], "Анна ");
    game.go(Screen::MyGames);
    game.wait_for("=1+{ $x } – Анна");
    let stored = game.stored(Shelf::Games).remove(0);
    assert!(stored.to_ron().contains("version: 3"));
    let json = export::json(&stored);
    let read = import::read(json.as_bytes(), "", &Default::default()).unwrap();
    assert_eq!(read.games, [stored]);
}

#[test]
fn a_game_without_names_is_still_stored_as_version_one() {
    let mut game = Harness::new();
    game.set(|settings| settings.versus.names[1] = "Not seated".into());
    game.go(Screen::OtherGames);
    game.press(msg!("start"));
    game.play_a_move();
    let text = game.stored(Shelf::Games)[0].to_ron();
    assert!(!text.contains("_name"));
}

#[test]
fn a_fresh_board_is_kept_once_and_is_then_among_my_levels() {
    let mut game = Harness::new();
    game.go(Screen::OtherGames);
    game.press(msg!("source-fresh"));
    game.press(msg!("keep-in-my-levels"));
    game.wait_for("Saved to My levels");
    assert_eq!(game.find("Keep in My levels"), None);
    game.press(msg!("start"));
    let fresh = game.session().level().clone();
    game.go(Screen::OtherGames);
    game.press(msg!("source-mine"));
    game.press(msg!("start"));
    assert_eq!(*game.session().level(), fresh);
}
