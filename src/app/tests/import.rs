//! Boards that come from outside.

use egui::{Event, Key};

use super::harness::{BRIDGE, Harness, against_lehman};
use crate::app::board::ShownPosition;
use crate::app::navigation::Import;
use shannon_core::games::Side;
use shannon_core::games::switching::Board;
use shannon_core::import::Format;
use shannon_core::requests::Source;
use shannon_core::store::Shelf;
use shannon_core::text::msg;

fn dropped(name: &str, text: impl AsRef<[u8]>) -> Harness {
    let mut game = Harness::new();
    let path = game.put(name, text);
    game.trigger(Import(Source::File(path)));
    game
}

fn kept(game: &mut Harness) -> Board {
    game.press(msg!("keep-in-my-levels"));
    game.wait_for("Saved to My levels");
    let only = game.only_stored(Shelf::Levels);
    Board::clone(only.level.start.switching().unwrap().board())
}

fn names(board: &Board, vertices: [u32; 2]) -> [&str; 2] {
    vertices.map(|it| board.name(it))
}

#[test]
fn a_dropped_file_without_terminals_asks_for_them() {
    let mut game = dropped("ring.csv", "from;to\nЕлец;Орёл\nОрёл;Тула\nТула;Елец\n");
    game.wait_for("names no terminals");
    game.press(msg!("step-up", name = msg!("terminal-a")));
    game.wait_for("3 vertices");
    let board = kept(&mut game);
    assert_eq!(names(&board, board.terminals()), ["Орёл", "Тула"]);
}

#[test]
fn old_cyrillic_names_of_one_letter_are_read_once_the_player_says_so() {
    let (bytes, ..) = encoding_rs::WINDOWS_1251.encode("А;Б\nБ;Г\nГ;А\n");
    let mut game = dropped("ring.csv", bytes);
    game.wait_for("If the letters look wrong");
    game.press(msg!("letters-cyrillic"));
    game.wait_for("Г");
    let board = kept(&mut game);
    assert_eq!(names(&board, board.terminals()), ["А", "Г"]);
}

#[test]
fn a_table_says_how_it_was_read_and_other_columns_can_be_chosen() {
    let mut game = dropped("roads.csv", "from,to,detour\nA,c,B\nc,B,A\nB,d,c\nd,A,B\n");
    game.wait_for(&format!("Format: {}", Format::Edges.name()));
    game.press(msg!("step-up", name = msg!("column-to")));
    game.wait_for("detour");
    let board = kept(&mut game);
    assert_eq!(names(&board, board.network().edges[0]), ["A", "B"]);
}

#[test]
fn a_file_that_could_be_two_things_is_previewed_as_the_one_chosen() {
    let mut game = dropped("matrix.txt", "0 2 1\n2 0 1\n1 1 0\n");
    game.wait_for("cannot be opened");
    assert!(!game.shows("--"), "no word of the command line");
    game.press(Format::Matrix.name());
    game.wait_for("3 vertices, 3 edges");
    game.press(Format::EdgeCounts.name());
    game.wait_for("3 vertices, 4 edges");
    assert_eq!(kept(&mut game).edge_count(), 4);
}

#[test]
fn a_question_of_yes_or_no_is_offered_and_its_answer_can_be_changed() {
    let mut game = dropped("arcs.csv", "from,to\nA,c\nc,A\nc,B\n");
    game.wait_for("in both directions");
    game.press(msg!("doubt-no"));
    game.wait_for("3 vertices, 3 edges");
    game.press(msg!("doubt-yes"));
    game.wait_for("3 vertices, 2 edges");
    assert_eq!(kept(&mut game).edge_count(), 2);
}

#[test]
fn a_table_whose_columns_are_in_doubt_is_previewed_with_the_first_two() {
    let mut game = dropped(
        "roads.csv",
        "one,other,start,end\nA,c,1990,1995\nc,B,1991,1998\nB,A,1993,1999\n",
    );
    game.wait_for("3 vertices, 3 edges");
    assert!(game.shows("Edges run from") && game.shows("other"));
}

#[test]
fn a_broken_file_is_refused_with_its_line() {
    let mut game = Harness::new();
    game.import(&BRIDGE.replace("edges", "egdes"));
    game.wait_for("line 3, column 5");
}

#[test]
fn a_share_code_carries_a_game_from_one_copy_to_another() {
    let mut sender = Harness::playing(against_lehman(BRIDGE, Side::Red));
    sender.play_out();
    sender.choose(msg!("share"));
    let code = sender.copy_code();
    let mut receiver = Harness::new();
    receiver.frame(vec![Event::Text(code)]);
    receiver.press(msg!("review"));
    receiver.keys(&[Key::End]);
    assert_eq!(
        receiver.resource::<ShownPosition>().state,
        *sender.session().state()
    );
}

#[test]
fn pasted_lines_cannot_be_run_together_by_a_stray_key() {
    let mut game = Harness::new();
    game.frame(vec![Event::Paste("A c\nc B\nA B\n".into())]);
    game.wait_for("3 lines");
    assert_eq!(game.find(&msg!("paste-here").to_string()), None);
    assert_eq!(kept(&mut game).edge_count(), 3);
}
