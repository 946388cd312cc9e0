//! A teacher's whole round: a set, the students' returns, and the table.

mod common;

use std::fs;

use common::{assert_refused, objects, printed, shannon};
use serde_json::{Value, json};

const FIXTURES: &str = "tests/fixtures/v2";

/// For arguments that may have blanks.
fn printed_by(arguments: &[&str], input: &str) -> String {
    let (code, out, error) = shannon(arguments, input);
    assert_eq!(code, 0, "{arguments:?}: {error}");
    out
}

/// Types what the solver advises, a move at a time, until no board has a winning move left.
fn winning_lines(set: &str, boards: usize) -> String {
    let mut typed = String::new();
    loop {
        let submission = printed_by(&["homework", set], &typed);
        let positions = objects(&printed_by(&["solve", submission.trim(), "--json"], ""));
        let mut advice = positions[..boards].iter().map(|it| &it["winning_moves"][0]);
        match advice.find(|it| !it.is_null()) {
            Some(Value::Array(take)) => typed += &format!("{}\n", take[1]),
            Some(edge) => typed += &format!("{edge}\n"),
            None => return typed,
        }
    }
}

#[test]
fn from_a_set_through_three_returns_to_the_table() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        path.to_str().unwrap().to_owned()
    };
    let puzzle = printed("puzzle --kind who-wins --grade 1 --seed 1", "");
    let puzzle = file("puzzle.ron", &puzzle);
    let names = file(
        "names.csv",
        "Имя;Фамилия\r\nАня;Ли\r\nBob\r\n\r\n=1+2\r\nВера\r\n",
    );
    let levels = ["set", "gem", "twenty-matches", &puzzle];
    let flags = ["--title", "Week 3", "--names", &names, "--seed", "1"];
    let class = printed_by(&[&levels[..], &flags].concat(), "");
    let sets: Vec<&str> = class
        .lines()
        .map(|it| it.split_once(": ").unwrap().1)
        .collect();
    assert_eq!(sets.len(), 4);

    let class_of = |set| objects(&printed_by(&["solve", set, "--json"], ""))[2]["class"].clone();
    let right = class_of(sets[0]);
    let wrong = if class_of(sets[1]) == "red" {
        "green"
    } else {
        "red"
    };
    let ann = format!("{}{}\n", winning_lines(sets[0], 2), right.as_str().unwrap());
    let bob = format!("nonsense\nhint\n{}{wrong}\n", winning_lines(sets[1], 2));
    let third = format!("skip\n1\nundo\n{}", "1\n".repeat(30));
    let site = ["--site", "https://example.org/"];
    let [ann, bob, third] = [(0, ann), (1, bob), (2, third)]
        .map(|(set, typed)| printed_by(&[&["homework", sets[set]], &site[..]].concat(), &typed));
    let chat = format!(
        "[10:02] Аня: готово! {ann}[10:05] Bob: {bob}> {bob}[10:06] Вера: {}\n[10:09] X: {third}",
        &ann[..ann.len() / 2],
    );
    let (chat, class) = (file("chat.txt", &chat), file("class.txt", &class));

    let (code, table, error) = shannon(&["review", &chat, &class], "");
    assert_eq!(code, 1);
    assert!(
        error.contains("line 4") && error.contains("cut short"),
        "{error}"
    );
    let rows: Vec<Vec<&str>> = (table.lines().take(5))
        .map(|row| {
            row.split("  ")
                .map(str::trim)
                .filter(|it| !it.is_empty())
                .collect()
        })
        .collect();
    let expected = [
        &["Week 3"][..],
        &["Student", "1", "2", "3", "Solved"],
        &["=1+2", "–", "lost (undo)", "–", "0/3"],
        &["Bob", "won (hint)", "won", "wrong", "2/3"],
        &["Аня Ли", "won", "won", "right", "3/3"],
    ];
    assert_eq!(rows, expected, "{table}");
    assert!(table.contains("Not handed in: Вера.") && table.contains("honour"));

    let games = objects(&shannon(&["review", &chat, "--json"], "").1);
    let brief = |it: &Value| json!([it["player"], it["board"], it["used_hint"], it["used_undo"]]);
    assert_eq!(games.len(), 7);
    assert_eq!(games[1]["replies_checked"], true);
    assert_eq!(games[3].get("replies_checked"), Some(&Value::Null));
    assert_eq!(brief(&games[0]), json!(["=1+2", 2, false, true]));
    assert_eq!(brief(&games[1]), json!(["Bob", 1, true, false]));
    let game_code = games[0]["code"].as_str().unwrap();
    let replayed = common::answer(&format!("review {game_code}"), "");
    assert_eq!(replayed["winners"], games[0]["winners"]);

    let sheet = shannon(&["review", &chat, "--csv"], "").1;
    let mut reader = csv::Reader::from_reader(sheet.as_bytes());
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert!(sheet.starts_with('\u{feff}') && rows.len() == 7);
    assert_eq!(
        [&rows[0][1], &rows[0][7], &rows[6][1]],
        ["'=1+2", "lost", "Аня Ли"]
    );

    let pdf = folder.path().join("class.pdf");
    printed_by(
        &[
            "convert",
            &class,
            "--to",
            "pdf",
            "--no-answers",
            "--output",
            pdf.to_str().unwrap(),
        ],
        "",
    );
    let pdf = fs::read(pdf).unwrap();
    assert!(pdf.starts_with(b"%PDF") && String::from_utf8_lossy(&pdf).contains("/Count 4"));
}

