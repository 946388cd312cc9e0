//! A teacher's whole round: a set, the students' returns, and the table.

mod common;

use std::fs;

use common::{assert_refused, objects, printed, shannon};
use serde_json::{Value, json};
use tempfile::TempDir;

const FIXTURES: &str = "tests/fixtures/v2";

/// For arguments that may have blanks.
fn printed_by(arguments: &[&str], input: &str) -> String {
    let (code, out, error) = shannon(arguments, input);
    assert_eq!(code, 0, "{arguments:?}: {error}");
    out
}

fn written(folder: &TempDir, name: &str, text: &str) -> String {
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    path.to_str().unwrap().to_owned()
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
    let file = |name, text: &str| written(&folder, name, text);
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
    let rows: Vec<Vec<&str>> = (table.lines().take(6))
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
        &["Вера", "missing", "missing", "missing", "0/3"],
    ];
    assert_eq!(rows, expected, "{table}");
    assert!(table.contains("Not handed in: Вера.") && table.contains("honour"));

    let games = objects(&shannon(&["review", &chat, "--json"], "").1);
    let brief = |it: &Value| json!([it["player"], it["board"], it["used_hint"], it["used_undo"]]);
    assert_eq!(games.len(), 9);
    assert_eq!(games[1]["replies_checked"], true);
    assert_eq!(games[5].get("replies_checked"), Some(&Value::Null));
    assert_eq!(brief(&games[1]), json!(["=1+2", 2, false, true]));
    assert_eq!(brief(&games[3]), json!(["Bob", 1, true, false]));
    let game_code = games[1]["code"].as_str().unwrap();
    let replayed = common::answer(&format!("review {game_code}"), "");
    assert_eq!(replayed["winners"], games[1]["winners"]);

    let sheet = shannon(&["review", &chat, "--csv"], "").1;
    let mut reader = csv::Reader::from_reader(sheet.as_bytes());
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert!(sheet.starts_with('\u{feff}') && rows.len() == 9);
    assert_eq!(
        [&rows[0][1], &rows[1][7], &rows[6][1]],
        ["'=1+2", "lost", "Аня Ли"]
    );

    let pdf = folder.path().join("class.pdf");
    printed_by(
        &[
            "convert",
            &class,
            "--to",
            "pdf",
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
    assert!(file.starts_with("(\n    version: "));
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
        (
            "set bridge --task Take-c --students 2",
            1,
            "--named-tasks drop",
        ),
        ("convert bridge --to pdf --no-answers", 2, "--no-answers"),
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
        let own = boards
            .iter()
            .filter(|it| it["player"] == player && it["result"] != "not-tried");
        Vec::from_iter(own.map(|it| it["result"].as_str().unwrap())).join(" ")
    };
    assert_eq!(
        results("Bob"),
        "unfinished unfinished right wrong wrong wrong"
    );
    assert_eq!(results("Аня"), "won won held-draw right right right right");
    let tried = Vec::from_iter(boards.iter().filter(|it| it["result"] != "not-tried"));
    assert_eq!(
        [&tried[0]["used_hint"], &tried[1]["used_undo"]],
        [true, true]
    );
    assert_eq!(tried[0]["tries"], Value::Null);
}

/// For Ann and Bob, with no title. Gives the list and their two codes.
fn dealt(folder: &TempDir, seed: u32) -> (String, [String; 2]) {
    let names = written(folder, "names.txt", "Ann\nBob\n");
    let list = printed(
        &format!("set twenty-matches --names {names} --seed {seed}"),
        "",
    );
    let code = |line| list.lines().nth(line).unwrap()[5..].to_owned();
    (
        written(folder, &format!("week{seed}.txt"), &list),
        [0, 1].map(code),
    )
}

fn solved(set: &str) -> String {
    printed_by(&["homework", set], &winning_lines(set, 1))
}

/// Each row of JSON as its player and its result.
fn results(lines: &str) -> Vec<String> {
    let brief = |it: &Value| format!("{} {}", it["player"], it["result"]).replace('"', "");
    objects(lines).iter().map(brief).collect()
}

