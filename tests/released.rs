//! What version 1 promised: the commands' JSON, the shipped boards, share codes and the library.
//! The fixtures were printed by that release. Add to them, but change nothing in them.

mod common;

use common::shannon;
use serde_json::{Value, json};
use shannon::{EdgeId, Error, Position, Side, Solution};

const FOLDER: &str = "tests/fixtures/v1";
const GAMES: [&str; 4] = ["switching", "saved-game", "nim", "digraph"];

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()
}

fn printed(arguments: &[&str]) -> String {
    let (code, out, error) = shannon(arguments, "");
    assert_eq!(code, 0, "{arguments:?}: {error}");
    out
}

fn parsed(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

/// Whether every released field has its value still. An object may gain fields.
fn keeps(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => released
            .iter()
            .all(|(name, value)| now.get(name).is_some_and(|it| keeps(it, value))),
        _ => now == released,
    }
}

/// The fixture is a transcript: `$ ARGUMENTS`, the exit code, and a line of JSON.
#[test]
fn every_command_prints_the_json_that_it_did() {
    let transcript = fixture("commands.txt");
    let lines: Vec<&str> = transcript.lines().collect();
    let (runs, rest) = lines.as_chunks();
    assert!(!runs.is_empty() && rest.is_empty());
    for [command, exit, released] in runs {
        let command = command.replace('@', &format!("{FOLDER}/"));
        let arguments: Vec<&str> = command.split(' ').skip(1).collect();
        let (code, out, error) = shannon(&arguments, "");
        assert_eq!(format!("exit {code}"), *exit, "{command}: {error}");
        assert!(
            keeps(&parsed(&out), &parsed(released)),
            "{command}\nnow: {out}was: {released}"
        );
    }
}

/// A checksum of the game itself. Its drawing and its words are free to improve.
fn board_checksum(id: &str) -> String {
    let level = parsed(&printed(&["convert", id, "--to", "json"]));
    let fields = "edges terminals first red green heaps take last start arcs results";
    let game: Value = fields.split(' ').map(|it| level[it].clone()).collect();
    format!("{:08x}", crc32fast::hash(game.to_string().as_bytes()))
}

#[test]
fn the_shipped_levels_keep_their_ids_numbers_and_boards() {
    let listing: Vec<Value> = printed(&["levels", "--json"]).lines().map(parsed).collect();
    let released = fixture("shipped-levels.txt");
    assert_eq!(released.lines().count(), 63);
    for line in released.lines() {
        let id = line.split('"').nth(1).unwrap();
        let entry = listing.iter().find(|it| it["id"] == id).expect(id);
        let fields = ["id", "number", "chapter", "game", "human", "opponent"];
        let mut row = fields.map(|field| entry[field].clone()).to_vec();
        row.push(json!(board_checksum(id)));
        assert_eq!(Value::from(row), parsed(line));
        assert!(entry["title"].is_string() && entry["lesson"].is_string());
        assert_eq!(
            entry["difficulty"].is_number(),
            entry["game"] == "switching"
        );
    }
}

#[test]
fn share_codes_are_written_and_read_as_they_were() {
    let codes = fixture("share-codes.txt");
    assert_eq!(codes.lines().count(), GAMES.len());
    for (game, code) in GAMES.into_iter().zip(codes.lines()) {
        let file = format!("{FOLDER}/{game}.ron");
        assert_eq!(printed(&["convert", &file, "--to", "code"]).trim(), code);
        let shared = parsed(&printed(&["convert", code, "--to", "json"]));
        let mut carried = parsed(&printed(&["convert", &file, "--to", "json"]));
        for left_behind in ["lesson", "aids", "record", "redo"] {
            carried.as_object_mut().unwrap().remove(left_behind);
        }
        assert!(keeps(&shared, &carried), "{shared}\n{carried}");
    }
}

#[test]
fn level_files_are_written_as_they_were() {
    for game in GAMES {
        let file = format!("{game}.ron");
        let written = printed(&["convert", &format!("{FOLDER}/{file}"), "--to", "ron"]);
        assert_eq!(written, fixture(&file).replace('\r', ""));
    }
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
