//! Files as people save them give the clean file's board, and the rest get a cause.

use crate::formats::{LoadError, Loaded, Question, ReadOptions, export, read};
use crate::level::SavedGame;
use crate::level::samples::{FIXTURES, random_game};
use crate::work::Rng;

fn load(bytes: impl AsRef<[u8]>) -> Result<Loaded, LoadError> {
    read(bytes.as_ref(), "", &ReadOptions::default())
}

fn between(a: &str, b: &str, text: &str) -> Result<Loaded, LoadError> {
    let terminals = Some([a, b].map(String::from));
    read(
        text.as_bytes(),
        "",
        &ReadOptions {
            terminals,
            ..ReadOptions::default()
        },
    )
}

/// The first board's edges, as `A-c c-B`.
fn edges(loaded: Result<Loaded, LoadError>) -> String {
    let loaded = match loaded {
        Ok(loaded) => loaded,
        Err(error) => return error.to_string(),
    };
    let board = loaded.games[0].level.start.position().unwrap().board();
    let spelt = |edge| board.ends(edge).map(|end| board.name(end)).join("-");
    board.edge_ids().map(spelt).collect::<Vec<_>>().join(" ")
}

#[test]
fn edge_lists_read_the_same_however_they_are_saved() {
    for text in [
        "A c\nc B\nA B",
        "\u{feff}A,c\r\n\r\nc,B\r\n,\r\nA,B\r\n",
        "A;c;1,5\rc;B;2\rA;B;0,25\r",
        "A c 1,5\nc B 2,5\nA B 0,25\n",
        "A\tc\nc  B # a remark\n% another\nA\t\tB\n",
        "A c {'weight': 1, 'x': 2}\nc B {}\nA B {}\n",
        "My board, second try\n\nSource,Target,Type\nA,c,road\nc,B,\"two\nlines\"\nA,B,\n",
        "Мой граф;;\nНомер;Откуда;Куда\n1;A;c\n2;c;B\n3;A;B\n",
        "A small graph\nA c\nc B\nA B\n",
        "sep=;\nalpha;omega\n\"A\" ; 'c'\n“c”;B\nA;B\nTotal;3\n",
        ",node 1,node 2\n0,A,c\n1,c,B\n,node 1,node 2\n2,A,B\n",
        "A -- c\nc -> B\nA - B\n",
        "A,c,road\nc,B,rail\nA,B,road\n",
        "```csv\nA,c\u{200b}\nc,\u{a0}B\nA,B\n```\n",
        "A|c\nc|B\nA|B\n",
        "A-c\nc-B\nA-B\n",
    ] {
        assert_eq!(edges(load(text)), "A-c c-B A-B", "{text}");
    }
}

#[test]
fn every_encoding_gives_the_same_names() {
    let text = "A;\"Новый мост\"\r\nНовый мост;B\r\n";
    let utf16 = |mark: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        [mark, text]
            .concat()
            .encode_utf16()
            .flat_map(order)
            .collect()
    };
    for bytes in [
        encoding_rs::WINDOWS_1251.encode(text).0.into_owned(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
    ] {
        assert_eq!(edges(load(bytes)), "A-Новый мост Новый мост-B");
    }
    assert_eq!(edges(load(b"A,caf\xe9\ncaf\xe9,B")), "A-café café-B");
}

