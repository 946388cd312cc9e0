//! `shannon solve`, `move` and `duel`, run as a user runs them.

mod common;

use common::{answer, assert_refused, printed, run};
use serde_json::{Value, json};

const NIM: &str = "(version: 1, game: Nim(heaps: [20], take: [1, 2, 3], last: Loses))";

/// The bridge: A and B, each joined to both ends of edge 3.
fn bridge(more: &str) -> String {
    let edges = r#"[("A", "c"), ("A", "d"), ("c", "d"), ("c", "B"), ("d", "B")]"#;
    format!(r#"(version: 1, game: Switching(edges: {edges}, terminals: ("A", "B"), {more}))"#)
}

#[test]
fn solve_gives_the_winner_the_moves_and_a_proof() {
    let solved = answer("solve -", &bridge(""));
    assert_eq!(
        [&solved["to_move"], &solved["winner"], &solved["class"]],
        ["red", "red", "first"]
    );
    assert_eq!(solved["winning_moves"], json!([1, 2, 3, 4, 5]));
    assert!(solved["proof"]["opening"].is_u64());
    assert_eq!(
        answer("solve - --first green", &bridge(""))["winner"],
        "green"
    );
    assert_eq!(
        answer("solve -", &bridge("moves: [3, 1]"))["winning_moves"],
        json!([2])
    );
}

#[test]
fn a_decided_game_has_no_moves() {
    for (moves, winner, words) in [
        ("1, 2, 4", "red", "Red has won"),
        ("3, 1, 4, 2", "green", "Green has won"),
    ] {
        let level = bridge(&format!("moves: [{moves}]"));
        let solved = answer("solve -", &level);
        assert_eq!([&solved["winner"], &solved["class"]], [winner; 2]);
        assert_eq!(solved["winning_moves"], json!([]));
        assert_eq!(solved["proof"], json!({"opening": null, "sets": [[], []]}));
        assert!(printed("solve -", &level).starts_with(words));
        assert_eq!(answer("move - --ai random", &level), json!({"move": null}));
    }
}

#[test]
fn solve_says_why_in_words() {
    let red = printed("solve -", &bridge("moves: [3]"));
    assert!(
        red.contains("Red wins, whoever moves first.\nWinning moves: none\n"),
        "{red}"
    );
    assert!(red.contains("are a pair"), "{red}");
    let green = printed("solve -", &bridge("green: [1]"));
    assert!(green.contains("in series"), "{green}");
}

#[test]
fn a_bad_file_does_not_stop_the_rest() {
    for command in ["solve", "move --ai machine"] {
        let (code, out, errors) = run(&format!("{command} --json absent.ron -"), &bridge(""));
        assert_eq!((code, out.lines().count()), (1, 1));
        assert!(errors.contains("absent.ron"), "{errors}");
    }
}

#[test]
fn every_thinking_opponent_finds_the_only_move() {
    for name in ["paths", "machine", "mcts", "perfect"] {
        let choice = answer(&format!("move - --ai {name}"), &bridge("moves: [3, 1]"));
        assert_eq!(choice, json!({"move": 2}), "{name}");
    }
}

#[test]
fn a_seed_fixes_the_move_and_seeds_differ() {
    let moves =
        || (0..6).map(|seed| answer(&format!("move - --ai random --seed {seed}"), &bridge("")));
    let first: Vec<Value> = moves().collect();
    assert_eq!(first, moves().collect::<Vec<_>>());
    assert!(first.iter().any(|it| *it != first[0]));
}

#[test]
fn a_duel_counts_the_games() {
    let duel = "duel - --red perfect --green perfect --games 7";
    assert_eq!(answer(duel, &bridge("")), json!({"red": 7, "green": 0}));
    assert_eq!(
        answer(duel, &bridge("first: Green")),
        json!({"red": 0, "green": 7})
    );
    let mixed = answer(
        "duel - --red random --green random --games 40 --seed 3",
        &bridge(""),
    );
    let [red, green] = ["red", "green"].map(|side| mixed[side].as_u64().unwrap());
    assert!(red > 0 && green > 0 && red + green == 40, "{mixed}");
}

#[test]
fn nim_is_played_too() {
    assert_eq!(printed("move - --ai perfect", NIM), "take 3\n");
    assert_eq!(answer("move - --ai perfect", NIM), json!({"move": [1, 3]}));
    let duel = answer("duel - --red complement --green perfect --games 3", NIM);
    assert_eq!(duel, json!({"red": 3, "green": 0}));
}

#[test]
fn an_unfit_opponent_is_refused_by_name() {
    assert_refused("move - --ai prefect", "", 2, &["perfect"]);
    let duel = "duel - --red machine --green random";
    assert_refused(duel, NIM, 1, &["`machine` does not play nim"]);
}
