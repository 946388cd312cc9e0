//! The printed typeface, Inter: which letters it has, and how much room words take in it.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, MetadataProvider};
use unicode_normalization::UnicodeNormalization;

use super::Lettering;
use crate::text::printable;

pub(super) use damascene_fonts_inter::INTER_VARIABLE as FILE;

/// What a bold letter is wider by, as a share of its size.
pub(super) const BOLD_SPREAD: f64 = 0.035;

struct Tables {
    glyphs: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let font = FontRef::new(FILE).expect("the embedded font is sound");
    Tables {
        glyphs: font.charmap(),
        metrics: font.glyph_metrics(Size::new(1000.0), LocationRef::default()),
    }
});

/// `None` for a letter that the typeface lacks.
pub(super) fn glyph(letter: char) -> Option<u16> {
    TABLES.glyphs.map(letter)?.to_u32().try_into().ok()
}

/// In thousandths of the size.
pub(super) fn advance(letter: char) -> f32 {
    let glyph = glyph(letter).unwrap_or_default();
    (TABLES.metrics.advance_width(glyph.into())).unwrap_or_default()
}

/// With accents joined to their letters, since nothing here shapes text, and no control characters.
pub(super) fn typeset(text: &str) -> String {
    printable(text).nfc().collect()
}

impl Lettering {
    pub(crate) fn width(self, text: &str) -> f64 {
        let spread = if self.is_bold { BOLD_SPREAD } else { 0.0 };
        let share = |letter| f64::from(advance(letter)) / 1000.0 + spread;
        self.size * typeset(text).chars().map(share).sum::<f64>()
    }

    /// Breaks between words, and inside one only where it is longer than a line.
    pub(crate) fn wrapped(self, text: &str, room: f64) -> Vec<String> {
        let mut lines = Vec::new();
        let mut line = String::new();
        for word in text.split([' ', '\t']).filter(|it| !it.is_empty()) {
            if !line.is_empty() {
                if self.width(&format!("{line} {word}")) <= room {
                    line.extend([" ", word]);
                    continue;
                }
                lines.push(std::mem::take(&mut line));
            }
            for letter in word.chars() {
                if !line.is_empty() && self.width(&format!("{line}{letter}")) > room {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(letter);
            }
        }
        if !line.is_empty() {
            lines.push(line);
        }
        lines
    }
}
