//! Node-link JSON, as NetworkX and D3 write it: a list of nodes, and a list of edges or links.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

use super::LoadError;
use super::boards::Boards;
use super::nodes::Nodes;
use crate::encoding::limits::{MAX_EDGES, MAX_VERTICES};
use crate::encoding::lists::List;
use crate::graph::Point;
use crate::level::file::json_error;
use crate::text::{Message, msg};

#[derive(Deserialize)]
struct Graph {
    #[serde(default, rename = "graph")]
    attributes: Value,
    nodes: List<Node, MAX_VERTICES>,
    #[serde(alias = "links")]
    edges: List<Link, MAX_EDGES>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Node {
    Described(Description),
    Bare(Value),
}

/// Any of these may be missing, or hold something that is of no use to us.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Description {
    id: Value,
    label: Value,
    name: Value,
    x: Value,
    y: Value,
    pos: Value,
}

#[derive(Deserialize)]
struct Link {
    #[serde(alias = "from")]
    source: Value,
    #[serde(alias = "to")]
    target: Value,
    #[serde(default)]
    color: Value,
}

pub(super) fn recognises(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Keys {
        nodes: Option<IgnoredAny>,
        adjacency: Option<IgnoredAny>,
    }
    let text = &without_nan(text);
    let first = Deserializer::from_str(text).into_iter::<Keys>().next();
    matches!(first, Some(Ok(keys)) if keys.nodes.is_some() && keys.adjacency.is_none())
}

pub(super) fn read(text: &str, boards: &mut Boards) -> Result<(), LoadError> {
    let text = &without_nan(text);
    for graph in Deserializer::from_str(text).into_iter::<Graph>() {
        let graph = graph.map_err(|error| json_error(text, 0, &error))?;
        let title = graph.attributes["name"].as_str().unwrap_or_default();
        let raw = nodes(&graph)?.finish(title, boards)?;
        boards.add(raw)?;
    }
    Ok(())
}

/// Python writes numbers that JSON does not have. Outside strings they become `null`.
fn without_nan(text: &str) -> Cow<'_, str> {
    const WORDS: [&str; 3] = ["NaN", "-Infinity", "Infinity"];
    if !WORDS.iter().any(|it| text.contains(it)) {
        return text.into();
    }
    let (mut plain, mut is_quoted) = (String::new(), false);
    for part in text.split_inclusive('"') {
        if is_quoted {
            plain += part;
            let backslashes = part.bytes().rev().skip(1).take_while(|&it| it == b'\\');
            is_quoted = backslashes.count() % 2 == 1;
        } else {
            plain += &(WORDS.iter()).fold(part.to_owned(), |part, it| part.replace(it, "null"));
            is_quoted = true;
        }
    }
    plain.into()
}

fn nodes(graph: &Graph) -> Result<Nodes, Message> {
    let links = &graph.edges.0;
    let links_are_numbers = links.iter().all(|link| link.source.is_u64());
    let mut nodes = Nodes::default();
    for (index, node) in graph.nodes.0.iter().enumerate() {
        let declared = match node {
            Node::Bare(id) => nodes.declare(&spelt(id), "", None),
            Node::Described(node) => {
                let label = node.label.as_str().or(node.name.as_str());
                // Without ids, links count the nodes from 0 or use their names.
                let id = match (&node.id, label) {
                    (Value::Null, Some(name)) if !links_are_numbers => name.to_owned(),
                    (Value::Null, _) => index.to_string(),
                    (id, _) => spelt(id),
                };
                nodes.declare(&id, label.unwrap_or_default(), point(node))
            }
        };
        declared.map_err(|cause| msg!("in-node", number = index + 1, cause = cause))?;
    }
    for (index, link) in links.iter().enumerate() {
        let joined = nodes.join(
            &spelt(&link.source),
            &spelt(&link.target),
            link.color.as_str().unwrap_or_default(),
        );
        joined.map_err(|cause| msg!("in-edge", number = index + 1, cause = cause))?;
    }
    Ok(nodes)
}

/// As Python would print it, since a grid's nodes are tuples.
fn spelt(id: &Value) -> String {
    match id {
        Value::String(text) => text.clone(),
        Value::Array(parts) => {
            let parts: Vec<String> = parts.iter().map(spelt).collect();
            format!("({})", parts.join(", "))
        }
        other => other.to_string(),
    }
}

fn point(node: &Description) -> Option<Point> {
    let pair = |x: &Value, y: &Value| Some([x.as_f64()?, y.as_f64()?]);
    pair(&node.x, &node.y).or(pair(&node.pos[0], &node.pos[1]))
}
