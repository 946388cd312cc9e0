//! The commands on Nim and digraph files, and `tree`, `strategy` and `review` on all three games.

mod common;

use common::{answer, assert_refused, level, printed};
use serde_json::{Value, json};

const TWENTY: &str = "(version: 1, game: Nim(heaps: [20], take: [1, 2, 3], last: Loses))";
const FORK: &str = r#"(version: 1, game: Digraph(start: "H0",
    arcs: {"H0": ["H1", "H2"], "H1": ["H3"]}, results: {"H2": Draw, "H3": B}))"#;
const BRIDGE: &str = r#"(version: 1, game: Switching(terminals: ("A", "B"),
    edges: [("A", "c"), ("A", "d"), ("c", "d"), ("c", "B"), ("d", "B")]))"#;

fn with_moves(game: &str, moves: &str) -> String {
    format!("{}, moves: {moves}))", game.strip_suffix("))").unwrap())
}

/// Vertices and arcs.
fn size(dot: &str) -> (usize, usize) {
    let lines = dot.lines().filter(|it| it.starts_with("    n"));
    let (arcs, vertices): (Vec<_>, Vec<_>) = lines.partition(|it| it.contains(" -> n"));
    (vertices.len(), arcs.len())
}

#[test]
fn solve_gives_the_winner_and_every_best_move() {
    let twenty = json!({"to_move": "a", "winner": "a", "winning_moves": [[1, 3]]});
    assert_eq!(answer("solve -", TWENTY), twenty);
    let later = json!({"to_move": "b", "winner": "a", "winning_moves": []});
    assert_eq!(answer("solve -", &with_moves(TWENTY, "[(1, 3)]")), later);
    let fork =
        json!({"to_move": "a", "winner": "draw", "winning_moves": [], "drawing_moves": ["H2"]});
    assert_eq!(answer("solve -", FORK), fork);
    let huge = answer("solve -", &level("Nim(heaps: [4000000000, 5], last: Wins)"));
    assert_eq!(huge["winning_moves"], json!([[1, 3_999_999_995u32]]));
    assert!(printed("solve -", TWENTY).contains("Winning moves: take 3\nA wins by leaving 17."));
}