#[test]
fn what_is_ambiguous_broken_or_too_big_is_refused_with_its_cause() {
    let group = |it: char| (0..1500).map(|n| format!("{it}{n} ")).collect::<String>();
    let explosion = format!("graph {{ {{{}}} -- {{{}}} }}", group('a'), group('b'));
    for (text, cause) in [
        (" \n", "empty"),
        ("x,y\nA,c\nc,B\nA,B", "may be a header or an edge"),
        ("Board A\nA c\nc B\nA B", "may be a header or an edge"),
        ("Graph 1\n1 2\n2 3\n1 3", "may be a header or an edge"),
        ("3 3\n1 2\n2 3\n1 3", "may be a header or an edge"),
        (
            "A c\nNew York B\nc B",
            "line 2, column 1: “B” may be a vertex",
        ),
        ("A,c\nc,,5\nA,B", "line 2, column 1: an edge needs two"),
        ("A c\nc,B\nA,B\nc,A", "line 1, column 1: an edge needs two"),
        ("A,c\nc,\"B\nA,B", "line 2, column 3: this quotation mark"),
        ("1,A,c\n2,A,d\n3,B,c", "“c” may be a vertex"),
        ("0 1 1\n1 0 1\n1 1 0", "adjacency matrix"),
        ("0 1 2 3\n1 2\n2 3 0\n3 1", "more neighbours"),
        ("1,1 1,2\n1,2 2,2\n2,2 1,1", "commas or the spaces"),
        ("%%MatrixMarket matrix\n2 2 1\n1 2", "Matrix Market"),
        ("PK\u{3}\u{4}\0\0\0", "not text"),
        ("e 1 2\ne 2 3", "needs a line `p edge"),
        ("p edge 3 5\ne 1 2", "number of edges as 5"),
        (
            "p edge 3 1\ne 1 4",
            "line 2, column 5: there is no vertex 4",
        ),
        ("p edge 4000000000 1\ne 1 2", "more vertices than the limit"),
        ("p edge 4 4000000000\ne 1 2", "more edges than the limit"),
        ("~~~~~~~~", "more vertices than the limit"),
        (":~~~~~~~~", "more vertices than the limit"),
        ("DQ", "length of this graph6 line"),
        ("graph { A -- }", "column 14: expected a name"),
        ("graph { A -- n-1 }", "hyphen"),
        ("graph { A [pos=\"nan,1\"]; B }", "`pos` must be"),
        (&format!("graph {}", "{".repeat(200_000)), "nested deeper"),
        (
            &format!("(version: 1, game: {}", "(".repeat(200_000)),
            "column 20",
        ),
        (
            &format!("{{\"title\": {}", "[".repeat(200_000)),
            "ends too soon",
        ),
        (&explosion, "more edges than the limit"),
        (
            "{\"edges\": [], \"termnals\": 1}",
            "did you mean “terminals”",
        ),
        ("{\"version\": 7, \"new\": 1}", "version 7"),
    ] {
        let said = edges(load(text));
        assert!(said.contains(cause), "{cause}: {said}");
    }
}

#[test]
fn guesses_come_with_a_notice() {
    for (text, notice) in [
        ("A,B\nА,B", "look alike"),
        ("A,B\n#N/A,B", "a missing value"),
        ("A,B\n#1,B", "taken for a comment"),
        ("Roads\nA,B\nB,c", "taken for a caption"),
        ("graph { A [pos=\"1,1\"]; A -- B }", "only some vertices"),
    ] {
        let notices = load(text).unwrap().notices;
        assert!(notices[0].to_string().contains(notice), "{notices:?}");
    }
    let names = ["x", "y", "z"].map(String::from);
    let error = load("x y\ny z\nz x").unwrap_err();
    assert_eq!(error.question(), Some(&Question::Terminals(names.to_vec())));
    assert_eq!(load("A,B\nB,A").unwrap().repeated_edges, 1);
}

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
    let labelled = "digraph { 0 [label=A] 1 [label=B] 0 -> 1 -> 0 }";
    assert_eq!(edges(load(labelled)), "0-1 1-0");
}

/// The examples in nauty's description of the formats.
#[test]
fn graph6_and_sparse6_match_their_definition() {
    assert_eq!(edges(between("0", "1", ">>graph6<<DQc")), "0-2 1-3 0-4 3-4");
    assert_eq!(edges(between("0", "1", ":Fa@x^")), "0-1 0-2 1-2 5-6");
    assert_eq!(between("0", "1", "DQc\n:Fa@x^\n").unwrap().games.len(), 2);
}

