//! Files that can be read in two ways are a question, and each answer gives its own board.

use super::*;
use crate::games::switching::Colour::{Black, Green, Red};

fn check(doubt: Doubt, text: &str, [yes, no]: [&str; 2]) {
    assert_eq!(question(text), Some(Question::YesOrNo(doubt)), "{text}");
    assert_eq!(edges(answering(doubt, true, text)), yes, "{text}");
    assert_eq!(edges(answering(doubt, false, text)), no, "{text}");
}

#[test]
fn an_edge_in_both_directions_may_be_one_edge() {
    for text in [
        "A,c\nc,A\nc,B\nA,c",
        "A -> c\nc -> A\nc -> B\nA -> c",
        "digraph { A -> c -> A; c -> B; A -> c }",
        "graph [ directed 1 node [ id \"A\" ] node [ id \"c\" ] node [ id \"B\" ]
            edge [ source \"A\" target \"c\" ] edge [ source \"c\" target \"A\" ]
            edge [ source \"c\" target \"B\" ] edge [ source \"A\" target \"c\" ] ]",
    ] {
        check(Doubt::TwoWay, text, ["A-c c-B A-c", "A-c c-A c-B A-c"]);
    }
    let dimacs = "p sp 2 2\na 1 2 5\na 2 1 5";
    check(Doubt::TwoWay, dimacs, ["1-2", "1-2 2-1"]);
    assert_eq!(edges(load("A,B\nB,B\nB,B")), "A-B B-B B-B");
}

#[test]
fn red_and_green_edges_may_be_taken() {
    let text = r##"graph {
        A -- c -- d [color=red]
        { edge [color="#008000"]; A -- e; A -- f [color=blue] }
        A -- g
        e -- B -- {f g} [color=ForestGreen]
        d [color=red]; d -- B
    }"##;
    assert_eq!(question(text), Some(Question::YesOrNo(Doubt::Colours)));
    let colours = |answer| {
        let loaded = answering(Doubt::Colours, answer, text).unwrap();
        loaded.games[0]
            .level
            .start
            .switching()
            .unwrap()
            .colours()
            .to_vec()
    };
    assert_eq!(
        colours(true),
        [Red, Red, Green, Black, Black, Green, Green, Green, Black]
    );
    assert_eq!(colours(false), [Black; 9]);
    assert_eq!(
        edges(load("graph { A [color=red]; A -- B [color=gray] }")),
        "A-B"
    );
}

#[test]
fn a_cell_may_list_several_vertices() {
    for (cell, row) in [("c, d", "\"c, d\""), ("c/d", "c/d"), ("c and d", "c and d")] {
        let text = format!("from,to,km\nA,{row},5\nc,B,6\nd,B,7");
        check(
            Doubt::Lists,
            &text,
            ["A-c A-d c-B d-B", &format!("A-{cell} c-B d-B")],
        );
    }
    let text = "from;to\nA;c\nc, d;B";
    check(Doubt::Lists, text, ["A-c c-B d-B", "A-c c, d-B"]);
    assert_eq!(
        edges(load("A,New York\nYork,B\nA,York")),
        "A-New York York-B A-York"
    );
}

#[test]
fn a_placeholder_may_mean_no_edge() {
    for mark in ["n/a", "#N/A", "NaN", "-"] {
        let text = format!("from,to\nA,{mark}\nB,{mark}\nA,B");
        check(
            Doubt::Missing,
            &text,
            ["A-B", &format!("A-{mark} B-{mark} A-B")],
        );
    }
    for entry in ["-1", "−1", "99", "9999", "1000", "2147483647"] {
        let text = format!(",A,c,B\nA,0,12,{entry}\nc,12,0,30\nB,{entry},30,0");
        check(Doubt::Missing, &text, ["A-c c-B", "A-c A-B c-B"]);
    }
    let distances = ",A,c,B\nA,0,120,415\nc,120,0,300\nB,415,300,0";
    assert_eq!(edges(load(distances)), "A-c A-B c-B");
}

#[test]
fn a_row_and_column_may_hold_totals() {
    let unknown_word = ",A,c,B,Σ\nA,0,15,0,15\nc,15,0,1,16\nB,0,1,0,1\nΣ,15,16,1,";
    check(
        Doubt::Totals,
        unknown_word,
        ["A-c c-B", "A-c A-Σ c-B c-Σ B-Σ"],
    );
    let no_sums = ",A,B,sum\nA,0,1,0\nB,1,0,1\nsum,0,1,0";
    check(Doubt::Totals, no_sums, ["A-B", "A-B B-sum"]);
}

#[test]
fn a_dash_may_divide_the_ends_or_belong_to_a_name() {
    let text = "Jean-Luc Bo\nJean-Luc Cy";
    check(
        Doubt::Dashes,
        text,
        ["Jean-Luc Bo Jean-Luc Cy", "Jean-Luc-Bo Jean-Luc-Cy"],
    );
    for (text, expected) in [
        (
            "New York-Reno\nNew York-Waco",
            "New York-Reno New York-Waco",
        ),
        (
            "Room 1–Room 2\nRoom 2–Room 3",
            "Room 1-Room 2 Room 2-Room 3",
        ),
        (
            "Reno-Waco\nReno-San Jose\nReno-El Paso",
            "Reno-Waco Reno-San Jose Reno-El Paso",
        ),
        ("x-y 5\nx-z 4", "x-y x-z"),
        ("x->y,5\nx->z,4", "x-y x-z"),
    ] {
        assert_eq!(question(text), Some(Question::YesOrNo(Doubt::Dashes)));
        assert_eq!(edges(answering(Doubt::Dashes, true, text)), expected);
    }
}

#[test]
fn painted_edges_are_a_question_in_every_format_that_has_them() {
    let graphml = r##"<graphml xmlns:y="y"><key id="k" attr.name="color"/><key id="r"/><key id="g"/><key id="b"/>
        <graph><node id="A"><data key="k">red</data></node><node id="B"/><node id="c"/><node id="d"/>
        <edge source="A" target="c"><data key="d"><y:LineStyle color="#FF0000"/></data></edge>
        <edge source="c" target="B"/>
        <edge source="A" target="d"><data key="k">green</data></edge>
        <edge source="d" target="B"><data key="r">0</data><data key="g">200</data><data key="b">9</data></edge>
        </graph></graphml>"##;
    let gml = r##"graph [ node [id 0 label "A"] node [id 1 label "B"] node [id 2] node [id 3]
        edge [source 0 target 2 graphics [fill "#FF0000"]] edge [source 2 target 1 graphics [fill "#000000"]]
        edge [source 0 target 3 color "green"] edge [source 3 target 1 color "lime"] ]"##;
    let json = r#"{"nodes": [{"id": "A"}, {"id": "B"}, {"id": "c"}, {"id": "d"}], "links": [
        {"source": "A", "target": "c", "color": "red"}, {"source": "c", "target": "B", "color": 3},
        {"source": "A", "target": "d", "color": "green"}, {"source": "d", "target": "B", "color": "green"}]}"#;
    for text in [graphml, gml, json] {
        assert_eq!(question(text), Some(Question::YesOrNo(Doubt::Colours)));
        for (answer, colours) in [(true, [Red, Black, Green, Green]), (false, [Black; 4])] {
            let loaded = answering(Doubt::Colours, answer, text).unwrap();
            let start = &loaded.games[0].level.start;
            assert_eq!(start.switching().unwrap().colours(), colours, "{text}");
        }
    }
}