#[test]
fn weeks_stay_apart_and_only_the_teachers_sets_count() {
    let folder = tempfile::tempdir().unwrap();
    let ((week1, [ann1, bob1]), (week2, [_, bob2])) = (dealt(&folder, 1), dealt(&folder, 2));
    let chat = [&ann1, &bob1, &bob2].map(|it| solved(it)).concat();
    let lines = printed(&format!("review - {week1} {week2} --json"), &chat);
    assert_eq!(
        results(&lines),
        ["Ann won", "Bob won", "Bob won", "Ann not-handed-in"]
    );
    assert_ne!(objects(&lines)[1]["set_id"], objects(&lines)[2]["set_id"]);

    let pattern = written(&folder, "pattern.ron", &printed("set twenty-matches", ""));
    let (code, table, error) = shannon(&["review", "-", &pattern], &chat);
    assert!(
        code == 1 && error.contains("give the dealt list"),
        "{error}"
    );
    assert!(
        table.contains("not marked") && !table.contains("other board"),
        "{table}"
    );

    let own = printed("set first-link --code", "");
    let own_return = printed_by(
        &["homework", own.trim(), "--name", "Ann"],
        &"1\n2\n3\n".repeat(2),
    );
    let chat = [own, own_return, solved(&bob1)].concat();
    let lines = printed(&format!("review - {week1} --json"), &chat);
    assert_eq!(
        results(&lines),
        ["Bob won", "Ann not-handed-in", "Ann not-marked"]
    );
}

#[test]
fn the_csv_and_the_json_have_every_student_and_what_went_unchecked() {
    let folder = tempfile::tempdir().unwrap();
    let (week, [ann, _]) = dealt(&folder, 1);
    let skipped = printed_by(&["homework", &ann], "skip\n");
    let (_, lines, notes) = shannon(&["review", "-", &week, "--json"], &skipped);
    assert_eq!(results(&lines), ["Ann not-tried", "Bob not-handed-in"]);
    assert!(notes.contains("Not handed in: Bob"), "{notes}");
    for (originals, expected) in [(&[&*week][..], &["true", ""][..]), (&[], &["false"])] {
        let sheet = printed_by(&[&["review", "-", "--csv"], originals].concat(), &skipped);
        let mut reader = csv::Reader::from_reader(sheet.as_bytes());
        assert_eq!(&reader.headers().unwrap()[15], "board_checked");
        let checked = reader.records().map(|it| it.unwrap()[15].to_owned());
        assert_eq!(Vec::from_iter(checked), expected);
    }
}

#[test]
fn the_key_is_a_file_of_its_own_and_a_set_has_no_shipped_lesson() {
    let folder = tempfile::tempdir().unwrap();
    let path = written(&folder, "sheet.pdf", "");
    for (flag, is_key) in [("", false), (" --answers", true)] {
        printed(
            &format!("convert bridge --to pdf --title Quiz --output {path}{flag}"),
            "",
        );
        let pdf = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
        assert!(pdf.contains("/Count 1"));
        assert_eq!(pdf.contains("Answers: Quiz"), is_key);
    }
    assert!(!printed("set bridge gem", "").contains("lesson"));
}

#[test]
fn a_game_that_the_student_cannot_win_gets_a_question() {
    let lost = "(version: 2, human: A, game: Nim(heaps: [5], take: [1, 2, 3]))";
    assert_refused("set -", lost, 1, &["loses on board 1", "--unwinnable swap"]);
    assert!(printed("set - --unwinnable swap", lost).contains("human: B"));
    assert!(printed("set - --unwinnable keep", lost).contains("human: A"));
}

#[test]
fn a_terminal_shows_the_rules_and_takes_a_move_as_it_is_shown() {
    let folder = tempfile::tempdir().unwrap();
    let games = [
        "Nim(heaps: [4], take: [1, 3], last: Wins)",
        "Nim(heaps: [1, 2], last: Wins)",
        r#"Digraph(start: "S", arcs: {"S": ["T", "U"]}, results: {"T": A, "U": B})"#,
    ];
    let mut command = "set --code --unwinnable keep".to_owned();
    for (number, game) in games.iter().enumerate() {
        let level = format!("(version: 2, human: A, game: {game})");
        command += &format!(" {}", written(&folder, &format!("{number}.ron"), &level));
    }
    let set = printed(&command, "");
    let (_, _, talk) = shannon(&["homework", set.trim(), "--name", "Ann"], "-1\n2: −2\nT\n");
    for words in [
        "A move takes: 1, 3.",
        "the last move wins",
        "S → T, U",
        "T: A wins",
        "U: B wins",
    ] {
        assert!(talk.contains(words), "{words} in {talk}");
    }
    assert!(!talk.contains("is not") && talk.contains("\nwon"), "{talk}");
}

#[test]
fn a_code_that_a_chat_would_cut_says_to_send_a_file() {
    let task = "Think. ".repeat(500);
    let (_, _, notice) = shannon(&["set", "bridge", "--code", "--task", &task], "");
    assert!(notice.contains("send it as a file"), "{notice}");
}
