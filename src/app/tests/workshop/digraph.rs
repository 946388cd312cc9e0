//! A digraph game in the editor.

use egui::Key;

use super::{LONG_ARCS, editing};
use crate::app::navigation::Screen;
use crate::app::tests::editor::{blank_sheet, saved_board};
use crate::app::tests::harness::Harness;
use shannon_core::games::Rules;
use shannon_core::level::SavedGame;
use shannon_core::text::msg;

#[test]
fn a_game_is_built_with_its_cycle_and_missing_results_named_as_they_appear() {
    let (mut game, at) = blank_sheet();
    game.press(msg!("draft-digraph"));
    let [h0, h1] = ["H0", "H1"].map(|name| game.place_of(name));
    game.drag(h0, h1);
    game.wait_for("The final situation H1 has no result");
    game.drag(h1, at(0.0, 2.0));
    let h2 = game.place_of("H2");
    game.drag(h2, h0);
    game.wait_for("round the cycle H0 → H1 → H2 → H0");
    assert_eq!(game.find("Play"), None);
    game.keys(&[Key::U]);
    game.drag(h0, at(0.0, -2.0));
    game.wait_for("The final situations H2, H3 have no result");
    game.press(msg!("tool-result"));
    let h3 = game.place_of("H3");
    for situation in [h2, h2, h3, h3, h3, h0] {
        game.click(situation);
    }
    game.wait_for("A draw with best play");
    assert!(game.shows("Winning first moves for A: 0 of 2"));
    game.press(msg!("save"));
    let expected = r#"(version: 1, game: Digraph(start: "H0",
        arcs: {"H0": ["H1", "H3"], "H1": ["H2"]}, results: {"H2": B, "H3": Draw}))"#;
    let expected = SavedGame::from_ron(expected).unwrap().level;
    assert_eq!(saved_board(&mut game), expected);
    game.press(msg!("play"));
    let to = game.place_of("H3");
    game.click(to);
    assert!(game.session().state().outcome().is_some());
}

#[test]
fn an_unfinished_game_returns_as_it_was_drawn_and_a_saved_one_keeps_its_places() {
    let (mut game, at) = blank_sheet();
    game.press(msg!("draft-digraph"));
    let [h0, h1] = ["H0", "H1"].map(|name| game.place_of(name));
    game.drag(h0, h1);
    game.press(msg!("save"));
    game.wait_for("Not a game yet: “H1” is a final situation but has no result");
    game.drag(h1, h0);
    game.drag(h1, at(-1.0, 2.0));
    // Where H2 lies, with H0 at 0 and H1 at 100.
    let shape = |game: &Harness| {
        let [h0, h1, h2] = ["H0", "H1", "H2"].map(|name| game.place_of(name));
        ((h2 - h0) * 100.0 / (h1 - h0).x).round()
    };
    let drawn = shape(&game);
    let reopened = |game: Harness| {
        let mut game = game.restarted();
        game.go(Screen::MyLevels);
        game.press(msg!("edit"));
        game.frames(10);
        assert!((shape(&game) - drawn).length() <= 1.5);
        game
    };
    let mut game = reopened(game);
    game.wait_for("round the cycle H0 → H1 → H0");
    assert!(game.shows("The final situation H2 has no result"));
    game.keys(&[Key::Escape]);
    game.press(msg!("keep-draft"));
    game.wait_for("(unsaved)");

    let mut game = reopened(game);
    game.press(msg!("tool-erase"));
    game.click(game.place_of("H1"));
    game.press(msg!("tool-draw"));
    let [h0, h2] = ["H0", "H2"].map(|name| game.place_of(name));
    game.drag(h0, h2);
    game.press(msg!("tool-result"));
    game.click(h2);
    let angle = |game: &Harness| (game.place_of("H2") - game.place_of("H0")).angle();
    let drawn = angle(&game);
    game.press(msg!("save"));
    saved_board(&mut game);
    let mut game = game.restarted();
    game.go(Screen::MyLevels);
    game.press(msg!("edit"));
    game.frames(10);
    assert!((angle(&game) - drawn).abs() < 0.02);
}

#[test]
fn a_stored_game_opens_in_tiers_and_its_start_and_situations_can_change() {
    let mut game = editing(LONG_ARCS);
    game.press(msg!("save"));
    let level = saved_board(&mut game);
    assert_eq!(level, SavedGame::from_ron(LONG_ARCS).unwrap().level);
    let mut game = game.restarted();
    game.go(Screen::MyLevels);
    game.press(msg!("edit"));
    game.frames(4);
    let [h0, h1, h3, h5] = ["H0", "H1", "H3", "H5"].map(|name| game.place_of(name));
    assert!(h0.x < h1.x && h1.x < h3.x && h3.x < h5.x);
    game.press(msg!("tool-start"));
    game.click(h1);
    game.wait_for("No play reaches the situations H0, H2");
    game.press(msg!("tool-erase"));
    game.click(h0);
    game.click(h1);
    game.wait_for("No play reaches the situation H2");
    game.press(msg!("save"));
    game.wait_for("Saved to My levels");
    assert_eq!(saved_board(&mut game).start.label(), "H1");
}
