//! GML: keys, each with a value or with a list of more keys in square brackets.

use super::LoadError;
use super::boards::Boards;
use super::nodes::Nodes;
use super::piece::Piece;
use crate::encoding::error::shortened;
use crate::encoding::limits::{MAX_EDGES, too_many_edges};
use crate::text::msg;

/// `Creator "…"` and the like may come before `graph [`.
pub(super) fn recognises(text: &str) -> bool {
    let mut tokens = Tokens(Piece { file: text, text });
    for _ in 0..4 {
        let Ok(Some((key, value))) = tokens.entry(false) else {
            return false;
        };
        if value.text == "[" {
            return key.text == "graph" && tokens.entry(true).is_ok();
        }
    }
    false
}

pub(super) fn read(text: &str, boards: &mut Boards) -> Result<(), LoadError> {
    let mut tokens = Tokens(Piece { file: text, text });
    while let Some((key, value)) = tokens.entry(false)? {
        match (key.text, value.text) {
            ("graph", "[") => add_graph(&mut tokens, boards)?,
            _ => tokens.pass_over(value)?,
        }
    }
    Ok(())
}

fn add_graph(tokens: &mut Tokens, boards: &mut Boards) -> Result<(), LoadError> {
    let (mut nodes, mut edges, mut title) = (Nodes::default(), Vec::new(), String::new());
    while let Some((key, value)) = tokens.entry(true)? {
        match (key.text, value.text) {
            ("node", "[") => declare(&Item::read(tokens, key)?, &mut nodes)?,
            ("edge", "[") if edges.len() == MAX_EDGES => return Err(key.error(too_many_edges())),
            ("edge", "[") => {
                let edge = Item::read(tokens, key)?;
                let paint = edge.get("fill").or(edge.get("color"));
                edges.push((edge.required("source")?, edge.required("target")?, paint));
            }
            (_, "[") => tokens.pass_over(value)?,
            ("label" | "name", _) => title = plain(value),
            _ => {}
        }
    }
    // An edge may come before its nodes.
    for (from, to, paint) in edges {
        let joined = nodes.join(
            &plain(from),
            &plain(to),
            &paint.map(plain).unwrap_or_default(),
        );
        joined.map_err(|cause| from.error(cause))?;
    }
    let raw = nodes.finish(&title, boards)?;
    boards.add(raw)
}

fn declare(node: &Item, nodes: &mut Nodes) -> Result<(), LoadError> {
    // The frame that yEd draws around other nodes.
    if node.get("isGroup").is_some_and(|it| it.text == "1") {
        return Ok(());
    }
    let id = plain(node.required("id")?);
    let label = node.get("label").or(node.get("name")).map(plain);
    let number = |key| node.get(key)?.text.parse::<f64>().ok();
    // Its y points down.
    let point = number("x").zip(number("y")).map(|(x, y)| [x, 0.0 - y]);
    let declared = nodes.declare(&id, &label.unwrap_or_default(), point);
    declared.map_err(|cause| node.opening.error(cause))
}

fn plain(value: Piece) -> String {
    html_escape::decode_html_entities(value.text.trim_matches('"')).into_owned()
}

/// A node or an edge, with the values that matter to a board.
struct Item<'a> {
    opening: Piece<'a>,
    values: [Option<Piece<'a>>; KEYS.len()],
}

const KEYS: [&str; 10] = [
    "id", "label", "name", "isGroup", "x", "y", "source", "target", "fill", "color",
];

impl<'a> Item<'a> {
    fn read(tokens: &mut Tokens<'a>, opening: Piece<'a>) -> Result<Self, LoadError> {
        let mut values = [None; KEYS.len()];
        let mut in_graphics = false;
        loop {
            match tokens.entry(true)? {
                None if in_graphics => in_graphics = false,
                None => return Ok(Self { opening, values }),
                Some((key, value)) if value.text == "[" => {
                    if key.text == "graphics" && !in_graphics {
                        in_graphics = true;
                    } else {
                        tokens.pass_over(value)?;
                    }
                }
                Some((key, value)) => {
                    if let Some(place) = KEYS.iter().position(|it| *it == key.text) {
                        values[place].get_or_insert(value);
                    }
                }
            }
        }
    }

    fn get(&self, key: &str) -> Option<Piece<'a>> {
        self.values[KEYS.iter().position(|it| *it == key)?]
    }

    fn required(&self, key: &str) -> Result<Piece<'a>, LoadError> {
        let missing = || self.opening.error(msg!("missing-field", field = key));
        self.get(key).ok_or_else(missing)
    }
}

/// What is left of the file.
struct Tokens<'a>(Piece<'a>);

impl<'a> Tokens<'a> {
    /// A key and its value. `None` at the end of the list, or outside any at the end of the file.
    fn entry(&mut self, in_list: bool) -> Result<Option<(Piece<'a>, Piece<'a>)>, LoadError> {
        let key = match self.token()? {
            None if in_list => return Err(self.cut_short()),
            None => return Ok(None),
            Some(key) if in_list && key.text == "]" => return Ok(None),
            Some(key) => key,
        };
        if !key
            .text
            .starts_with(|c: char| c.is_alphabetic() || c == '_')
        {
            return Err(key.error(msg!("expected-word", found = shortened(key.text))));
        }
        match self.token()? {
            None => Err(self.cut_short()),
            Some(end) if end.text == "]" => Err(end.error(msg!("unexpected", found = "]"))),
            Some(value) => Ok(Some((key, value))),
        }
    }

    /// Takes the rest of the list, if `value` opened one.
    fn pass_over(&mut self, value: Piece) -> Result<(), LoadError> {
        let mut depth = usize::from(value.text == "[");
        while depth > 0 {
            match self.entry(true)? {
                Some((_, inner)) => depth += usize::from(inner.text == "["),
                None => depth -= 1,
            }
        }
        Ok(())
    }

    fn token(&mut self) -> Result<Option<Piece<'a>>, LoadError> {
        let mut rest = self.0.text.trim_start();
        while rest.starts_with('#') {
            rest = rest[rest.find('\n').unwrap_or(rest.len())..].trim_start();
        }
        let length = match rest.as_bytes() {
            [] => return Ok(None),
            [b'[' | b']', ..] => 1,
            [b'"', ..] => match rest[1..].find('"') {
                Some(inside) => inside + 2,
                None => return Err(self.0.part(&rest[..1]).error(msg!("unclosed-quote"))),
            },
            _ => {
                let end = rest.find(|c: char| c.is_whitespace() || "[]\"".contains(c));
                end.unwrap_or(rest.len())
            }
        };
        self.0.text = &rest[length..];
        Ok(Some(self.0.part(&rest[..length])))
    }

    fn cut_short(&self) -> LoadError {
        let end = self.0.file.trim_end().len();
        LoadError::at(msg!("ends-too-soon"), self.0.file, end..end)
    }
}
