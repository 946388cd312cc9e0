use super::*;
use crate::export;
use crate::level::SavedGame;
use crate::level::samples::FIXTURES;
use crate::text::Language;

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
        ("A -> San Jose\nA -> c\nc -> B", "“Jose” may be a vertex"),
        ("A,c\nc,,5\nA,B", "line 2, column 1: an edge needs two"),
        ("A c\nc,B\nA,B\nc,A", "line 1, column 1: an edge needs two"),
        ("A,c\nc,\"B\nA,B", "line 2, column 3: this quotation mark"),
        ("1,A,c\n2,A,d\n3,B,c", "“c” may be a vertex"),
        ("[(1, 2), (2, 3)]", "inside its brackets"),
        ("Alice\nBob\nCarol", "no row has two vertices"),
        ("0 1 2 3\n1 2\n2 3 0\n3 1", "more neighbours"),
        ("1,1 1,2\n1,2 2,2\n2,2 1,1", "commas or the spaces"),
        ("%%MatrixMarket matrix\n2 2 1\n1 2", "Matrix Market"),
        ("A\0,\0B\0", "not text"),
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
        ("DQ?@", "length of this graph6 line"),
        (
            &format!("<graphml>{}", "<a>/>".repeat(200_000)),
            "nested deeper",
        ),
        (
            &format!("graph [ {}", "a [ ".repeat(200_000)),
            "ends too soon",
        ),
        (&"1,".repeat(3000), "more columns than the limit"),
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
fn other_known_formats_are_refused_by_name() {
    for (text, name) in [
        ("PK\u{3}\u{4}\0\0\0", "XLSX"),
        ("% by Ann\n*Vertices 2\n1 a\n2 b\n*Edges\n1 2", "Pajek"),
        ("<?xml version='1.0'?>\n<!-- x -->\n<gexf></gexf>", "GEXF"),
        ("<!DOCTYPE html>\n<p>A B", "HTML"),
        ("LEDA.GRAPH\nstring\nint", "LEDA"),
        ("nodedef>name VARCHAR\na\nedgedef>node1,node2\na,b", "GDF"),
        ("DL n = 3\nformat = edgelist1\ndata:\n1 2", "UCINET"),
        ("graph TD\nA --> B\nB --> c", "Mermaid"),
        ("NAME : x\nTYPE : HCP\nDIMENSION : 3\n1 2\n2 3", "TSPLIB"),
        ("4 5\n2 3\n1 3 4\n1 2 4\n2 3", "METIS"),
        ("A 2\nc {}\nB {}\nc 1\nB {}\nB 0", "multiline"),
        ("1\n2\n3\n#\n1 2\n2 3", "TGF"),
        (r#"{"elements": {"nodes": [], "edges": []}}"#, "Cytoscape"),
        (r#"{"nodes": [], "adjacency": []}"#, "adjacency JSON"),
    ] {
        let said = edges(load(text));
        assert!(
            said.contains(name) && said.contains("cannot be read"),
            "{name}: {said}"
        );
    }
    assert_eq!(edges(load("A c\nc B\nA B\n#\nA B")), "A-c c-B A-B A-B");
}

#[test]
fn every_format_has_a_name_and_no_cause_names_a_flag() {
    for language in Language::ALL {
        for format in Format::ALL {
            assert!(format.name().try_in(language).is_some(), "{format:?}");
        }
    }
    let english = include_str!("../../../../../assets/text/en/formats.ftl");
    let russian = include_str!("../../../../../assets/text/ru/formats.ftl");
    for rest in [english, russian]
        .iter()
        .flat_map(|it| it.split("--").skip(1))
    {
        assert!(!rest.starts_with(char::is_alphabetic), "--{rest:.20}");
    }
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
        ",A,B,c\nA,,1,1\nB,1,,2.5\nc,1,2.5,\n",
        "1 1 0 0\n1 0 1 1\n0 1 1 0\n0 0 0 1\n",
        "Lists\nA: c, B\nc: A, B\nB: A, c\n",
        "\"from\" \"to\"\n\"1\" A #1\n#1->B\n(A, B)\n",
        "graph [ label \"&#65;\" node [ id 1 label \"A\" graphics [ x 1 y 2 ] ] node [ id \"B\" ] edge [ source 1 target \"B\" ] ]",
        "\n<graphml><!-- ж --><graph><node id='A'/><node id=\"B\"/><edge source='A' target='B'/></graph></graphml>",
        r#"{"nodes": [{"id": "A", "x": 1, "y": 2}, "B"], "links": [{"source": "A", "target": "B"}]}"#,
        &dot,
        &json,
        &code,
    ];
    let marks = b"\"\\\n\r\t ,;:{}[]()<>#/*-~?0A\0\xd0\xff";
    for text in [&FIXTURES[..], &others].concat().repeat(600) {
        let mut bytes = text.as_bytes().to_vec();
        for _ in 0..=rng.below(3) {
            let at = rng.below(bytes.len() + 1);
            let end = (at + rng.below(3) * rng.below(9)).min(bytes.len());
            bytes.splice(at..end, marks.get(rng.below(marks.len() + 8)).copied());
        }
        let options = ReadOptions {
            format: Format::ALL.get(rng.below(3 * Format::ALL.len())).copied(),
            header: [true, false].get(rng.below(8)).copied(),
            ..ReadOptions::default()
        };
        match read(&bytes, "", &options) {
            Ok(mut loaded) => {
                let game = loaded.games.remove(0);
                assert_eq!(SavedGame::from_ron(&game.to_ron()), Ok(game));
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
