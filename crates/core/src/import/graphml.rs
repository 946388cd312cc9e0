//! GraphML, with the labels and places that yEd, Gephi, igraph and NetworkX write.

use roxmltree::Node;
use rustc_hash::{FxHashMap, FxHashSet};

use super::boards::Boards;
use super::nodes::Nodes;
use super::{LoadError, xml};
use crate::graph::Point;
use crate::text::{Message, msg};

pub(super) fn read(text: &str, boards: &mut Boards) -> Result<(), LoadError> {
    let start = text.len() - text.trim_start().len();
    let document = xml::parse(text, start)?;
    let root = document.root_element();
    let meaning = |key: Node<'_, '_>| {
        let name = key.attribute("attr.name").or(key.attribute("id"))?;
        Some((key.attribute("id")?.to_owned(), name.to_lowercase()))
    };
    let reader = Reader {
        text,
        start,
        keys: children(root, "key").filter_map(meaning).collect(),
    };
    children(root, "graph").try_for_each(|graph| reader.add_graph(graph, boards))
}

struct Reader<'a> {
    text: &'a str,
    /// Where the document begins in `text`.
    start: usize,
    /// What the data under each key is called.
    keys: FxHashMap<String, String>,
}

impl Reader<'_> {
    /// The graphs inside its nodes are groups, and so a part of it.
    fn add_graph(&self, graph: Node, boards: &mut Boards) -> Result<(), LoadError> {
        if let Some(hyperedge) = members(graph, "hyperedge").next() {
            return Err(self.error(hyperedge, msg!("graphml-hyperedge")));
        }
        let mut edges = Vec::new();
        for edge in members(graph, "edge") {
            let ends = [
                self.required(edge, "source")?,
                self.required(edge, "target")?,
            ];
            edges.push((edge, ends));
        }
        let joined: FxHashSet<&str> = edges.iter().flat_map(|(_, ends)| *ends).collect();
        let mut nodes = Nodes::default();
        for node in members(graph, "node") {
            let id = self.required(node, "id")?;
            if children(node, "graph").next().is_some() && !joined.contains(id) {
                continue;
            }
            let declared = nodes.declare(id, self.label(node), self.point(node));
            declared.map_err(|cause| self.error(node, cause))?;
        }
        for (edge, [from, to]) in edges {
            let added = nodes.join(from, to, &self.paint(edge));
            added.map_err(|cause| self.error(edge, cause))?;
        }
        let title = self.data(graph, "name").unwrap_or_default();
        let raw = nodes.finish(title, boards)?;
        boards.add(raw)
    }

    fn label<'a>(&self, node: Node<'a, '_>) -> &'a str {
        let drawn = drawing(node).find_map(|part| {
            let text = match part.tag_name().name() {
                "NodeLabel" | "Label.Text" => part.text(),
                "Label" => part.attribute("Text"),
                _ => None,
            };
            text.filter(|it| !it.trim().is_empty())
        });
        let given = || self.data(node, "label").or(self.data(node, "name"));
        drawn.or_else(given).unwrap_or_default()
    }

    /// Gephi writes the three channels apart.
    fn paint(&self, edge: Node) -> String {
        let line = drawing(edge).find(|part| part.tag_name().name() == "LineStyle");
        let named = line.and_then(|it| it.attribute("color"));
        let channel = |name| self.data(edge, name)?.trim().parse::<u8>().ok();
        match (
            named.or(self.data(edge, "color")),
            ["r", "g", "b"].map(channel),
        ) {
            (Some(name), _) => name.to_owned(),
            (None, [Some(red), Some(green), Some(blue)]) => {
                format!("#{red:02x}{green:02x}{blue:02x}")
            }
            (None, _) => String::new(),
        }
    }

    fn point(&self, node: Node) -> Option<Point> {
        let number = |text: Option<&str>| text?.trim().parse::<f64>().ok();
        let frame = drawing(node).find_map(|part| match part.tag_name().name() {
            "Geometry" => Some(["x", "y", "width", "height"].map(|it| part.attribute(it))),
            "RectD" => Some(["X", "Y", "Width", "Height"].map(|it| part.attribute(it))),
            _ => None,
        });
        let Some([x, y, width, height]) = frame.map(|frame| frame.map(number)) else {
            return Some([number(self.data(node, "x"))?, number(self.data(node, "y"))?]);
        };
        // yEd gives a corner, and its y points down.
        let [across, down] = [width, height].map(|it| it.unwrap_or_default() / 2.0);
        Some([x? + across, 0.0 - (y? + down)])
    }

    fn data<'a>(&self, owner: Node<'a, '_>, name: &str) -> Option<&'a str> {
        let is_named = |data: &Node| {
            let meaning = data.attribute("key").and_then(|key| self.keys.get(key));
            meaning.is_some_and(|it| it == name)
        };
        children(owner, "data").find(is_named)?.text()
    }

    fn required<'a>(&self, element: Node<'a, '_>, name: &str) -> Result<&'a str, LoadError> {
        let value = element.attribute(name);
        value.ok_or_else(|| self.error(element, msg!("missing-field", field = name)))
    }

    fn error(&self, element: Node, cause: Message) -> LoadError {
        let span = element.range();
        LoadError::at(
            cause,
            self.text,
            self.start + span.start..self.start + span.end,
        )
    }
}

fn children<'a, 'x>(parent: Node<'a, 'x>, name: &str) -> impl Iterator<Item = Node<'a, 'x>> {
    let all = parent.children();
    all.filter(move |child| child.tag_name().name() == name)
}

fn members<'a, 'x>(graph: Node<'a, 'x>, name: &str) -> impl Iterator<Item = Node<'a, 'x>> {
    let is_in_graph = |it: &Node| {
        it.parent()
            .is_some_and(|it| it.tag_name().name() == "graph")
    };
    let all = graph.descendants();
    all.filter(move |it| it.tag_name().name() == name && is_in_graph(it))
}

/// The elements in which yEd describes the look of a node or an edge.
fn drawing<'a, 'x>(node: Node<'a, 'x>) -> impl Iterator<Item = Node<'a, 'x>> {
    children(node, "data").flat_map(|data| data.descendants())
}
