//! Formats that we do not read. Each is refused by name, since some would pass for a list of edges.

use rustc_hash::FxHashSet;

use super::piece::{content_lines, lines};
use super::{LoadError, xml};
use crate::text::{Message, msg};

const SIGNATURES: [(&[u8], &str); 10] = [
    (b"PK\x03\x04", "ZIP (XLSX, ODS, DOCX)"),
    (b"\xd0\xcf\x11\xe0\xa1", "XLS / DOC"),
    (b"\x1f\x8b", "gzip"),
    (b"\x89PNG", "PNG"),
    (b"\xff\xd8\xff", "JPEG"),
    (b"%PDF-", "PDF"),
    (b"\x93NUMPY", "NumPy"),
    (b"\x80\x04\x95", "pickle"),
    (b"\x80\x05\x95", "pickle"),
    (b">>planar_code", "planar_code"),
];

/// In lower case, and without blanks.
const OPENINGS: [(&str, &str); 24] = [
    ("%%matrixmarket", "Matrix Market"),
    ("*vertices", "Pajek"),
    ("*network", "Pajek"),
    ("*nodedata", "Netdraw VNA"),
    (">>digraph6<<", "digraph6"),
    ("leda.graph", "LEDA"),
    ("nodedef>", "GDF"),
    ("dln=", "UCINET DL"),
    ("(tlp\"", "Tulip"),
    ("33d32945", "SteinLib"),
    ("graphtd", "Mermaid"),
    ("graphtb", "Mermaid"),
    ("graphlr", "Mermaid"),
    ("flowcharttd", "Mermaid"),
    ("flowcharttb", "Mermaid"),
    ("flowchartlr", "Mermaid"),
    ("@startuml", "PlantUML"),
    ("\\begin{", "LaTeX"),
    ("\\documentclass", "LaTeX"),
    ("{\\rtf", "RTF"),
    ("graph[{", "Wolfram Language"),
    ("<!doctypehtml", "HTML"),
    ("<html", "HTML"),
    ("%yaml", "YAML"),
];

const EXTENSIONS: [(&str, &str); 5] = [
    ("tgf", "TGF"),
    ("lgl", "LGL"),
    ("sif", "SIF"),
    ("tsp", "TSPLIB"),
    ("metis", "METIS"),
];

/// Keys that tell whose JSON it is.
const JSON_KEYS: [(&str, &str); 2] = [
    ("\"elements\"", "Cytoscape JSON"),
    ("\"adjacency\"", "NetworkX adjacency JSON"),
];

pub(super) fn refusal(name: &str) -> Message {
    msg!("foreign-format", format = name)
}

pub(super) fn refuse_binary(bytes: &[u8]) -> Result<(), Message> {
    match SIGNATURES.iter().find(|(mark, _)| bytes.starts_with(mark)) {
        Some((_, name)) => Err(refusal(name)),
        None => Ok(()),
    }
}

/// A player's whole data, which `store` reads. It is known by its version, even when cut short.
pub fn is_backup(text: &str) -> bool {
    let after_key = text.split("\"shannon_backup\"").nth(1).unwrap_or_default();
    let value = after_key.trim_start().strip_prefix(':').unwrap_or_default();
    text.trim_start().starts_with('{') && value.trim_start().starts_with(char::is_numeric)
}

pub(super) fn refuse_text(text: &str, extension: &str) -> Result<(), LoadError> {
    if is_backup(text) {
        return Err(msg!("file-is-backup").into());
    }
    if text.contains("Content-Transfer-Encoding:") {
        return Err(msg!("mail-without-code").into());
    }
    let first_lines = [lines(text).next(), content_lines(text).next()];
    let by_opening = first_lines.iter().flatten().find_map(|it| opened(it.text));
    let by_extension = EXTENSIONS.iter().find(|(it, _)| *it == extension);
    let name = by_opening
        .or_else(|| by_content(text))
        .or(by_extension.map(|(_, name)| *name));
    match name {
        Some(name) => Err(refusal(name).into()),
        None => Ok(()),
    }
}

