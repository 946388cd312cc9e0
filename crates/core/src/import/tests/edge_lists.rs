use super::*;
use crate::import::TableLayout;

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
        "A→c\nc→B\nA→B\n",
        "A -> c;\nc -> B;\nA -> B;\n",
        "A-c: 5\nc-B: 4\nA-B: 2,5\n",
        "A--c, 5\nc--B, 4\nA--B, 2\n",
        "[('A', 'c'),\n ('c', 'B'),\n ('A', 'B')]\n",
        "{A, c}\n{c, B}\n{A, B}\n",
        "A,c,1;4\nc,B,2;4\nA,B,3;5\n",
        "A,c,{}\nc,B,{'weight': 1, 'x': 2}\nA,B,{}\n",
        "| from | to |\n|---|---|\n| A | c |\n| c | B |\n| A | B |\n",
        ",0,1\n0,A,c\n1,c,B\n2,A,B\n",
        "from to\n1 A c\n2 c B\n3 A B\n",
        "My small map\n\ntown|neighbour\nA|c\nc|B\nA|B\n",
        "from,to\nA,c\n#A,d\nc,B\nA,B\n",
        "#,from,to\n7,A,c\n3,c,B\n9,A,B\n",
        "Roads, all of them\n#;to;from\n7;c;A\n3;B;c\n9;B;A\n",
        "#\ttown\tnear\n7\tA\tc\n3\tc\tB\n9\tA\tB\n",
        "# km,from,to\n7,A,c\n3,c,B\n9,A,B\n",
        "# a remark\n#km from to\n7 A c\n3 c B\n9 A B\n",
        "# from to\nA c 7\nc B 3\nA B 9\n",
        "# from x to y\nA c 7 1\nc B 3 1\nA B 9 1\n",
        "A-c;\nc-B;\nA-B.\n",
        "A c.\nc B.\nA B.\n",
        "A,c;\nc,B;\nA,B.\n",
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
    ] {
        assert_eq!(edges(load(bytes)), "A-Новый мост Новый мост-B");
    }
    assert_eq!(edges(load(b"A,caf\xe9\ncaf\xe9,B")), "A-café café-B");
}

#[test]
fn guesses_come_with_a_notice() {
    for (text, notice) in [
        ("A,B\nА,B", "look alike"),
        ("A,B,1,x\n#1,B,2,y\nB,c,3,z", "taken for a comment"),
        ("id,from,to\n7,A,B", "columns from and to; passed over: id"),
        ("A,B\n#1,B", "taken for a comment"),
        ("Roads\nA,B\nB,c", "taken for a caption"),
        ("graph { A [pos=\"1,1\"]; A -- B }", "only some vertices"),
    ] {
        let said = notices(load(text));
        assert!(said.contains(notice), "{said}");
    }
    let names = ["x", "y", "z"].map(String::from);
    let error = load("x y\ny z\nz x").unwrap_err();
    assert_eq!(error.question(), Some(&Question::Terminals(names.to_vec())));
    assert_eq!(load("A,B\nA,B").unwrap().repeated_edges, 1);
}

#[test]
fn names_keep_the_marks_that_separate_or_decorate_elsewhere() {
    for (text, expected) in [
        (
            "New York -> Boston\nBoston -> El Paso",
            "New York-Boston Boston-El Paso",
        ),
        (
            "El Paso -> x\nx -> y\ny -> Denver",
            "El Paso-x x-y y-Denver",
        ),
        (
            "x -> El Paso\nEl Paso -> y\nSt Paul -> y\ny -> z",
            "x-El Paso El Paso-y St Paul-y y-z",
        ),
        ("Bo->Jean-Luc\nJean-Luc->Cy", "Bo-Jean-Luc Jean-Luc-Cy"),
        ("0-0,0-1\n1-1,0-1\n0-0,1-0", "0-0-0-1 1-1-0-1 0-0-1-0"),
        ("(0,0);(0,1)\n(0,1);(1,1)", "(0,0)-(0,1) (0,1)-(1,1)"),
        (
            "Ash, Ann;Club\nBirch, Bo;Club",
            "Ash, Ann-Club Birch, Bo-Club",
        ),
        ("x,#1\n#1,#2\n# a remark\n#2,y", "x-#1 #1-#2 #2-y"),
        ("x-y\ny-\"a-b\"\nx-z", "x-y y-a-b x-z"),
        (
            "\"from\",\"to\"\n\"1\",\"2\",road\n\"2\",\"3\",rail",
            "1-2 2-3",
        ),
        ("a_b|c_d\nc_d|e_f", "a_b-c_d c_d-e_f"),
        ("x-y\ny-z\n\"a-b\"-z", "x-y y-z a-b-z"),
        ("x,Acme Inc.\nAcme Inc.,y", "x-Acme Inc. Acme Inc.-y"),
        ("9:00 9:30\n9:30 10:00", "9:00-9:30 9:30-10:00"),
    ] {
        assert_eq!(edges(guessed(text)), expected, "{text}");
    }
}

