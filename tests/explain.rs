//! `shannon explain`, run as a user runs it.

mod common;

use common::{answer, objects, printed, run};
use serde_json::{Value, json};

/// Each edge is two letters.
fn level(edges: &str, more: &str) -> String {
    let ends = |edge: &str| format!("({:?}, {:?})", &edge[..1], &edge[1..]);
    let edges = Vec::from_iter(edges.split(' ').map(ends)).join(", ");
    let game = format!(r#"Switching(edges: [{edges}], terminals: ("A", "B"), {more})"#);
    common::level(&game)
}

fn explained(edges: &str, more: &str) -> Value {
    answer("explain -", &level(edges, more))
}

#[test]
fn json_has_the_opening_and_only_the_steps_that_are_needed() {
    let steps = json!([{"pair": [1, 2]}, {"pair": [3, 4]}]);
    assert_eq!(
        explained("Ac Ac cB AB Bd Bd", "first: Green"),
        json!({"winner": "red", "opening": null, "steps": steps, "complete": true, "ties": [[[1], [2]], [[3], [4]]]})
    );
    assert_eq!(
        explained("Ac cB cd dc", ""),
        json!({"winner": "green", "opening": null, "steps": [{"series": [1, 2]}], "complete": true, "ties": [[[1], [2]]]})
    );
    assert_eq!(
        explained("Ac AB cB", ""),
        json!({"winner": "red", "opening": 2, "steps": [], "complete": true, "ties": []})
    );
    assert_eq!(
        explained("Ac AB cB", "moves: [2]"),
        json!({"winner": "red", "opening": null, "steps": [], "complete": true, "ties": []})
    );
}

#[test]
fn round_a_knot_the_steps_go_as_far_as_they_can() {
    let steps = json!([{"pair": [7, 8]}, {"series": [9, 10]}]);
    let reason = explained("AB Ac Ad Bc Bd cd de de ef fA", "first: Green");
    assert_eq!(
        (&reason["steps"], &reason["complete"]),
        (&steps, &json!(false))
    );
    let ties: Vec<[Vec<u32>; 2]> = serde_json::from_value(reason["ties"].clone()).unwrap();
    let mut knot = ties.concat().concat();
    knot.sort_unstable();
    assert_eq!((ties.len(), knot), (1, vec![1, 2, 3, 4, 5, 6]));
}

#[test]
fn every_shipped_level_is_explained_and_the_chapter_on_pairs_needs_no_trees() {
    for level in objects(&printed("levels --json", "")) {
        let id = level["id"].as_str().unwrap();
        let [explained, solved] = ["explain", "solve"].map(|it| answer(&format!("{it} {id}"), ""));
        assert_eq!(explained["winner"], solved["winner"]);
        let words = printed(&format!("explain {id}"), "");
        if level["chapter"] == 2 {
            assert!(
                words.contains("Edges") && !words.contains("tree"),
                "{words}"
            );
        }
    }
}

#[test]
fn a_readers_own_steps_are_checked_one_by_one() {
    let words = printed(
        "explain bridge --opening 3 --step 1,4 --step 1,3 --step 1,2 --step 4,5",
        "",
    );
    let expected = [
        "Edges 1 and 4 are no pair",
        "Edge 3 is not a black edge",
        "Edges 1 and 2 are a pair.",
        "Edges 4 and 5 are a pair.",
        "That proves that Red wins",
    ];
    assert_eq!(words.lines().count(), expected.len());
    for (line, start) in words.lines().zip(expected) {
        assert!(line.starts_with(start), "{words}");
    }
    for (arguments, code) in [
        ("bridge --step 1,99", 0),
        ("bridge --opening 99 --step 1,2", 1),
        ("twenty-matches --step 1,2", 1),
        ("bridge --step 0,1", 2),
        ("bridge --step 1", 2),
    ] {
        let (found, ..) = run(&format!("explain {arguments}"), "");
        assert_eq!(found, code, "{arguments}");
    }
}

#[test]
fn a_review_says_what_a_mistake_left_unanswered_and_what_it_allowed() {
    let level = level("Ac Ac cB cB", "first: Green, moves: [1, 3]");
    let told = printed("review -", &level);
    let words = "Green had just cut one edge of a pair, and Red did not take the other. \
                 Green can now cut every path with one move. Edge 2 does it.";
    assert!(told.contains(words), "{told}");
}

#[test]
fn a_worksheet_has_bands_only_for_what_does_not_fold() {
    let sheet = |level| printed(&format!("convert {level} --to svg --answer"), "");
    assert!(sheet("truss").contains("are a pair") && !sheet("truss").contains("band"));
    assert!(sheet("acorn").contains("First tree") && sheet("acorn").contains("band"));
}