fn opened(line: &str) -> Option<&'static str> {
    let marks = line.chars().take(40).filter(|c| !c.is_whitespace());
    let opening = marks.collect::<String>().to_ascii_lowercase();
    let found = OPENINGS.iter().find(|(mark, _)| opening.starts_with(mark));
    found.map(|(_, name)| *name)
}

fn by_content(text: &str) -> Option<&'static str> {
    if text.trim_start().starts_with('{')
        && let Some((_, name)) = JSON_KEYS.iter().find(|(key, _)| text.contains(key))
    {
        return Some(name);
    }
    let top: Vec<&str> = content_lines(text).take(8).map(|it| it.text).collect();
    match xml::root_name(text) {
        Some("gexf") => Some("GEXF"),
        Some("svg") => Some("SVG"),
        Some("gxl") => Some("GXL"),
        Some("mxfile" | "mxGraphModel") => Some("draw.io"),
        Some(_) => Some("XML"),
        None if is_digraph6(&top) => Some("digraph6"),
        None if is_tsplib(&top) => Some("TSPLIB"),
        None if is_multiline_adjlist(&top) => Some("NetworkX multiline adjlist"),
        None if is_tgf(text) => Some("TGF"),
        None if is_counted_pairs(text) => Some("METIS / listg -e"),
        None => None,
    }
}

fn is_digraph6(top: &[&str]) -> bool {
    let is_encoded = |body: &str| body.chars().all(|c| ('?'..='~').contains(&c));
    let is_graph = |line: &&str| line.strip_prefix('&').is_some_and(is_encoded);
    !top.is_empty() && top.iter().all(is_graph)
}

fn is_tsplib(top: &[&str]) -> bool {
    let has = |key| top.iter().any(|it| it.starts_with(key) && it.contains(':'));
    has("TYPE") && has("DIMENSION")
}

/// A vertex with its degree, then a neighbour with its attributes.
fn is_multiline_adjlist(top: &[&str]) -> bool {
    let second_word = |line: &str| Some(line.split_whitespace().nth(1)?.to_owned());
    let words: Vec<String> = top.iter().filter_map(|line| second_word(line)).collect();
    let is_attributes = |word: &String| word == "{}" || word.starts_with("{'");
    words.first().is_some_and(|it| it.parse::<u32>().is_ok()) && words.iter().any(is_attributes)
}

/// Vertices with their labels, a line with only `#`, and edges between those vertices.
fn is_tgf(text: &str) -> bool {
    if !text.contains('#') {
        return false;
    }
    let mut rows = lines(text).map(|line| line.text.split_whitespace());
    let (mut ids, mut labels) = (FxHashSet::default(), Vec::new());
    for mut words in rows.by_ref() {
        match (words.next(), words.next()) {
            (Some("#"), None) => break,
            (Some(id), label) if !id.starts_with('#') && ids.insert(id) => {
                labels.extend(label.filter(|label| *label != id));
            }
            _ => return false,
        }
    }
    let above_are_edges = !labels.is_empty() && labels.iter().all(|it| ids.contains(it));
    let mut below = rows.peekable();
    let has_edges = below.peek().is_some();
    let joins_ids = below.all(|words| words.take(2).filter(|it| ids.contains(it)).count() == 2);
    has_edges && joins_ids && !above_are_edges
}

/// The counts of vertices and edges, then two numbers for each edge, but not two to a row.
fn is_counted_pairs(text: &str) -> bool {
    let is_caption = |line: &&str| line.starts_with("Graph ");
    let all = content_lines(text).map(|line| line.text);
    let mut rows = all.skip_while(is_caption).take_while(|it| !is_caption(it));
    let counts = rows.next().unwrap_or_default().split_whitespace();
    let counts: Vec<_> = counts.take(3).map(str::parse::<usize>).collect();
    let [Ok(vertices), Ok(edges)] = counts[..] else {
        return false;
    };
    let (mut numbers, mut is_wide) = (0, false);
    for row in rows {
        for (place, word) in row.split_whitespace().enumerate() {
            if !word.parse().is_ok_and(|it: usize| it <= vertices) {
                return false;
            }
            numbers += 1;
            is_wide |= place > 1;
        }
    }
    is_wide && edges.checked_mul(2) == Some(numbers)
}
