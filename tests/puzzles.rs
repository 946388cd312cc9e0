//! `shannon puzzle`, and the other commands on what it prints.

mod common;

use common::shannon;

fn printed(command: &str, input: &str) -> String {
    let (code, out, error) = shannon(&Vec::from_iter(command.split(' ')), input);
    assert_eq!(code, 0, "{command}: {error}");
    out
}

#[test]
fn a_puzzle_is_a_level_like_any_other() {
    for (kind, task, answer) in [
        ("only-move", "Find a move", " wins"),
        ("two-trees", "Paint the edges", "One way"),
        ("who-wins", "Who wins with best play:", " starts"),
        ("missing-edge", "Draw one more straight edge", "will do"),
        ("find-knot", "Ring the vertices", "make a knot"),
    ] {
        let puzzle = printed(&format!("puzzle --kind {kind} --grade 3 --seed 7"), "");
        for command in ["check -", "solve -", "explain -"] {
            printed(command, &puzzle);
        }
        for format in ["ron", "json", "code"] {
            let converted = printed(&format!("convert - --to {format}"), &puzzle);
            assert_eq!(printed("convert - --to ron", &converted), puzzle);
        }
        let json = printed("convert - --to json", &puzzle);
        assert!(json.contains(&format!(r#""puzzle":"{kind}""#)));
        let question = printed("convert - --to svg", &puzzle);
        let key = printed("convert - --to svg --answer", &puzzle);
        assert!(question.contains(task) && key.contains(task), "{kind}");
        assert!(key.matches(answer).count() > question.matches(answer).count());
        printed("convert - --to svg --answer --language ru", &puzzle);
    }
}

#[test]
fn a_date_fixes_the_daily() {
    let daily = |date: &str| printed(&format!("puzzle --daily {date}"), "");
    let boards = [1, 2, 3].map(|board| daily(&format!("2027-01-01 --board {board}")));
    assert!(boards[0] != boards[1] && boards[1] != boards[2]);
    assert_eq!(daily("2027-01-01"), boards[0]);
    printed("check -", &daily("2028-02-29"));
}

#[test]
fn check_reports_a_broken_promise_and_notes_several_answers() {
    let bridge = include_str!("fixtures/v2/puzzle.ron");
    let (code, _, error) = shannon(&["check", "-"], &bridge.replace("OnlyMove", "MissingEdge"));
    assert!(
        code == 1 && error.contains("without another edge"),
        "{error}"
    );
    let several = r#"(version: 2, puzzle: OnlyMove, game: Switching(
        edges: [("A", "c"), ("A", "d"), ("c", "d"), ("c", "B"), ("d", "B"), ("c", "c")],
        terminals: ("A", "B"),
    ))"#;
    let (code, _, error) = shannon(&["check", "-"], several);
    assert!(code == 0 && error.contains("5 moves win"), "{error}");
}

#[test]
fn a_bad_request_says_what_is_wrong() {
    for (command, cause) in [
        ("puzzle", "--kind"),
        ("puzzle --kind only", "only-move"),
        ("puzzle --kind who-wins --grade 6", "1..=5"),
        ("puzzle --daily 2027-02-03 --board 4", "1..=3"),
        ("puzzle --kind who-wins --board 2", "cannot be used with"),
        ("puzzle --daily 2027-02-30", "is not a date"),
        ("puzzle --daily 2027-02-03 --seed 1", "cannot be used with"),
        (
            "puzzle --daily 2027-02-03 --kind who-wins",
            "cannot be used with",
        ),
    ] {
        let (code, _, error) = shannon(&Vec::from_iter(command.split(' ')), "");
        assert!(code == 2 && error.contains(cause), "{command}: {error}");
    }
}

#[test]
fn a_ring_and_a_clear_edge_are_typed_in_homework_and_marked() {
    let board = r#"Switching(
        vertices: {"A": (0, 0), "c": (1, 1), "d": (1, -1), "e": (2, 0), "B": (4, 0)},
        edges: [("A", "c"), ("A", "d"), ("c", "d"), ("c", "e"), ("d", "e"), ("e", "B"), EDGE],
        terminals: ("A", "B"), first: Green,
    )"#;
    let result = |fields: &str, edge: &str, typed: &str| {
        let level = format!(
            "(version: 3, {fields}, game: {})",
            board.replace("EDGE", edge)
        );
        let set = printed("set - --code", &level);
        let handed_in = printed(&format!("homework {} --name Ann", set.trim()), typed);
        common::objects(&printed("review - --json", &handed_in))[0]["result"].clone()
    };
    let knot = |typed| result("puzzle: FindKnot", r#"("A", "e")"#, typed);
    assert_eq!(knot("x y\ne, d c A\n"), "right");
    assert_eq!(knot("A c d\n"), "wrong");
    // The edge from A to e would win, but crosses another. It is refused, and the next is marked.
    let edge = |fields, typed| result(fields, r#"("e", "B")"#, typed);
    assert_eq!(edge("puzzle: MissingEdge", "A e\ne B\n"), "right");
    assert_eq!(
        edge("puzzle: MissingEdge, no_crossing: true", "A e\ne B\n"),
        "wrong"
    );
}