#[test]
fn a_set_keeps_its_tasks_as_a_file_a_code_and_a_link() {
    let file = printed("set bridge ring --title T --task Один --task Two", "");
    assert!(file.starts_with("(\n    version: 2,"));
    let link = printed("set - --site https://example.org/", &file);
    assert!(link.starts_with("https://example.org/#shannon2-"));
    let converted = |to| printed(&format!("convert {} --to {to}", link.trim()), "");
    assert_eq!(converted("ron"), file);
    let boards = objects(&converted("json"));
    assert_eq!(
        [&boards[0]["lesson"], &boards[1]["lesson"]],
        ["Один", "Two"]
    );
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let set = printed_by(&["set", "bridge", "--title", "\u{1b}[2J", "--code"], "");
    let submission = printed_by(
        &["homework", set.trim(), "--name", "\u{1b}[31m\u{202e}"],
        "3\n",
    );
    for flags in [&[][..], &["--csv"]] {
        let out = printed_by(&[&["review", "-"], flags].concat(), &submission);
        assert!(
            out.contains("[31m") && !out.contains(['\u{1b}', '\u{202e}']),
            "{out}"
        );
    }
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    let set = format!("{FIXTURES}/set.ron");
    for (command, exit, cause) in [
        ("set bridge --students 0", 1, "between 1 and 200"),
        ("set bridge ring gem --task a --task b", 2, "2 tasks for 3"),
        ("set tests/fixtures/v1/nim.ron", 1, "take the moves out"),
        ("set bridge --names absent.txt", 1, "no such file"),
        ("set bridge --site example", 2, "whole address"),
        ("homework bridge --name Ann", 1, "not a set"),
        (&format!("homework {set}"), 2, "--name"),
        (&format!("homework {set} --name \t"), 1, "a name has"),
        (&format!("review {set}"), 1, "no returned homework"),
    ] {
        assert_refused(command, "", exit, &[cause]);
    }
}

/// Codes like these are in people's chats.
#[test]
fn a_stored_set_and_its_returns_open_whole() {
    let path = |name: &str| format!("{FIXTURES}/{name}");
    let as_file = |name| printed_by(&["convert", &path(name), "--to", "ron"], "");
    assert_eq!(as_file("set-code.txt"), as_file("set.ron"));

    let (returns, set) = (path("returns.txt"), path("set.ron"));
    let boards = objects(&printed_by(&["review", &returns, &set, "--json"], ""));
    let results = |player: &str| {
        let own = boards.iter().filter(|it| it["player"] == player);
        Vec::from_iter(own.map(|it| it["result"].as_str().unwrap())).join(" ")
    };
    assert_eq!(
        results("Bob"),
        "unfinished unfinished right wrong wrong wrong"
    );
    assert_eq!(results("Аня"), "won won held-draw right right right right");
    assert_eq!(
        [&boards[0]["used_hint"], &boards[1]["used_undo"]],
        [true, true]
    );
}