fn six_bits(mut bits: Vec<bool>, padding: bool) -> String {
    bits.resize(bits.len().next_multiple_of(6), padding);
    let digit = |bits: &[bool]| bits.iter().fold(0, |sum, &bit| sum << 1 | u8::from(bit));
    bits.chunks(6)
        .map(|it| char::from(b'?' + digit(it)))
        .collect()
}

#[test]
fn random_graphs_read_back_from_every_plain_format() {
    let mut rng = Rng::new(4);
    let binary = |number: usize, width: u32| (0..width).rev().map(move |it| number >> it & 1 == 1);
    for _ in 0..150 {
        let size = 3 + rng.below(70);
        let all = || (1..size).flat_map(|to| (0..to).map(move |from| (from, to)));
        let pairs: Vec<_> = all()
            .filter(|it| it.0 + 1 == it.1 || rng.below(9) == 0)
            .collect();
        let rows = |spell: fn(usize, usize) -> String| -> String {
            pairs.iter().map(|&(from, to)| spell(from, to)).collect()
        };
        let expected = rows(|from, to| format!(" {from}-{to}"))[1..].to_owned();
        let head = match size {
            ..63 => six_bits(binary(size, 6).collect(), false),
            _ => format!("~{}", six_bits(binary(size, 18).collect(), false)),
        };
        let dense = all().map(|pair| pairs.contains(&pair)).collect();
        let (mut sparse, mut current) = (Vec::new(), 0);
        for &(from, to) in &pairs {
            sparse.push(std::mem::replace(&mut current, to) < to);
            sparse.extend(binary(from, (size - 1).ilog2() + 1));
        }
        for text in [
            format!("{head}{}", six_bits(dense, false)),
            format!(":{head}{}", six_bits(sparse, true)),
            rows(|from, to| format!("{from},{to}\n")),
        ] {
            assert_eq!(edges(between("0", "1", &text)), expected, "{text}");
        }
        let arcs = rows(|from, to| format!("a {} {} 7\n", from + 1, to + 1));
        let dimacs = format!("c flow\np max {size} {}\nn 1 s\nn 2 t\n{arcs}", pairs.len());
        let expected = rows(|from, to| format!(" {}-{}", from + 1, to + 1));
        assert_eq!(edges(load(dimacs)), expected[1..]);
    }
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
            .position()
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
fn mangled_files_give_a_sound_level_or_a_message() {
    let mut rng = Rng::new(6);
    let game = SavedGame::from_ron(FIXTURES[0]).unwrap();
    let (dot, json, code) = (export::dot(&game), export::json(&game), game.share_code());
    let others = [
        "Титул\nfrom;to;w\n\"A\";'с';1,5\nс;B;2 # x\nA;B;3\n",
        "A c\nc B\nA B\n",
        "p max 3 2\nn 1 s\nn 3 t\na 1 2 1\na 2 3 1\n",
        ">>sparse6<<:Fa@x^\nDQc\n",
        "strict digraph { subgraph s {A c} -> {B:n <x>} -> \"d\"+\"e\" }",
        &dot,
        &json,
        &code,
    ];
    let marks = b"\"\\\n\r\t ,;:{}[]()<>#/*-~?0A\0\xd0\xff";
    for text in [&FIXTURES[..], &others].concat().repeat(1000) {
        let mut bytes = text.as_bytes().to_vec();
        for _ in 0..=rng.below(3) {
            let at = rng.below(bytes.len() + 1);
            let end = (at + rng.below(3) * rng.below(9)).min(bytes.len());
            bytes.splice(at..end, marks.get(rng.below(marks.len() + 8)).copied());
        }
        match load(&bytes) {
            Ok(mut loaded) => {
                let game = loaded.games.remove(0);
                assert_eq!(SavedGame::from_ron(&game.to_ron()), Ok(game));
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
