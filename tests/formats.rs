//! `check` and `convert`, and the handling of files that all commands share.

mod common;

use std::fs;
use std::process::{Command, Stdio};

use common::{assert_refused, objects, printed, shannon};
use serde_json::{Value, json};

const BRIDGE: &str = "tests/fixtures/v1/switching.ron";

fn as_json(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&printed(&format!("convert --to json {arguments}"), input)).unwrap()
}

#[test]
fn a_bad_file_is_shown_and_does_not_stop_the_rest() {
    let bad = format!(
        "(version: 1, /*{}\u{1b}[2J*/ titel: 3)",
        "x".repeat(100_000)
    );
    let (code, out, error) = shannon(&["check", "missing.ron", "-", BRIDGE], &bad);
    assert_eq!((code, out), (1, format!("{BRIDGE}: ok\n")));
    assert!(error.contains("missing.ron: there is no such file"));
    assert!(error.contains("line 1, column 100023") && error.contains("did you mean “title”"));
    assert!(error.contains("^^^^^") && error.len() < 1000 && !error.contains('\u{1b}'));
}

#[test]
fn check_names_the_irregular_vertex() {
    let (code, _, error) = shannon(&["check", "-"], "A c\nc B\nA B\nB tail\n");
    assert_eq!(code, 1);
    assert!(error.contains("“tail” has fewer than two edges"));
}

#[test]
fn bad_usage_exits_with_2() {
    for flags in ["png", "ron --answer", "ron --terminals A"] {
        assert_refused(&format!("convert {BRIDGE} --to {flags}"), "", 2, &[]);
    }
}

#[test]
fn options_override_the_file() {
    let flags = r#"- --terminals x,"y,z" --first green --simple"#;
    let level = as_json(flags, "x;\"y,z\"\n\"y,z\";x\n");
    assert_eq!(level["edges"], json!([["x", "y,z"]]));
    assert_eq!(level["terminals"], json!(["x", "y,z"]));
    assert_eq!(level["first"], "green");
    for (header, count) in [("yes", 2), ("no", 3)] {
        let level = as_json(&format!("- --header {header}"), "x,y\nA,c\nc,B\n");
        assert_eq!(level["edges"].as_array().unwrap().len(), count);
    }
}

#[test]
fn a_shipped_level_is_found_by_id_or_number() {
    let entry = &objects(&printed("levels --json", ""))[0];
    let [id, number] = ["id", "number"].map(|field| entry[field].as_str().unwrap());
    assert_eq!(as_json(id, "")["title"], entry["title"]);
    assert_eq!(as_json(number, ""), as_json(id, ""));
    let (code, _, error) = shannon(&["check", &format!("{id}x")], "");
    assert!(code == 1 && error.contains(&format!("did you mean “{id}”")));
}

#[test]
fn a_share_code_is_a_level() {
    let code = printed(&format!("convert {BRIDGE} --to code"), "");
    let (shared, original) = (as_json(&code, ""), as_json(BRIDGE, ""));
    for field in [
        "vertices",
        "edges",
        "terminals",
        "first",
        "moves",
        "human",
        "lesson",
    ] {
        assert_eq!(shared[field], original[field]);
    }
}

#[test]
fn a_worksheet_keeps_text_as_text_and_hides_the_answer_unless_asked() {
    let level = fs::read_to_string(BRIDGE).unwrap().replace("[3, 1]", "[]");
    let level = level
        .replace("The bridge", "<script>&\\u{0}")
        .replace("\"c\"", "\"</text>\"");
    let words = |flags: &[&str]| {
        let (_, svg, _) = shannon(&[&["convert", "-", "--to", "svg"], flags].concat(), &level);
        let document = roxmltree::Document::parse(&svg).unwrap();
        let texts = document.descendants().filter(|it| it.has_tag_name("text"));
        texts
            .filter_map(|it| it.text())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let plain = words(&[]);
    assert!(plain.contains("<script>&") && plain.contains("</text>"));
    assert!(plain.contains("1 2 3 4 5") && !plain.contains("Red wins"));
    assert!(words(&["--answer"]).contains("Red wins. The winning moves: 1, 2, 3, 4, 5."));
    assert!(words(&["--answer", "--language", "ru"]).contains("выигрывает Красный"));
}

#[test]
fn the_other_games_make_worksheets_too() {
    for (game, answer) in [("nim", "Heap 1: 17"), ("digraph", "The winning move: H3.")] {
        let file = format!("tests/fixtures/v1/{game}.ron");
        let svg = printed(&format!("convert {file} --to svg --answer"), "");
        assert!(
            roxmltree::Document::parse(&svg).is_ok() && svg.contains(answer),
            "{svg}"
        );
    }
}

#[test]
fn a_file_past_the_limit_is_refused_by_name() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((64 << 20) + 1).unwrap();
    let (code, _, error) = shannon(&["check", file.path().to_str().unwrap()], "");
    assert!(code == 1 && error.contains("64 MiB"), "{error}");
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_shannon"));
    command.args(["convert", BRIDGE, "--to", "ron"]);
    let run = command
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert!(run.status.success() && run.stderr.is_empty());
}

#[test]
fn a_whole_link_is_taken_wherever_a_code_is() {
    let code = printed("convert bridge --to code", "");
    for site in [
        "https://example.org/shannon/",
        "http://127.0.0.1:8000/shannon-1.0/index.html?class=7b",
    ] {
        for fragment in [code.trim(), "bridge", "1.2"] {
            let link = format!("{site}#{fragment}");
            for board in [as_json(&link, ""), as_json("-", &format!("{link}\r\n"))] {
                assert_eq!(board["edges"], as_json("bridge", "")["edges"], "{link}");
            }
        }
    }
}

#[test]
fn a_backup_is_refused_as_what_it_is() {
    let (code, _, error) = shannon(&["check", "tests/fixtures/v1/backup.json"], "");
    assert!(code != 0 && error.contains("backup of a player"), "{error}");
}