#[test]
fn a_chain_of_a_hundred_thousand_solves_and_prints() {
    let arcs: String = (1..100_000)
        .map(|it| format!(r#""{}": ["{it}"],"#, it - 1))
        .collect();
    let chain = format!(r#"Digraph(start: "0", arcs: {{{arcs}}}, results: {{"99999": A}})"#);
    let chain = level(&chain);
    assert_eq!(answer("solve -", &chain)["winning_moves"], json!(["1"]));
    assert_eq!(size(&printed("tree -", &chain)), (100_000, 99_999));
}

#[test]
fn move_plays_both_games() {
    assert_eq!(answer("move - --ai perfect", TWENTY)["move"], json!([1, 3]));
    assert_eq!(answer("move - --ai perfect", FORK)["move"], "H2");
    let opened = with_moves(TWENTY, "[(1, 3)]");
    assert_eq!(
        answer("move - --ai complement", &opened)["move"],
        json!([1, 1])
    );
}

#[test]
fn check_names_what_is_wrong_with_a_digraph() {
    for game in [TWENTY, FORK] {
        assert!(printed("check -", game).ends_with("ok\n"));
    }
    for (arcs, words) in [
        (r#""s": ["t"], "t": ["s", "end"]"#, ["cycle", "s → t → s"]),
        (r#""s": ["t", "end"], "t": []"#, ["“t”", "no result"]),
        (r#""s": ["void"]"#, ["“s”", "“void”"]),
    ] {
        let game = format!(r#"Digraph(start: "s", arcs: {{{arcs}}}, results: {{"end": A}})"#);
        assert_refused("check -", &level(&game), 1, &words);
    }
}

#[test]
fn review_finds_the_moves_that_changed_the_result() {
    for (game, moves, winners, mistakes) in [
        (TWENTY, "[(1, 2), (1, 2), (1, 3)]", "a b a a", json!([1, 2])),
        (TWENTY, "[]", "a", json!([])),
        (FORK, r#"["H1", "H3"]"#, "draw b b", json!([1])),
        (BRIDGE, "[3, 1, 2]", "red red red red", json!([])),
        (BRIDGE, "[3, 1, 4]", "red red red green", json!([3])),
    ] {
        let found = answer("review -", &with_moves(game, moves));
        assert_eq!(found["winners"], Value::from_iter(winners.split(' ')));
        assert_eq!(found["mistakes"], mistakes);
    }
    let told = printed("review -", &with_moves(TWENTY, "[(1, 2)]"));
    assert!(told.contains("1. A: take 2, leaving 18  (mistake, now B wins; better: take 3)"));
    assert_refused(
        "review -",
        &with_moves(TWENTY, "[(1, 2), (1, 4)]"),
        1,
        &["move 2"],
    );
}

#[test]
fn strategy_gives_plays_and_verdicts() {
    for (strategy, game, verdict) in [
        ("--a complement", TWENTY, "winning"),
        ("--b complement", &TWENTY.replace("20", "25"), "winning"),
        ("--a perfect", FORK, "non-losing"),
        ("--a perfect", BRIDGE, "winning"),
    ] {
        let found = answer(&format!("strategy - {strategy}"), game);
        assert_eq!(found, json!({"verdict": verdict}), "{strategy}");
    }
    let play = answer(
        "strategy - --a complement --b take-one",
        &TWENTY.replace("20", "8"),
    );
    assert_eq!(
        play,
        json!({"moves": [[1, 3], [1, 1], [1, 3], [1, 1]], "winner": "a"})
    );
    assert_refused("strategy -", TWENTY, 2, &["--a"]);
    assert_refused("strategy - --a greedy", TWENTY, 2, &["take-one"]);
    assert_refused("strategy - --a copy", FORK, 1, &["only Nim"]);
}

#[test]
fn a_refutation_is_a_legal_game_that_the_strategy_has_lost() {
    for name in ["take-one", "copy"] {
        let verdict = answer(&format!("strategy - --a {name}"), TWENTY);
        assert_eq!(verdict["verdict"], "losing");
        let takes = verdict["refutation"].as_array().unwrap().iter();
        let moves: String = takes.map(|it| format!("({}, {}),", it[0], it[1])).collect();
        let told = printed("review -", &with_moves(TWENTY, &format!("[{moves}]")));
        assert!(told.contains("Result: B wins."), "{told}");
    }
}

#[test]
fn tree_unfolds_and_digraph_does_not() {
    for (command, game, expected) in [
        ("tree -", TWENTY.replace("20", "6").as_str(), (52, 51)),
        ("tree - --depth 0", TWENTY, (1, 0)),
        ("tree - --depth 2", TWENTY, (13, 12)),
        ("tree - --depth 2", BRIDGE, (26, 25)),
        ("tree - --digraph --depth 2", TWENTY, (7, 12)),
    ] {
        assert_eq!(size(&printed(command, game)), expected, "{command}");
    }
    let dot = printed("tree - --digraph", TWENTY);
    assert_eq!(
        (size(&dot), dot.matches("style=filled").count()),
        ((21, 57), 5)
    );
}

#[test]
fn a_shallow_digraph_is_the_top_of_the_whole_one() {
    let both_sides = r#"Digraph(start: "s", arcs: {"s": ["x", "y"], "y": ["z"], "z": ["w"],
        "w": ["x"], "x": ["end"]}, results: {"end": A})"#;
    for game in [TWENTY, FORK, BRIDGE, &level(both_sides)] {
        let whole = printed("tree - --digraph", game);
        for depth in 0..4 {
            let top = printed(&format!("tree - --digraph --depth {depth}"), game);
            let is_in_whole = |line| whole.lines().any(|it| it == line);
            assert!(top.lines().all(is_in_whole), "{top}\n{whole}");
        }
    }
}

#[test]
fn a_game_too_large_for_its_digraph_still_shows_the_top() {
    let edges = [r#"("A", "c"), ("c", "d"), ("d", "B")"#; 20].join(", ");
    let game = format!(r#"Switching(terminals: ("A", "B"), edges: [{edges}])"#);
    let top = printed("tree - --digraph --depth 1", &level(&game));
    assert_eq!(size(&top), (61, 60));
    assert_refused("tree - --digraph", &level(&game), 1, &["1000000"]);
}

#[test]
fn two_tiers_of_a_tree_are_printed_up_to_the_limit() {
    // A heap of n has 1 + n + n(n − 1)/2 vertices there.
    let heap = |size: u32| level(&format!("Nim(heaps: [{size}])"));
    assert_eq!(size(&printed("tree - --depth 2", &heap(446))).0, 99_682);
    assert_refused("tree - --depth 2", &heap(447), 1, &["100000"]);
}

#[test]
fn sizes_past_a_limit_are_refused_by_name() {
    let huge = &level("Nim(heaps: [4000000000], last: Wins)");
    let unsolvable = &level("Nim(heaps: [4000000000], take: [1, 2000000], last: Wins)");
    assert_refused("solve -", unsolvable, 1, &["1000000"]);
    assert_refused("move - --ai perfect", unsolvable, 1, &["1000000"]);
    assert_refused("tree -", TWENTY, 1, &["100000", "--depth"]);
    assert_refused("tree - --depth 1", huge, 1, &["100000"]);
    assert_refused("tree - --digraph", huge, 1, &["1000000"]);
    assert_refused(
        "strategy - --a take-one --b take-one",
        huge,
        1,
        &["1000000"],
    );
}

#[test]
fn names_stay_text_in_dot() {
    let game = r#"Digraph(start: "a\"]; x \\N", arcs: {}, results: {"a\"]; x \\N": Draw})"#;
    for command in ["tree -", "tree - --digraph"] {
        let dot = printed(command, &level(game));
        assert!(dot.contains(r#"[label="a\"]; x \\N: a draw", "#), "{dot}");
    }
}
