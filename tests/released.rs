//! What releases promise: stored files and codes open whole, the JSON fields mean what
//! docs/command-line.md says, and the library keeps its signatures.

mod common;

use common::{objects, printed, run};
use serde_json::{Value, json};
use shannon::{EdgeId, Error, Position, Side, Solution};

const FOLDER: &str = "tests/fixtures/v1";

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()
}

/// The exit code and the JSON. `@` stands for the folder of fixtures.
fn answer(command: &str) -> (i32, Value) {
    let command = command.replace('@', &format!("{FOLDER}/")) + " --json";
    let (code, out, _) = run(&command, "");
    (code, serde_json::from_str(&out).unwrap())
}

fn assert_has(object: &Value, fields: Value) {
    for (name, value) in fields.as_object().unwrap() {
        assert_eq!(object.get(name), Some(value), "{name} in {object}");
    }
}

/// These follow from the rules alone, whatever the solver and the opponents do.
#[test]
fn the_json_fields_give_the_facts_of_a_game() {
    let has = |command, fields| assert_has(&answer(command).1, fields);
    has(
        "solve @switching.ron",
        json!({"to_move": "red", "winner": "red", "class": "first", "winning_moves": [2]}),
    );
    has(
        "solve bridge --first green",
        json!({"to_move": "green", "winner": "green"}),
    );
    has(
        "solve @nim.ron",
        json!({"winner": "a", "winning_moves": [[1, 2], [2, 2]]}),
    );
    has(
        "solve @digraph.ron",
        json!({"winning_moves": ["H3"], "drawing_moves": []}),
    );
    has("move @switching.ron --ai perfect", json!({"move": 2}));
    has("move @digraph.ron --ai perfect", json!({"move": "H3"}));
    has(
        "duel bridge --red perfect --green random --games 5",
        json!({"red": 5, "green": 0}),
    );
    has(
        "review @nim.ron",
        json!({"winners": ["b", "b", "a"], "mistakes": [2]}),
    );
    has(
        "review @digraph.ron",
        json!({"winners": ["draw", "b"], "player": null}),
    );
    has(
        "review @saved-game.ron",
        json!({"side": "green", "opponent": "machine", "used_hint": true, "used_undo": false}),
    );
    has(
        "strategy twenty-matches --a perfect",
        json!({"verdict": "winning"}),
    );
    has(
        "strategy twenty-matches --b copy",
        json!({"verdict": "losing"}),
    );
    has(
        "strategy twenty-matches --a complement --b take-one",
        json!({"moves": ([[1, 3], [1, 1]].repeat(5)), "winner": "a"}),
    );
}

#[test]
fn a_proof_and_a_refutation_hold() {
    // Red must take edge 2, after which 4 and 5 each lead to B.
    let proof = &answer("solve @switching.ron").1["proof"];
    assert_eq!(proof["opening"], 2);
    assert!([json!([[4], [5]]), json!([[5], [4]])].contains(&proof["sets"]));

    let refutation = answer("strategy twenty-matches --b copy").1["refutation"].take();
    let takes: Vec<[u32; 2]> = serde_json::from_value(refutation).unwrap();
    assert_eq!(takes.iter().map(|[_, count]| count).sum::<u32>(), 20);
    assert_eq!(takes.len() % 2, 0, "B takes the last match");
}

#[test]
fn check_names_the_level_and_its_faults() {
    for (game, exit, faults) in [("switching", 0, 0), ("saved-game", 1, 1)] {
        let (code, line) = answer(&format!("check @{game}.ron"));
        assert_has(
            &line,
            json!({"level": format!("{FOLDER}/{game}.ron"), "ok": exit == 0}),
        );
        assert_eq!(
            (code, line["faults"].as_array().unwrap().len()),
            (exit, faults)
        );
    }
}

/// Stars are stored under these ids, and links name them.
#[test]
fn every_released_id_still_names_a_level() {
    let listing = objects(&printed("levels --json", ""));
    for id in fixture("level-ids.txt").lines() {
        let entry = listing.iter().find(|it| it["id"] == id).expect(id);
        for field in ["number", "title", "lesson", "game"] {
            assert!(entry[field].is_string(), "{field} in {entry}");
        }
    }
}

#[test]
fn a_stored_level_file_opens_whole() {
    let level = |game| -> Value {
        let line = printed(&format!("convert {FOLDER}/{game}.ron --to json"), "");
        serde_json::from_str(&line).unwrap()
    };
    let board = json!({
        "title": "Два моста", "game": "switching", "terminals": ["A", "B"], "first": "green",
        "edges": [["A", "c"], ["A", "c"], ["c", "c"], ["c", "B"], ["c", "B"], ["A", "B"]],
        "red": [3], "green": [6], "moves": [1], "redo": [2, 4],
    });
    assert_has(&level("saved-game"), board);
    let record = json!({"level": "two-bridges", "started": 1_700_000_000, "to_last_edge": true});
    assert_has(&level("saved-game")["record"], record);
    let terms = json!({"human": "red", "opponent": "perfect", "aids": ["Paths"]});
    assert_has(&level("switching"), terms);
    assert_eq!(level("switching")["vertices"]["d"], json!([1.0, -0.75]));
    let nim =
        json!({"heaps": [20, 4], "take": [1, 2, 3], "last": "wins", "moves": [[1, 3], [2, 1]]});
    assert_has(&level("nim"), nim);
    let digraph = json!({
        "start": "H0", "arcs": {"H0": ["H1", "H2"], "H1": ["H3"]},
        "results": {"H2": "draw", "H3": "b"}, "moves": ["H1"],
    });
    assert_has(&level("digraph"), digraph);
}

#[test]
fn the_library_keeps_its_signatures() {
    fn is_a_value<T: Clone + std::fmt::Debug + PartialEq + Send + Sync>() {}
    fn is_an_error<T: std::error::Error + 'static>() {}
    is_a_value::<(Position, Solution, Error, Side, EdgeId)>();
    is_an_error::<Error>();
    let _: fn() -> std::process::ExitCode = shannon::run;

    let edge = |number: u32| -> EdgeId { EdgeId::from_number(number).unwrap() };
    let mut position = Position::from_ron(&fixture("switching.ron")).unwrap();
    assert_eq!((position.to_move(), position.result()), (Side::Red, None));
    assert_eq!(position.moves(), [2, 4, 5].map(edge));
    let solution: Solution = position.solve();
    assert_eq!(solution.winner, Side::Red);
    assert_eq!(solution.winning_moves, [edge(2)]);
    assert_eq!(solution.opening.map(EdgeId::number), Some(2));
    assert_eq!(solution.sets.map(|set: Vec<EdgeId>| set.len()), [1, 1]);

    let refusal: Error = position.play(edge(3)).unwrap_err();
    assert!(refusal.to_string().contains("edge 3"), "{refusal}");
    for number in [2, 4, 5] {
        position.play(edge(number)).unwrap();
    }
    assert_eq!(position.result(), Some(Side::Red));
    assert_eq!(Side::Red.other(), Side::Green);
    assert_eq!(EdgeId::from_number(0), None);
    assert!(Position::from_ron(&fixture("nim.ron")).is_err());
}
