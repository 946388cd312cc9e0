//! Names, the task and the verdict in the editor.

use egui::Key;

use super::editing;
use crate::app::navigation::Screen;
use crate::app::tests::editor::saved_board;
use crate::app::tests::harness::BRIDGE;
use shannon_core::games::{Opponent, Side};
use shannon_core::level::Seat;
use shannon_core::level::goal::Goal;
use shannon_core::text::msg;

#[test]
fn a_vertex_is_named_and_the_name_shows_in_play() {
    let mut game = editing(BRIDGE);
    game.press(msg!("tool-name"));
    let c = game.curve(3).0[0];
    game.click(c);
    game.wait_for("Vertex c");
    game.frames(4);
    game.write("d");
    game.keys(&[Key::Enter]);
    assert!(game.shows("Another vertex has this name"));
    game.write(" Тула ");
    game.keys(&[Key::Enter]);
    assert!(!game.shows("Vertex c") && game.shows("Тула"));
    game.press(msg!("save"));
    let level = saved_board(&mut game);
    assert_eq!(level.start.switching().unwrap().board().name(1), "Тула");
    game.press(msg!("play"));
    assert!(game.screen() == Screen::Play && game.shows("Тула"));
}

#[test]
fn a_right_click_erases_nothing_until_it_is_told_to() {
    let mut game = editing(BRIDGE);
    let edge = game.curve(3);
    game.right_click(edge.middle());
    assert!(game.shows("Edge c – d"));
    game.keys(&[Key::Enter]);
    assert!(game.shows("4 vertices, 5 edges") && !game.shows("Edge c – d"));
    game.right_click(edge.middle());
    game.press(msg!("piece-erase"));
    game.wait_for("4 vertices, 4 edges");
    game.right_click(edge.0[0]);
    game.press(msg!("piece-erase"));
    game.wait_for("3 vertices, 2 edges");
    let a = game.place_of("A");
    game.right_click(a);
    assert!(game.shows("Vertex A") && game.find("Erase it").is_none());
}

#[test]
fn the_winning_first_moves_are_counted_for_whoever_starts() {
    let mut game = editing(BRIDGE);
    game.wait_for("Winning first moves for Red: 5 of 5");
    game.press(msg!("side-green"));
    game.wait_for("Winning first moves for Green: 5 of 5");
}

#[test]
fn the_task_the_side_and_the_opponent_are_played_saved_and_edited_in_place() {
    let mut game = editing(BRIDGE);
    game.press(msg!("task-open"));
    game.press(msg!("task-words"));
    game.write("Отрежьте A от B.");
    // The panel behind the card has a Green of its own, higher up.
    let green = game.find("The one that wins").unwrap() - egui::vec2(160.0, 0.0);
    game.click(green);
    game.press(msg!("step-down", name = msg!("task-opponent")));
    game.press(msg!("done"));
    game.press(msg!("save"));
    let level = saved_board(&mut game);
    assert_eq!(
        (level.lesson.as_str(), level.human, level.opponent),
        ("Отрежьте A от B.", Some(Side::Green), Some(Opponent::Mcts))
    );
    game.press(msg!("play"));
    assert!(game.shows("Отрежьте A от B."));
    assert_eq!(
        game.session().seat(Side::Red),
        Seat::Computer(Opponent::Mcts)
    );
    let mut game = game.restarted();
    game.go(Screen::MyLevels);
    game.press(msg!("edit"));
    game.press(msg!("side-green"));
    game.press(msg!("save"));
    game.wait_for("Saved to My levels");
    assert_eq!(saved_board(&mut game).human, Some(Side::Green));
}

#[test]
fn a_puzzle_says_when_its_board_breaks_the_promise() {
    let mut game = editing(BRIDGE);
    game.keys(&[Key::T]);
    game.press(Goal::TwoTrees.title());
    game.wait_for("take 6 edges, and the board has 5");
    game.press(msg!("done"));
    assert!(game.shows("Not a puzzle of this kind") && game.find("Play").is_none());
    let [a, b] = ["A", "B"].map(|name| game.place_of(name));
    game.drag(a, b);
    game.until(|it| it.find("Play").is_some());
    game.press(msg!("save"));
    assert_eq!(saved_board(&mut game).goal, Some(Goal::TwoTrees));
}
