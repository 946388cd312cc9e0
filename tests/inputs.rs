//! Small files that are easily misread, each through the command line.

mod common;

use common::shannon;
use serde_json::Value;

const LETTERED_BRIDGE: &str = "A-c A-d c-d c-B d-B";
const NUMBERED_BRIDGE: &str = "1-2 1-3 2-3 2-4 3-4";

fn run(command: &[&str], file: &str, flags: &[&str]) -> (i32, String, String) {
    let path = format!("tests/fixtures/inputs/{file}");
    shannon(&[command, &[&path], flags].concat(), "")
}

/// Its edges as `A-c c-B`, and the notices.
fn edges(file: &str, flags: &[&str]) -> (String, String) {
    let (code, out, error) = run(&["convert", "--to", "json"], file, flags);
    assert_eq!(code, 0, "{file}: {error}");
    let level: Value = serde_json::from_str(&out).unwrap();
    let pairs: Vec<[String; 2]> = serde_json::from_value(level["edges"].clone()).unwrap();
    let spelt: Vec<String> = pairs.iter().map(|ends| ends.join("-")).collect();
    (spelt.join(" "), error)
}

#[test]
fn the_bridge_is_the_bridge_however_it_is_written() {
    for file in [
        "arrows.txt",
        "code-in-chat.txt",
        "networkx-two-attributes.txt",
        "pandas-header-letters.csv",
        "semicolon-in-third-column.csv",
    ] {
        assert_eq!(edges(file, &[]).0, LETTERED_BRIDGE, "{file}");
    }
    for file in [
        "dash-weight.txt",
        "incidence.txt",
        "matrix-floats.csv",
        "neighbours-colon.txt",
        "parentheses.txt",
        "r-write-table.txt",
    ] {
        assert_eq!(
            edges(file, &["--terminals", "1,4"]).0,
            NUMBERED_BRIDGE,
            "{file}"
        );
    }
}

#[test]
fn other_boards_come_with_their_notices() {
    for (file, terminals, expected, notice) in [
        (
            "hash-names.csv",
            "A,B",
            "A-#1 A-d #1-d #1-B d-B",
            "not comments",
        ),
        ("pandas-header-letters.csv", "A,B", LETTERED_BRIDGE, "“0,1”"),
        (
            "neighbours-regular.txt",
            "1,4",
            "1-2 1-3 1-4 2-3 2-4 3-4",
            "neighbours",
        ),
        (
            "nfd.csv",
            "A,Zu\u{308}rich",
            "A-Zürich Zürich-B Zürich-B",
            "`--simple`",
        ),
        (
            "case.csv",
            "A,B",
            "A-Mill mill-B Mill-B",
            "“Mill” and “mill”",
        ),
        ("invisible-edge.dot", "A,B", "A-c c-B A-B", "style=invis"),
    ] {
        let (found, notices) = edges(file, &["--terminals", terminals]);
        assert_eq!(found, expected, "{file}");
        assert!(notices.contains(notice), "{file}: {notices}");
    }
    assert_eq!(edges("node-link.json", &[]).0, "A-B");
    assert_eq!(
        edges("long-padding.s6", &["--terminals", "0,3"]).0,
        "0-1 0-2 1-2 1-3 2-3"
    );
}

#[test]
fn a_refusal_names_the_cause_or_the_flag_that_settles_it() {
    for (file, cause) in [
        ("counts-isolated.txt", "`--header yes`"),
        ("start-end-are-years.csv", "`--columns city1,city2`"),
        ("letter-pairs.txt", "put a comma or a space"),
        ("nauty-listg-e.txt", "listg -e cannot be read"),
        ("yed.tgf", "TGF cannot be read"),
        ("digraph6.d6", "digraph6 cannot be read"),
    ] {
        let (code, out, error) = run(&["solve"], file, &[]);
        assert!(
            code == 1 && out.is_empty() && error.contains(cause),
            "{file}: {error}"
        );
    }
    let counted = edges(
        "counts-isolated.txt",
        &["--header", "yes", "--terminals", "1,4"],
    );
    assert_eq!(counted.0, "1-2 2-4 2-5 1-4");
    for columns in ["city1,city2", "1,2"] {
        assert_eq!(
            edges("start-end-are-years.csv", &["--columns", columns]).0,
            LETTERED_BRIDGE
        );
    }
}

/// With Red to move.
fn winner(file: &str, flags: &[&str]) -> String {
    let (code, out, error) = run(&["solve", "--json"], file, flags);
    assert_eq!(code, 0, "{file}: {error}");
    let solution: Value = serde_json::from_str(&out).unwrap();
    solution["winner"].as_str().unwrap().to_owned()
}

#[test]
fn stops_and_second_headers_do_not_change_the_winner() {
    for (file, terminals) in [
        ("full-stop.txt", "A,B"),
        ("full-stop-neighbours.txt", "A,B"),
        ("r-node-names.csv", "Node 1,Node 2"),
        ("pandas-u-v.csv", "u,v"),
    ] {
        assert_eq!(winner(file, &["--terminals", terminals]), "red", "{file}");
    }
}