#[test]
fn a_few_weighted_edges_are_no_matrix_and_no_lists() {
    for (text, expected) in [
        ("1 2 5\n2 3 4\n1 3 7", "1-2 2-3 1-3"),
        ("0 1 2\n1 2 3\n2 3 4", "0-1 1-2 2-3"),
        ("0 1 2\n1 2 5\n2 0 7", "0-1 1-2 2-0"),
        ("1 2 1\n2 3 2\n3 4 1\n4 1 1", "1-2 2-3 3-4 4-1"),
        ("from to\n0 1 1\n1 2 1\n2 3 1", "0-1 1-2 2-3"),
        ("0 - 1\n1 - 2\n2 - 0", "0-1 1-2 2-0"),
        ("0 1 1\n0 1 1\n0 1 1", "0-1 0-1 0-1"),
        ("from to\n1 2 5\n2 3 4\n3 1 7", "1-2 2-3 3-1"),
        ("4 5\n1 2\n0 1\n0 5\n2 3\n3 4", "4-5 1-2 0-1 0-5 2-3 3-4"),
    ] {
        assert_eq!(edges(guessed(text)), expected, "{text}");
    }
}

fn by_columns(columns: [&str; 2], text: &str) -> Result<Loaded, LoadError> {
    let options = ReadOptions {
        columns: Some(columns.map(String::from)),
        ..ReadOptions::default()
    };
    with(&options, text)
}

#[test]
fn unclear_columns_are_a_question_that_any_offered_name_answers() {
    for (text, offered, answer) in [
        ("1,A,c\n2,c,B\n3,A,B", "1 2 3", ["2", "3"]),
        (
            "x1,x2,from,to\nA,c,1990,1995\nc,B,1995,1999\nA,B,1991,1992",
            "x1 x2 from to",
            ["x1", "x2"],
        ),
        (
            "one,two,start,end\nA,c,1,5\nc,B,2,6\nA,B,3,7",
            "one two start end",
            ["1", "TWO"],
        ),
    ] {
        let offered = offered.split(' ').map(String::from).collect();
        assert_eq!(question(text), Some(Question::Columns(offered)), "{text}");
        assert_eq!(edges(by_columns(answer, text)), "A-c c-B A-B", "{text}");
    }
    let quoted = "\"from\",\"to\"\n\"1\",\"2\",3\n\"2\",\"3\",4";
    assert!(matches!(question(quoted), Some(Question::Columns(_))));
    assert_eq!(edges(by_columns(["1", "2"], quoted)), "1-2 2-3");
    let numbered = "1 1 2\n2 2 3\n3 1 3";
    assert!(matches!(question(numbered), Some(Question::Columns(_))));
    assert_eq!(edges(by_columns(["2", "3"], numbered)), "1-2 2-3 1-3");
    assert!(edges(by_columns(["2", "9"], numbered)).contains("no column “9”"));
    assert!(edges(by_columns(["2", "2"], numbered)).contains("two different columns"));
    assert_eq!(edges(by_columns(["0", "1"], "0,1\n5,6\n6,7")), "5-6 6-7");
}

