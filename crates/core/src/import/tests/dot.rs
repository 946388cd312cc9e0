use super::*;
use crate::export;
use crate::level::SavedGame;
use crate::level::samples::{FIXTURES, random_game};

#[test]
fn dot_covers_what_real_files_use() {
    let text = r#"/* one */ # 1 "two"
        STRICT Graph "g" { // three
          node [shape=box; color="a]"]; rankdir = LR
          A:p:n -- "c" + "d" -- B [label=<<b>x</b>>][w=-1.5];
          B -- cd
          subgraph s { e; "f\"" } A -- subgraph s { -1 }
          { x -- y } -- B
        }"#;
    assert_eq!(edges(load(text)), "A-cd cd-B A-e A-f\" A--1 x-y x-B y-B");
    let labelled = "digraph { 0 [label=A] 1 [label=B] 0 -> 1 -> 1 }";
    assert_eq!(edges(load(labelled)), "0-1 1-1");
}

#[test]
fn our_own_dot_and_json_read_back() {
    let mut rng = Rng::new(5);
    for _ in 0..200 {
        let game = random_game(&mut rng);
        let expected = Ok(vec![game.clone()]);
        assert_eq!(load(export::dot(&game)).map(|it| it.games), expected);
        if game
            .level
            .start
            .switching()
            .unwrap()
            .board()
            .points()
            .is_some()
        {
            assert_eq!(load(export::json(&game)).map(|it| it.games), expected);
        }
    }
    let games = [0, 2, 3].map(|it| SavedGame::from_ron(FIXTURES[it]).unwrap());
    let lines = games.each_ref().map(export::json).concat();
    assert_eq!(load(lines).unwrap().games, games);
}

#[test]
fn our_export_keeps_its_game_in_whatever_order_the_edges_come_back() {
    let mut rng = Rng::new(7);
    for _ in 0..100 {
        let game = random_game(&mut rng);
        let text = export::dot(&game);
        let (mut edges, rest): (Vec<&str>, Vec<&str>) =
            text.lines().partition(|it| it.contains(" -- "));
        rng.shuffle(&mut edges);
        let shuffled = [&rest[..rest.len() - 1], &edges, &["}"]]
            .concat()
            .join("\n");
        assert_eq!(load(shuffled).unwrap().games, [game]);
    }
}

#[test]
fn a_move_follows_its_edge_when_another_is_deleted_by_hand() {
    let text = "graph { shannon_a=A; shannon_b=B; shannon_moves=3
        A -- c [label=1]; c -- B [label=3]; A -- B [label=4] }";
    let loaded = load(text).unwrap();
    let moved = loaded.games[0].moves[0].edge().unwrap();
    assert_eq!(board(&loaded).ends(moved), [1, 2]);
    assert!(edges(load(text.replace("moves=3", "moves=2"))).contains("edge numbers"));
}

#[test]
fn a_title_is_the_words_that_graphviz_would_draw() {
    for (label, title) in [
        ("<<b>Two</b><br/>lines &lt;3>", "Two lines <3"),
        (
            "\"&yuml;&nbsp;&#1078;&#x436; &omega;&Sigma; R&D &x;\"",
            "ÿ\u{a0}жж ωΣ R&D &x;",
        ),
        ("\"<b>\"", "<b>"),
    ] {
        let loaded = load(format!("graph {{ label={label}; A -- B }}")).unwrap();
        assert_eq!(loaded.games[0].level.title, title);
    }
}

#[test]
fn hidden_edges_are_noticed_and_hidden_vertices_are_not() {
    assert!(notices(load("graph { edge [style=invis]; A -- B }")).contains("hides"));
    assert!(notices(load("graph { A -- {c B} [style=\"bold,invis\"] }")).contains("hides"));
    assert_eq!(notices(load("graph { c [style=invis]; A -- c -- B }")), "");
}
