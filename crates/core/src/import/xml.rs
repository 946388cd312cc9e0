//! XML as a tree, with its faults placed and its depth bounded.

use roxmltree::{Document, Error, ParsingOptions};

use super::LoadError;
use crate::encoding::limits::MAX_PARTS;
use crate::text::msg;

/// The parser calls itself for each level, and must not run out of stack.
const MAX_DEPTH: usize = 100;

/// The outermost element's name, if the text opens as XML does.
pub(super) fn root_name(text: &str) -> Option<&str> {
    let text = text.trim_start();
    if !text.starts_with('<') {
        return None;
    }
    let (_, tag) = tags(text).find(|(_, tag)| !tag.starts_with(['?', '!']))?;
    let name = tag.split([' ', '\t', '\r', '\n', '/']).next()?;
    // `<a> <b>` is an edge.
    let is_xml = text.starts_with("<?xml") || text.contains(&format!("</{name}"));
    (is_xml || name == "graphml").then_some(name)
}

/// The document that begins at byte `start` of the file.
pub(super) fn parse(file: &str, start: usize) -> Result<Document<'_>, LoadError> {
    let text = &file[start..];
    let mut depth = 0_usize;
    for (at, tag) in tags(text) {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['?', '!']) && !tag.ends_with('/') {
            depth += 1;
        }
        if depth > MAX_DEPTH {
            let cause = msg!("xml-too-deep", limit = MAX_DEPTH);
            return Err(LoadError::at(cause, file, start + at..start + at + 1));
        }
    }
    let options = ParsingOptions {
        // An entity of the file's own could hold any number of elements.
        allow_dtd: !text.contains("<!ENTITY"),
        nodes_limit: MAX_PARTS as u32,
    };
    Document::parse_with_options(text, options).map_err(|error| placed(&error, file, start))
}

fn placed(error: &Error, file: &str, start: usize) -> LoadError {
    match error {
        Error::UnexpectedEndOfStream | Error::UnclosedRootNode => {
            let end = file.trim_end().len();
            LoadError::at(msg!("ends-too-soon"), file, end..end)
        }
        Error::NodesLimitReached => msg!("xml-too-large", limit = MAX_PARTS).into(),
        Error::DtdDetected => msg!("xml-entities").into(),
        _ => {
            let place = error.pos();
            let earlier = file[start..].split_inclusive('\n');
            let earlier = earlier.take(place.row as usize - 1).map(str::len);
            let line = start + earlier.sum::<usize>();
            let lead = file[line..].chars().take(place.col as usize - 1);
            let at = line + lead.map(char::len_utf8).sum::<usize>();
            LoadError::at(
                msg!("xml-broken"),
                file,
                at..file.ceil_char_boundary(at + 1),
            )
        }
    }
}

/// What stands between each `<` and its `>`, with its place.
fn tags(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].find('<')?;
        let inside = &text[start + 1..];
        let length = tag_length(inside).unwrap_or(inside.len());
        end = start + 1 + length;
        Some((start, &inside[..length]))
    })
}

fn tag_length(inside: &str) -> Option<usize> {
    for (opening, closing) in [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")] {
        if let Some(rest) = inside.strip_prefix(opening) {
            return Some(opening.len() + rest.find(closing)?);
        }
    }
    let mut quote = None;
    inside.bytes().position(|byte| {
        match (quote, byte) {
            (None, b'"' | b'\'') => quote = Some(byte),
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
        // No value may hold a `<`, so a stray quote hides no tag.
        byte == b'<' || (quote.is_none() && byte == b'>')
    })
}