#[test]
fn a_doubt_that_decides_the_winner_is_asked_and_either_flag_answers_it() {
    for (file, doubt, [if_yes, if_no]) in [
        ("several-targets.csv", "lists", ["red", "green"]),
        ("matrix-minus-one.csv", "missing", ["green", "red"]),
        ("coloured.dot", "colours", ["green", "red"]),
        ("both-ways.csv", "two-way", ["green", "red"]),
    ] {
        let (code, out, error) = run(&["solve"], file, &[]);
        let flags = format!("`--yes {doubt}` or `--no {doubt}`");
        assert!(
            code == 1 && out.is_empty() && error.contains(&flags),
            "{error}"
        );
        assert_eq!(winner(file, &["--yes", doubt]), if_yes, "{file}");
        assert_eq!(winner(file, &["--no", doubt]), if_no, "{file}");
        assert_eq!(run(&["solve"], file, &["--yes", doubt, "--no", doubt]).0, 2);
    }
}

#[test]
fn the_totals_of_a_matrix_are_no_vertex() {
    for format in ["matrix", "edge-counts"] {
        assert_eq!(winner("matrix-totals.csv", &["--format", format]), "green");
    }
    assert_eq!(winner("matrix-totals.csv", &[]), "green");
}

#[test]
fn a_class_list_gives_its_names_and_nothing_else() {
    let students = |file, flags: &[&str]| {
        let (code, out, error) = run(&["set", "bridge", "--seed", "1", "--names"], file, flags);
        assert_eq!(code, 0, "{error}");
        Vec::from_iter(
            out.lines()
                .map(|it| it.split_once(": ").unwrap().0.to_owned()),
        )
    };
    assert_eq!(students("class-columns.csv", &[]), ["Ann", "Bob"]);
    let (code, _, error) = run(&["set", "bridge", "--names"], "class-no-header.csv", &[]);
    assert!(code == 1 && error.contains("`--name-columns 1`"), "{error}");
    assert_eq!(
        students("class-no-header.csv", &["--name-columns", "1"]),
        ["Ann", "Bob"]
    );
}

#[test]
fn a_stated_format_overrules_the_content() {
    let flags = ["--format", "CSV", "--terminals", "1,4", "--no", "two-way"];
    assert_eq!(edges("neighbours-regular.txt", &flags).0, "1-2 2-1 3-1 4-1");
    assert_eq!(run(&["check"], "arrows.txt", &["--format", "dot"]).0, 1);
    assert_eq!(run(&["check"], "arrows.txt", &["--format", "png"]).0, 2);
    assert_eq!(
        run(
            &["check"],
            "arrows.txt",
            &["--format", "dot", "--columns", "1,2"]
        )
        .0,
        2
    );
}

#[test]
fn every_board_of_a_file_is_answered_and_a_bad_one_keeps_its_number() {
    let (code, out, _) = run(&["solve", "--json"], "numbered-codes.txt", &[]);
    assert_eq!((code, out.lines().count()), (0, 2));
    let (code, out, error) = run(&["solve"], "one-vertex-first.g6", &["--terminals", "0,1"]);
    assert!(code == 1 && error.contains("#1: line 1"), "{error}");
    assert!(out.contains("#2") && out.contains("#3"), "{out}");
}

#[test]
fn dot_keeps_titles_names_and_play() {
    let (_, level, _) = run(&["convert", "--to", "ron"], "html-title.dot", &[]);
    assert!(level.contains("title: \"K3 in Köln\""), "{level}");
    let (_, dot, _) = run(&["convert", "--to", "dot"], "percent-name.csv", &[]);
    assert!(dot.contains("\"%x\" [label=\"%x\"]"), "{dot}");
    assert_eq!(edges("ours-after-graphviz.dot", &[]).0, "A-c c-B A-B");
    let (_, solution, _) = run(&["solve", "--json"], "ours-after-graphviz.dot", &[]);
    assert!(solution.contains("\"winner\":\"red\""), "{solution}");
}

#[cfg(unix)]
#[test]
fn the_suggested_terminals_can_be_pasted_into_a_shell() {
    let folder = tempfile::tempdir().unwrap();
    let awkward = folder.path().join("awkward.csv");
    std::fs::write(&awkward, "from;to\nit's $HOME;x\nx;\"say \"\"hi\"\"\"\n").unwrap();
    for file in [
        awkward.to_str().unwrap(),
        "tests/fixtures/inputs/comma-names.csv",
    ] {
        let (_, _, error) = shannon(&["solve", file], "");
        let script = format!("\"$0\" solve \"$1\" {}", error.split('`').nth(1).unwrap());
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_shannon"), file]);
        assert!(shell.output().unwrap().status.success(), "{script}");
    }
}

#[test]
fn a_stated_encoding_replaces_the_guess() {
    let flags = ["--encoding", "windows-1251", "--terminals", "А,Д"];
    let (read, notices) = edges("letters-1251.csv", &flags);
    assert_eq!(read, "А-Б А-Г Б-Г Б-Д Г-Д");
    assert_eq!(notices, "");
}
