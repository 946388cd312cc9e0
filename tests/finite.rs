//! The commands on Nim and digraph files, and `tree`, `strategy` and `review` on all three games.

mod common;

use serde_json::{Value, json};

const TWENTY: &str = "Nim(heaps: [20], take: [1, 2, 3], last: Loses)";
const FORK: &str = r#"Digraph(start: "H0", arcs: {"H0": ["H1", "H2"], "H1": ["H3"]},
    results: {"H2": Draw, "H3": B})"#;
const BRIDGE: &str = r#"Switching(terminals: ("A", "B"),
    edges: [("A", "c"), ("A", "d"), ("c", "d"), ("c", "B"), ("d", "B")])"#;

/// The exit code, standard output and standard error, with `game` on standard input.
fn run(command: &str, game: &str) -> (i32, String, String) {
    common::shannon(
        &Vec::from_iter(command.split(' ')),
        &format!("(version: 1, game: {game})"),
    )
}

fn printed(command: &str, game: &str) -> String {
    let (code, out, errors) = run(command, game);
    assert_eq!(code, 0, "{errors}");
    out
}

fn answer(command: &str, game: &str) -> Value {
    serde_json::from_str(&printed(&format!("{command} --json"), game)).unwrap()
}

fn assert_refused(command: &str, game: &str, code: i32, words: &[&str]) {
    let (found, out, errors) = run(command, game);
    assert_eq!((found, out.as_str()), (code, ""), "{errors}");
    assert!(words.iter().all(|it| errors.contains(it)), "{errors}");
}

fn with_moves(game: &str, moves: &str) -> String {
    format!("{}, moves: {moves})", game.strip_suffix(')').unwrap())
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
    let huge = answer("solve -", "Nim(heaps: [4000000000, 5], last: Wins)");
    assert_eq!(huge["winning_moves"], json!([[1, 3_999_999_995u32]]));
    assert!(printed("solve -", TWENTY).contains("Winning moves: take 3\nA wins by leaving 17."));
}

#[test]
fn a_chain_of_a_hundred_thousand_solves_and_prints() {
    let arcs: String = (1..100_000)
        .map(|it| format!(r#""{}": ["{it}"],"#, it - 1))
        .collect();
    let chain = format!(r#"Digraph(start: "0", arcs: {{{arcs}}}, results: {{"99999": A}})"#);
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
    assert!(
        [TWENTY, FORK]
            .iter()
            .all(|it| printed("check -", it).ends_with("ok\n"))
    );
    for (arcs, words) in [
        (r#""s": ["t"], "t": ["s", "end"]"#, ["cycle", "s → t → s"]),
        (r#""s": ["t", "end"], "t": []"#, ["“t”", "no result"]),
        (r#""s": ["void"]"#, ["“s”", "“void”"]),
    ] {
        let game = format!(r#"Digraph(start: "s", arcs: {{{arcs}}}, results: {{"end": A}})"#);
        assert_refused("check -", &game, 1, &words);
    }
}

#[test]
fn review_finds_the_moves_that_changed_the_result() {
    for (game, moves, winners, mistakes) in [
        (
            TWENTY,
            "[(1, 2), (1, 2), (1, 3)]",
            json!(["a", "b", "a", "a"]),
            json!([1, 2]),
        ),
        (TWENTY, "[]", json!(["a"]), json!([])),
        (
            FORK,
            r#"["H1", "H3"]"#,
            json!(["draw", "b", "b"]),
            json!([1]),
        ),
        (
            BRIDGE,
            "[3, 1, 2]",
            json!(["red", "red", "red", "red"]),
            json!([]),
        ),
        (
            BRIDGE,
            "[3, 1, 4]",
            json!(["red", "red", "red", "green"]),
            json!([3]),
        ),
    ] {
        let found = answer("review -", &with_moves(game, moves));
        assert_eq!(
            [&found["winners"], &found["mistakes"]],
            [&winners, &mistakes]
        );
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
    assert_eq!(
        answer("strategy - --a complement", TWENTY),
        json!({"verdict": "winning"})
    );
    assert_eq!(
        answer("strategy - --b complement", &TWENTY.replace("20", "25"))["verdict"],
        "winning"
    );
    assert_eq!(
        answer("strategy - --a perfect", FORK),
        json!({"verdict": "non-losing"})
    );
    assert_eq!(
        answer("strategy - --a perfect", BRIDGE)["verdict"],
        "winning"
    );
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
    assert_eq!(
        size(&printed("tree -", &TWENTY.replace("20", "6"))),
        (52, 51)
    );
    assert_eq!(size(&printed("tree - --depth 0", TWENTY)), (1, 0));
    assert_eq!(size(&printed("tree - --depth 2", TWENTY)), (13, 12));
    assert_eq!(size(&printed("tree - --depth 2", BRIDGE)), (26, 25));
    assert_eq!(
        size(&printed("tree - --digraph --depth 2", TWENTY)),
        (7, 12)
    );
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
    for game in [TWENTY, FORK, BRIDGE, both_sides] {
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
    let top = printed("tree - --digraph --depth 1", &game);
    assert_eq!(size(&top), (61, 60));
    assert_refused("tree - --digraph", &game, 1, &["1000000"]);
}

#[test]
fn two_tiers_of_a_tree_are_printed_up_to_the_limit() {
    // A heap of n has 1 + n + n(n − 1)/2 vertices there.
    let heap = |size: u32| format!("Nim(heaps: [{size}])");
    assert_eq!(size(&printed("tree - --depth 2", &heap(446))).0, 99_682);
    assert_refused("tree - --depth 2", &heap(447), 1, &["100000"]);
}

#[test]
fn sizes_past_a_limit_are_refused_by_name() {
    let huge = "Nim(heaps: [4000000000], last: Wins)";
    let unsolvable = "Nim(heaps: [4000000000], take: [1, 2000000], last: Wins)";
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
        let dot = printed(command, game);
        assert!(dot.contains(r#"[label="a\"]; x \\N: a draw", "#), "{dot}");
    }
}
