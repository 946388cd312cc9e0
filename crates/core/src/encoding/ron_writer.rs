//! RON with long lists filled to the margin. ron's own printer puts either every item on a line of
//! its own or all on one.

use std::fmt::Display;

const MARGIN: usize = 100;
const INDENT: &str = "    ";

/// Rust's escapes are RON's, and they spell out whatever could steer a terminal.
pub fn quoted(text: &str) -> String {
    format!("{text:?}")
}

#[derive(Default)]
pub struct RonWriter {
    text: String,
    depth: usize,
}

impl RonWriter {
    pub fn into_text(self) -> String {
        self.text
    }

    fn line(&mut self, line: &str) {
        self.text.extend(std::iter::repeat_n(INDENT, self.depth));
        self.text.extend([line, "\n"]);
    }

    pub fn open(&mut self, line: &str) {
        self.line(line);
        self.depth += 1;
    }

    pub fn close(&mut self, line: &str) {
        self.depth -= 1;
        self.line(line);
    }

    pub fn field(&mut self, name: &str, value: impl Display) {
        self.line(&format!("{name}: {value},"));
    }

    pub fn optional_list(&mut self, name: &str, items: impl Iterator<Item = String>) {
        let mut items = items.peekable();
        if items.peek().is_some() {
            self.list(name, ['[', ']'], items);
        }
    }

    pub fn list(
        &mut self,
        name: &str,
        [open, close]: [char; 2],
        items: impl Iterator<Item = String>,
    ) {
        let room = MARGIN - INDENT.len() * (self.depth + 1);
        let mut rows: Vec<String> = Vec::new();
        for item in items {
            match rows.last_mut() {
                Some(row) if row.len() + item.len() + ", ,".len() <= room => {
                    row.extend([", ", &item]);
                }
                _ => rows.push(item),
            }
        }
        match rows.as_slice() {
            [] => self.field(name, format_args!("{open}{close}")),
            [row] if name.len() + row.len() < room => {
                self.field(name, format_args!("{open}{row}{close}"));
            }
            _ => {
                self.open(&format!("{name}: {open}"));
                rows.iter().for_each(|row| self.line(&format!("{row},")));
                self.close(&format!("{close},"));
            }
        }
    }
}
