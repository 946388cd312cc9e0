//! The bonus levels can be won, or drawn, and can be thrown away.

mod common;

use std::fs;

use serde_json::json;

#[test]
fn each_bonus_level_has_one_way_in_for_the_human() {
    let mut results = Vec::new();
    for entry in fs::read_dir("levels/bonus").unwrap() {
        let path = entry.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let solved = common::answer(&format!("solve {}", path.display()), "");
        let count = |field: &str| solved[field].as_array().map_or(0, Vec::len);
        let expected = match (text.contains("human: A"), text.contains("Digraph")) {
            (true, false) => (json!("a"), 1),
            (true, true) => (json!("draw"), 1),
            (false, _) => (json!("b"), 0),
        };
        let best = count("winning_moves") + count("drawing_moves");
        assert_eq!((solved["winner"].clone(), best), expected, "{path:?}");
        assert_eq!(text.contains("human: B"), text.contains("ChooseSide"));
        results.push(expected.0);
    }
    assert_eq!(results.len(), 7);
    assert!(results.contains(&json!("draw")));
}
