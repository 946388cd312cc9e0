//! The editor.

use egui::{Event, Key, Pos2, vec2};

use super::harness::{BRIDGE, Harness};
use crate::app::navigation::{OpenEditor, Quit, Screen};
use shannon_core::games::{Rules, Side};
use shannon_core::level::{Level, SavedGame};
use shannon_core::store::{Shelf, Slot};
use shannon_core::text::msg;

/// The editor on a blank board, and where a point of that board is on the screen.
pub(super) fn blank_sheet() -> (Harness, impl Fn(f32, f32) -> Pos2) {
    let mut game = Harness::new();
    game.press(msg!("my-games"));
    game.press(msg!("my-levels"));
    game.press(msg!("new-board"));
    let centre = game.find(&msg!("editor-sheet").to_string()).unwrap();
    (game, move |x, y| centre + 80.0 * vec2(x, -y))
}

pub(super) fn saved_board(game: &mut Harness) -> Level {
    // The draft stays until the disk has the board.
    game.until(|it| it.store().list(Shelf::Drafts).is_empty());
    game.only_stored(Shelf::Levels).level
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
    game.wait_for("2 vertices, 1 edge");
    game.keys(&[Key::U, Key::P]);
    assert_eq!(game.screen(), Screen::Play);
    game.keys(&[Key::P]);
    game.press(msg!("save"));
    let level = saved_board(&mut game);
    let board = level.start.switching().unwrap().board();
    assert_eq!(
        (board.edge_count(), board.points().unwrap()[2]),
        (3, [1.0, 3.0])
    );
}

#[test]
fn a_board_is_drawn_by_keyboard() {
    let (mut game, _) = blank_sheet();
    // The first key shows the cursor.
    game.keys(&[Key::Enter; 3]);
    game.keys(&[Key::ArrowRight; 8]);
    game.keys(&[Key::Enter]);
    game.wait_for("3 vertices, 1 edge");
}

#[test]
fn unsaved_work_is_never_dropped_without_asking() {
    let (mut game, at) = blank_sheet();
    game.drag(at(-4.0, 0.0), at(4.0, 0.0));
    game.keys(&[Key::Escape]);
    game.press(msg!("cancel"));
    for quits in [false, true] {
        game.go(Screen::Title);
        if quits {
            game.trigger(Quit);
        } else {
            game.trigger(OpenEditor::default());
        }
        assert!(game.shows("Save this board?") && !game.has_quit);
        game.press(msg!("cancel"));
        assert!(game.shows("2 vertices, 1 edge"));
    }
    game.trigger(Quit);
    game.keys(&[Key::Enter]);
    game.until(|it| it.has_quit);
    let level = saved_board(&mut game);
    assert_eq!(level.start.switching().unwrap().board().edge_count(), 1);
}

#[test]
fn editing_replaces_a_plain_board_but_never_a_stored_game() {
    for (moves, files) in [("", 1), ("moves: [3], ", 2)] {
        let mut game = Harness::new();
        let text = BRIDGE.replace("terminals", &format!("{moves}terminals"));
        let original = SavedGame::from_ron(&text).unwrap();
        let mut slot = Slot::new(Shelf::Levels, 1, "Bridge");
        game.store().save(&mut slot, &original);
        game.press(msg!("my-games"));
        game.press(msg!("my-levels"));
        game.press(msg!("edit"));
        game.press(msg!("lay-out"));
        game.reach(&msg!("undo"));
        game.press(msg!("save"));
        game.wait_for("Saved to My levels");
        assert_eq!(game.store().list(Shelf::Levels).len(), files);
        let (stored, _) = game.store().load(Shelf::Levels, slot.name()).unwrap();
        assert_eq!(stored == original, files == 2);
    }
}

#[test]
fn in_the_title_control_s_saves_and_escape_only_leaves_the_field() {
    let (mut game, _) = blank_sheet();
    game.type_into(msg!("board-title"), "Мост");
    game.frame(vec![Event::Key {
        key: Key::S,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::COMMAND,
    }]);
    assert_eq!(saved_board(&mut game).title, "Мост");
    game.wait_for("Saved to My levels");
    for screen in [Screen::Editor, Screen::MyLevels] {
        game.keys(&[Key::Escape]);
        assert_eq!(game.screen(), screen);
    }
}

#[test]
fn a_board_with_a_far_vertex_loads_after_it_is_edited_and_saved() {
    let far = r#"(version: 1, game: Switching(
        vertices: {"A": (0, 0), "c": (0.001, 0), "B": (0.002, 0), "far": (1e12, 0)},
        edges: [("A", "c"), ("c", "B"), ("A", "B")], terminals: ("A", "B")))"#;
    let mut game = Harness::new();
    let mut slot = Slot::new(Shelf::Levels, 1, "Far");
    game.store()
        .save(&mut slot, &SavedGame::from_ron(far).unwrap());
    game.go(Screen::MyLevels);
    game.press(msg!("edit"));
    game.press(msg!("side-green"));
    game.press(msg!("save"));
    game.wait_for("Saved to My levels");
    let saved = saved_board(&mut game.restarted());
    assert_eq!(saved.start.to_move(), Side::Green);
    let code = SavedGame::from(saved).share_code();
    assert!(SavedGame::from_share_code(&code).is_some());
}

#[test]
fn a_layout_arrives_as_one_step_that_can_be_undone() {
    let mut game = Harness::editing(&BRIDGE.replace("(1, -1)", "(1, 1.1)"));
    let share = |game: &mut Harness| game.curve(3).length() / game.curve(1).length();
    assert!(share(&mut game) < 0.1);
    game.keys(&[Key::L]);
    game.until(|it| share(it) > 0.5);
    game.keys(&[Key::U]);
    assert!(share(&mut game) < 0.1);
}