#[test]
fn the_layout_that_was_read_gives_the_same_board_when_it_is_stated() {
    for (text, names, used, has_header) in [
        ("id,to,from\n1,c,A\n2,B,c", "id to from", [2, 1], true),
        ("A c 5\nc B 4", "1 2 3", [0, 1], false),
        (
            "\"from\" \"to\"\n\"1\" \"A\" \"c\"\n\"2\" \"c\" \"B\"",
            "1 from to",
            [1, 2],
            true,
        ),
    ] {
        let columns: Vec<String> = names.split(' ').map(String::from).collect();
        let again = by_columns(used.map(|it| &*columns[it]), text);
        let table = Some(TableLayout {
            columns,
            used,
            has_header,
        });
        assert_eq!(guessed(text).unwrap().table, table);
        assert_eq!(again.as_ref().unwrap().table, table);
        assert_eq!(edges(again), "A-c c-B");
    }
}

#[test]
fn a_stated_format_drops_no_row_that_could_be_an_edge() {
    let unclear = "x,y\nA,c\nc,B";
    for text in [unclear, "town,neighbour\nA,c\nc,B"] {
        let error = stated(Format::Edges, text).unwrap_err();
        assert_eq!(error.question(), Some(&Question::Header));
    }
    assert_eq!(
        edges(stated(Format::Edges, "0 1 1\n0 0 1\n1 1 0")),
        "0-1 0-0 1-1"
    );
}

#[test]
fn runs_of_blank_lines_change_nothing() {
    for blank in ["\n", "\r\n", "  \n", " \t\r\n", "\u{a0}\n"] {
        let gap = blank.repeat(1000);
        let text = format!("{gap}A c\n{gap}  c B\n{gap}A B\n{gap}");
        assert_eq!(edges(load(text)), "A-c c-B A-B", "{blank:?}");
    }
}

#[test]
fn a_first_row_apart_from_a_tree_is_a_question() {
    let mut rng = Rng::new(4);
    let towns = ["Omsk", "Tomsk", "Kazan", "Perm", "Ufa", "Tver", "Sochi"];
    for _ in 0..200 {
        let pairs = Vec::from_iter((1..3 + rng.below(5)).map(|to| (rng.below(to), to)));
        let tree = spelt(&pairs, |vertex| towns[vertex].to_owned());
        let text = format!("town,near\n{}", tree.replace('-', ",").replace(' ', "\n"));
        assert_eq!(question(&text), Some(Question::Header), "{text}");
        for (header, expected) in [(true, tree.clone()), (false, format!("town-near {tree}"))] {
            let options = ReadOptions {
                header: Some(header),
                ..ReadOptions::default()
            };
            assert_eq!(edges(with(&options, &text)), expected);
        }
    }
    for text in ["up,to\nv1,v2\nv2,v3\nv4,v5", "x,y\nA,c\nc,B\nd,e"] {
        assert_eq!(question(text), Some(Question::Header), "{text}");
    }
}

#[test]
fn an_edge_in_the_words_of_a_header_is_never_dropped_unasked() {
    for text in [
        ",0,1\n0,u,v\n1,u,x\n2,x,v",
        ",0,1,2\n0,u,v,road\n1,u,x,rail\n2,x,v,road",
    ] {
        assert_eq!(edges(guessed(text)), "u-v u-x x-v", "{text}");
    }
    for text in ["u,v\nu,x\nx,v", "u,v,road\nu,x,rail\nx,v,road"] {
        assert_eq!(question(text), Some(Question::Header), "{text}");
        for (header, expected) in [(true, "u-x x-v"), (false, "u-v u-x x-v")] {
            let options = ReadOptions {
                header: Some(header),
                ..ReadOptions::default()
            };
            assert_eq!(edges(with(&options, text)), expected, "{text}");
        }
    }
}

#[test]
fn a_row_of_units_is_not_taken_for_an_edge() {
    let text = "from,to,length\nname,name,km\nA,c,1\nc,B,2";
    assert!(edges(load(text)).contains("line 2, column 1: this row may hold units"));
    assert_eq!(edges(stated(Format::Edges, text)), "name-name A-c c-B");
    assert_eq!(edges(load("from,to\nA,B\n1,2\n2,3")), "A-B 1-2 2-3");
    assert_eq!(
        edges(load("from,to,km\nA,c,far\nc,B,1\nA,B,2")),
        "A-c c-B A-B"
    );
}
