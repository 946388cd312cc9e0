//! GraphML, GML and node-link JSON.

use super::*;

const YED_GRAPHML: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns" xmlns:y="http://www.yworks.com/xml/graphml">
  <key for="node" id="d6" yfiles.type="nodegraphics"/>
  <graph edgedefault="directed" id="G">
    <node id="n0"><data key="d6"><y:ShapeNode>
      <y:Geometry height="30" width="30" x="-15" y="-15"/><y:NodeLabel>A<y:LabelModel/></y:NodeLabel>
    </y:ShapeNode></data></node>
    <node id="n1" yfiles.foldertype="group">
      <data key="d6"><y:GroupNode><y:NodeLabel>Group</y:NodeLabel></y:GroupNode></data>
      <graph id="n1:"><node id="n1::n0"><data key="d6"><y:ShapeNode>
        <y:Geometry height="20" width="40" x="80" y="40"/><y:NodeLabel>Köln &amp; Bonn</y:NodeLabel>
      </y:ShapeNode></data></node></graph>
    </node>
    <edge source="n0" target="n1::n0"/>
    <edge source="n1::n0" target="n2"/>
    <node id="n2"><data key="d6"><y:ShapeNode>
      <y:Geometry height="30" width="30" x="185" y="-15"/><y:NodeLabel>B</y:NodeLabel>
    </y:ShapeNode></data></node>
  </graph>
</graphml>"#;

const KEYED_GRAPHML: &str = r#"
<?xml version="1.0"?><!DOCTYPE graphml SYSTEM "graphml.dtd">
<graphml>
  <key id="k" attr.name="Label"/><key id="x" attr.name="x"/><key id="y" attr.name="y"/>
  <graph>
    <node id="0"><data key="k">A</data><data key="x">0</data><data key="y">0</data></node>
    <node id="1"><data key="k">Köln &amp; Bonn</data><data key="x">100</data><data key="y">-50</data></node>
    <node id="2"><data key="k">B</data><data key="x">200</data><data key="y">0</data></node>
    <edge source="0" target="1"/><edge source="1" target="2"/>
  </graph>
</graphml>"#;

const GML: &str = r#"# a remark
Creator "yFiles" Version "2.2"
graph [
  edge [ source 0 target 1 label "road" graphics [ Line [ point [ x 7 y 7 ] ] ] ]
  node [ id 0 label "A" graphics [ x 0.0 y 0.0 ] LabelGraphics [ text "]" x 9 ] ]
  node [ id 1 label "K&#246;ln &amp; Bonn" graphics [ x 100.0 y 50.0 ] ]
  node [ id 2 label "B" graphics [ x 200.0 y 0.0 ] ]
  node [ id 3 label "Group" isGroup 1 ]
  edge [ source 1 target 2 ]
]"#;

const NODE_LINK: &str = r#"{"directed": false, "graph": {}, "nodes": [
  {"id": "A", "pos": [0, 0]}, {"id": "Köln & Bonn", "pos": [100, -50]}, {"id": "B", "pos": [200, 0]}
], "edges": [{"source": "A", "target": "Köln & Bonn", "weight": 2}, {"source": "Köln & Bonn", "target": "B"}]}"#;

const D3: &str = r#"{"links": [{"source": 0, "target": 1}, {"source": 1, "target": 2}], "nodes": [
  {"name": "A", "x": 0, "y": 0}, {"name": "Köln & Bonn", "x": 100, "y": -50}, {"name": "B", "x": 200, "y": 0}
]}"#;

#[test]
fn each_gives_its_labels_and_places() {
    for (text, format) in [
        (YED_GRAPHML, Format::GraphMl),
        (KEYED_GRAPHML, Format::GraphMl),
        (GML, Format::Gml),
        (NODE_LINK, Format::NodeLink),
        (D3, Format::NodeLink),
    ] {
        let loaded = load(text).unwrap();
        let points = [[0.0, 0.0], [100.0, -50.0], [200.0, 0.0]];
        assert_eq!(board(&loaded).points(), Some(&points[..]), "{text}");
        assert_eq!((loaded.format, loaded.notices.len()), (format, 0));
        assert_eq!(edges(Ok(loaded)), "A-Köln & Bonn Köln & Bonn-B");
    }
}

#[test]
fn a_label_that_two_nodes_share_merges_nothing() {
    let text = r#"graph [ node [ id 1 label "x" ] node [ id 2 label "x" ] node [ id 3 label "1" ]
        edge [ source 1 target 2 ] edge [ source 2 target 3 ] ]"#;
    assert_eq!(edges(guessed(text)), "1′-2 2-1");
    assert!(notices(guessed(text)).contains("named by their ids"));
}

#[test]
fn an_escaped_accent_is_the_same_accent() {
    let text = r#"{"nodes": ["A", "e\u0301"], "links": [{"source": "A", "target": "é"}]}"#;
    assert_eq!(edges(guessed(text)), "A-é");
}

#[test]
fn an_id_will_do_for_a_terminal() {
    let loaded = between("n2", "n1::n0", YED_GRAPHML).unwrap();
    assert_eq!(board(&loaded).terminals(), [2, 1]);
}

#[test]
fn faults_have_a_place_and_a_cause() {
    for (text, old, new, cause) in [
        (
            YED_GRAPHML,
            "target=\"n2",
            "target=\"n9",
            "line 15, column 5: there is no vertex “n9”",
        ),
        (YED_GRAPHML, "id=\"n2", "id=\"n0", "“n0” is listed twice"),
        (
            YED_GRAPHML,
            "<edge source=\"n0\"",
            "<hyperedge",
            "hyperedge",
        ),
        (
            KEYED_GRAPHML,
            "</graph>",
            "</grph>",
            "line 10, column 3: the XML is not well formed",
        ),
        (KEYED_GRAPHML, "</graphml>", "", "ends too soon"),
        (KEYED_GRAPHML, ">100<", ">1e99<", "a coordinate must be"),
        (
            KEYED_GRAPHML,
            "SYSTEM \"graphml.dtd\"",
            "[<!ENTITY a 'b'>]",
            "entities",
        ),
        (
            GML,
            "source 1 ",
            "",
            "line 9, column 3: the field “source” is missing",
        ),
        (GML, "target 2 ]", "target 2", "ends too soon"),
        (
            NODE_LINK,
            "\"target\": \"B",
            "\"target\": \"Z",
            "edge 2: there is no vertex “Z”",
        ),
    ] {
        let said = edges(load(text.replace(old, new)));
        assert!(said.contains(cause), "{cause}: {said}");
    }
}

#[test]
fn pythons_nan_and_infinity_are_no_obstacle() {
    let text = r#"{"nodes": [{"id": "A", "x": NaN}, {"id": "a \" NaN \\"}, {"id": "B", "w": -Infinity}],
        "links": [{"source": "A", "target": "a \" NaN \\", "w": NaN}, {"source": "A", "target": "B", "w": [Infinity]}]}"#;
    assert_eq!(edges(load(text)), r#"A-a " NaN \ A-B"#);
}
