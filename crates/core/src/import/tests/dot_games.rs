//! A DOT `digraph` as a finite game.

use super::*;
use crate::export;
use crate::games::GameState;
use crate::games::testing::random_digraph;
use crate::level::{Level, SavedGame};

fn start(loaded: Result<Loaded, LoadError>) -> GameState {
    loaded.unwrap().games.remove(0).level.start
}

fn small_game(results: &str) -> GameState {
    start(load(format!(
        r#"(version: 1, game: Digraph(start: "s", arcs: {{"s": ["t", "x"], "t": ["y", "z"]}},
            results: {{{results}}}))"#
    )))
}

#[test]
fn results_come_from_an_attribute_or_from_what_is_drawn() {
    let expected = small_game(r#""x": A, "y": B, "z": Draw"#);
    assert_eq!(small_game(r#""x": А, "y": В, "z": Ничья"#), expected);
    for finals in [
        "x [result=A]; y [result=b]; z [result=draw]",
        "x [result=А]; y [result=В]; z [result=Ничья]",
        r#"x [label="A wins"]; y [label="выиграл В"]; z [label=Draw]"#,
        r#"x [label="x: A"]; y [label="y" + "\n(b)"]; z [label=<<b>draw</b>>]"#,
    ] {
        let text = format!("digraph {{ {finals}; t -> {{y z}}; s -> t; s -> x }}");
        assert_eq!(start(stated(Format::DotGame, &text)), expected, "{text}");
        let both = Question::Format(vec![Format::Dot, Format::DotGame]);
        assert_eq!(question(&text), Some(both));
        assert_eq!(edges(stated(Format::Dot, &text)), "t-y t-z s-t s-x");
    }
}

#[test]
fn a_digraph_with_terminals_is_still_a_board() {
    let either = load("digraph { s -> A; s -> B }").unwrap();
    assert_eq!(either.alternative, Some(Format::DotGame));
    assert_eq!(edges(Ok(either)), "s-A s-B");
    let board = load("digraph { A -> c -> B; A -> B }").unwrap();
    assert_eq!(board.alternative, None);
    let unmarked = load("digraph { x -> y -> z }").unwrap_err();
    assert!(matches!(unmarked.question(), Some(Question::Terminals(_))));
}

#[test]
fn an_exported_game_reads_back_without_a_question() {
    let rng = &mut Rng::new(4);
    for _ in 0..50 {
        let game = SavedGame::from(Level::new("A game", random_digraph(rng)));
        assert_eq!(load(export::dot(&game)).unwrap().games, [game]);
    }
}

#[test]
fn what_is_no_game_is_refused_with_its_cause() {
    for (text, cause) in [
        ("graph { s -- A }", "needs a `digraph`"),
        ("digraph {}", "no situation"),
        ("digraph { s -> x }", "“x” has no result"),
        ("digraph { s -> x; x [result=C] }", "column 29"),
        ("digraph { s -> A; t -> A }", "“s” or “t”"),
        ("digraph { s -> t -> s; t -> A }", "s → t → s"),
        ("digraph { s -> A; s [result=B] }", "“s”"),
        ("digraph { shannon_start=q; s -> A }", "“q”"),
    ] {
        let said = stated(Format::DotGame, text).unwrap_err().to_string();
        assert!(said.contains(cause), "{text}: {said}");
    }
}
