//! An SVG page that is filled from the top down.

use super::palette::PAPER;
use crate::level::error::shortened_to;
use crate::text::printable;

pub(super) const WIDTH: f64 = 1000.0;
pub(super) const MARGIN: f64 = 50.0;

pub(super) struct Sheet {
    elements: String,
    /// How far down the page is filled.
    pub(super) filled: f64,
}

impl Sheet {
    pub(super) fn new() -> Self {
        Self {
            elements: String::new(),
            filled: MARGIN / 2.0,
        }
    }

    pub(super) fn add(&mut self, element: &str) {
        self.elements.extend([element, "\n"]);
    }

    /// Centred lines. SVG wraps nothing by itself, so this goes by a wide letter's width.
    pub(super) fn paragraph(&mut self, text: &str, size: f64, colour: &str, is_bold: bool) {
        let room = ((WIDTH - 2.0 * MARGIN) / (size * if is_bold { 0.68 } else { 0.58 })) as usize;
        let mut lines: Vec<String> = Vec::new();
        for word in shortened_to(text, 2000).split_whitespace() {
            let word = shortened_to(word, room - 1);
            match lines.last_mut() {
                Some(line) if line.chars().count() + word.chars().count() < room => {
                    line.extend([" ", &word]);
                }
                _ => lines.push(word),
            }
        }
        let weight = if is_bold { "bold" } else { "normal" };
        for line in lines {
            self.filled += 1.45 * size;
            self.add(&format!(
                r#"<text x="{}" y="{:.1}" font-size="{size}" font-weight="{weight}" fill="{colour}">{}</text>"#,
                WIDTH / 2.0,
                self.filled,
                escaped(&line),
            ));
        }
        self.filled += 0.3 * size;
    }

    /// As wide as the printable part of A4 or Letter.
    pub(super) fn finish(self, title: &str) -> String {
        let height = (self.filled + MARGIN / 2.0).ceil();
        format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="190mm" height="{:.1}mm" font-family="Inter, Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">
<title>{}</title>
<rect width="{WIDTH}" height="{height}" fill="{PAPER}"/>
{}</svg>
"#,
            190.0 * height / WIDTH,
            escaped(title),
            self.elements,
        )
    }
}

/// Text for an element's content. XML has no place at all for some characters.
pub(super) fn escaped(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
