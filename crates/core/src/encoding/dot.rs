//! Names and statements of Graphviz's DOT, in which a user's text stays text.

use crate::text::printable;

pub fn quoted(text: &str) -> String {
    let escaped = printable(&text.replace('\\', "\\\\"));
    format!("\"{}\"", escaped.replace('"', "\\\""))
}

/// Graphviz reads entities in a label.
pub fn label(text: &str) -> String {
    quoted(&text.replace('&', "&amp;"))
}

pub fn statement(subject: String, attributes: &[String]) -> String {
    match attributes {
        [] => subject,
        _ => format!("{subject} [{}]", attributes.join(", ")),
    }
}

pub fn node(name: &str, mut attributes: Vec<String>) -> String {
    // Graphviz draws a name as it would a label, and renames one that starts with `%`.
    if name.contains('&') || name.starts_with('%') {
        attributes.push(format!("label={}", label(name)));
    }
    statement(quoted(name), &attributes)
}
