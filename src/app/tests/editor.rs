//! The editor, and boards that come from outside.

use bevy_egui::egui::{Event, Key, Pos2, vec2};

use super::harness::{BRIDGE, Harness};
use crate::app::gui::Open;
use crate::app::screen::Screen;
use crate::level::{Level, SavedGame};
use crate::store::{Shelf, Slot};
use crate::text::msg;

/// The editor on a blank board, and where a point of that board is on the screen.
fn blank_sheet() -> (Harness, impl Fn(f32, f32) -> Pos2) {
    let mut game = Harness::new();
    game.press(msg!("my-levels"));
    game.press(msg!("new-board"));
    let centre = game.find(&msg!("editor-sheet").to_string()).unwrap();
    (game, move |x, y| centre + 80.0 * vec2(x, -y))
}

fn saved_board(game: &mut Harness) -> Level {
    let [name] = &game.store().list(Shelf::Levels)[..] else {
        panic!("not one level")
    };
    game.store().load(Shelf::Levels, name).unwrap().0.level
}

#[test]
fn a_board_is_drawn_appraised_played_and_saved() {
    let (mut game, at) = blank_sheet();
    game.drag(at(-4.0, 0.0), at(0.1, 2.1));
    game.wait_for("fewer than two edges");
    game.drag(at(0.0, 2.0), at(4.0, 0.0));
    game.wait_for("Green wins, whoever starts");
    game.click(at(-4.0, 0.0));
    game.click(at(4.0, 0.0));
    game.wait_for("Whoever starts wins");
    game.wait_for("Difficulty 1");
    game.keys(&[Key::C]);
    game.click(at(-2.0, 1.0));
    game.wait_for("Red wins, whoever starts");
    game.keys(&[Key::V]);
    game.drag(at(0.0, 2.0), at(1.0, 3.0));
    game.keys(&[Key::E]);
    game.click(at(1.0, 3.0));
    game.wait_for("2 VERTICES, 1 EDGE");
    game.keys(&[Key::U, Key::P]);
    assert_eq!(game.screen(), Screen::Play);
    game.keys(&[Key::P]);
    game.press(msg!("save"));
    let level = saved_board(&mut game);
    let board = level.start.position().unwrap().board();
    assert_eq!(
        (board.edge_count(), board.points().unwrap()[2]),
        (3, [1.0, 3.0])
    );
}

#[test]
fn a_board_is_drawn_by_keyboard() {
    let (mut game, _) = blank_sheet();
    game.keys(&[Key::Enter, Key::Enter]);
    game.keys(&[Key::ArrowRight; 8]);
    game.keys(&[Key::Enter]);
    game.wait_for("3 VERTICES, 1 EDGE");
}

#[test]
fn unsaved_work_is_never_dropped_without_asking() {
    let (mut game, at) = blank_sheet();
    game.drag(at(-4.0, 0.0), at(4.0, 0.0));
    game.keys(&[Key::Escape]);
    game.press(msg!("cancel"));
    for request in [Open::Editor(None), Open::Quit] {
        game.go(Screen::Title);
        game.open(request);
        assert!(game.shows("Save this board?") && !game.has_quit);
        game.press(msg!("cancel"));
        assert!(game.shows("2 VERTICES, 1 EDGE"));
    }
    game.open(Open::Quit);
    game.keys(&[Key::Enter]);
    assert!(game.has_quit);
    assert_eq!(
        saved_board(&mut game)
            .start
            .position()
            .unwrap()
            .board()
            .edge_count(),
        1
    );
}

#[test]
fn editing_replaces_a_plain_board_but_never_a_stored_game() {
    for (moves, files) in [("", 1), ("moves: [3], ", 2)] {
        let mut game = Harness::new();
        let text = BRIDGE.replace("terminals", &format!("{moves}terminals"));
        let original = SavedGame::from_ron(&text).unwrap();
        let mut slot = Slot::new(Shelf::Levels, 1, "Bridge");
        game.store().save(&mut slot, &original);
        game.press(msg!("my-levels"));
        game.press(msg!("edit"));
        game.press(msg!("lay-out"));
        game.press(msg!("save"));
        assert_eq!(game.store().list(Shelf::Levels).len(), files);
        let (stored, _) = game.store().load(Shelf::Levels, slot.name()).unwrap();
        assert_eq!(stored == original, files == 2);
    }
}

#[test]
fn a_dropped_file_without_terminals_asks_for_them() {
    let mut game = Harness::new();
    let path = game.home.path().join("ring.csv");
    std::fs::write(&path, "from;to\nЕлец;Орёл\nОрёл;Тула\nТула;Елец\n").unwrap();
    game.open(Open::File(path));
    game.wait_for("names no terminals");
    game.press(msg!("step-up", name = msg!("terminal-a")));
    game.wait_for("3 vertices");
    game.press(msg!("keep-in-my-levels"));
    let level = saved_board(&mut game);
    let board = level.start.position().unwrap().board();
    assert_eq!(board.terminals().map(|it| board.name(it)), ["Орёл", "Тула"]);
}

#[test]
fn a_broken_file_is_refused_with_its_line() {
    let mut game = Harness::new();
    game.open(Open::Paste(BRIDGE.replace("edges", "egdes")));
    game.wait_for("line 3, column 5");
}

#[test]
fn a_share_code_carries_a_game_from_one_copy_to_another() {
    let mut sender = Harness::playing(super::harness::against_lehman(
        BRIDGE,
        crate::rules::Side::Red,
    ));
    sender.play_out();
    sender.press(msg!("share"));
    sender.press(msg!("copy-code"));
    let mut receiver = Harness::new();
    receiver.frame(vec![Event::Text(sender.copied.clone())]);
    receiver.press(msg!("watch-replay"));
    receiver.keys(&[Key::End]);
    assert_eq!(
        receiver
            .app
            .world()
            .resource::<crate::app::play::Stage>()
            .state,
        *sender.session().state()
    );
}

#[test]
fn in_the_title_control_s_saves_and_escape_only_leaves_the_field() {
    let (mut game, _) = blank_sheet();
    game.press(msg!("board-title"));
    game.frame(vec![Event::Text("Мост".into())]);
    game.frame(vec![Event::Key {
        key: Key::S,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: bevy_egui::egui::Modifiers::COMMAND,
    }]);
    assert_eq!(saved_board(&mut game).title, "Мост");
    for screen in [Screen::Editor, Screen::MyLevels] {
        game.keys(&[Key::Escape]);
        assert_eq!(game.screen(), screen);
    }
}
