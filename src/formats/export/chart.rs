//! The campaign's difficulty curve as an SVG picture.

use super::sheet::escaped;
use crate::level::campaign::{Campaign, Entry};
use crate::rules::Side;

const LEFT: f64 = 56.0;
const BOTTOM: f64 = 300.0;
const TOP: f64 = 44.0;
const BAR: f64 = 14.0;
const CHAPTER_GAP: f64 = 10.0;

/// A bar for each level in the colour of the player's side, and a line at each chapter's mean.
pub(crate) fn chart(campaign: &Campaign) -> String {
    let figure = |entry: &Entry| entry.difficulty.unwrap_or_default();
    let top = campaign.entries().map(figure).fold(1.0, f64::max).ceil();
    let y = |difficulty: f64| BOTTOM - (BOTTOM - TOP) * difficulty / top;
    let mut marks = String::new();
    let mut x = LEFT + CHAPTER_GAP;
    for chapter in &campaign.chapters {
        let start = x;
        for entry in &chapter.entries {
            let colour = match entry.level.human {
                Some(Side::Green) => "#0b7a63",
                _ => "#eb8a78",
            };
            let y = y(figure(entry)).min(BOTTOM - 1.0);
            let (width, height) = (BAR - 3.0, BOTTOM - y);
            marks += &format!(
                "<rect x='{x}' y='{y:.1}' width='{width}' height='{height:.1}' fill='{colour}'/>\n"
            );
            x += BAR;
        }
        let sum: f64 = chapter.entries.iter().map(figure).sum();
        let mean = y(sum / chapter.entries.len() as f64);
        marks += &format!(
            "<path d='M{} {mean:.1}H{x}' stroke='#22211d' stroke-width='2'/>\n",
            start - 3.0
        );
        marks += &text(
            [(start + x) / 2.0, BOTTOM + 18.0],
            "middle",
            &chapter.number.to_string(),
        );
        marks += &text(
            [(start + x) / 2.0, BOTTOM + 34.0],
            "middle",
            &chapter.title.to_string(),
        );
        x += CHAPTER_GAP;
    }
    let (width, height) = (x + 16.0, BOTTOM + 48.0);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' \
             height='{height}' font-family='sans-serif' font-size='12' fill='#22211d'>\n\
             <rect width='{width}' height='{height}' fill='#fffdf6'/>\n"
    );
    let caption =
        "Difficulty in bits. Light bars: played as Red. Dark bars: as Green. Lines: chapter means.";
    svg += &text([LEFT, 24.0], "start", caption);
    for bits in (0..=top as u32).step_by(2) {
        let y = y(f64::from(bits));
        svg += &format!("<path d='M{LEFT} {y:.1}H{x}' stroke='#ded8c8'/>\n");
        svg += &text([LEFT - 8.0, y + 4.0], "end", &bits.to_string());
    }
    svg + &marks + "</svg>\n"
}

fn text([x, y]: [f64; 2], anchor: &str, words: &str) -> String {
    let words = escaped(words);
    format!("<text x='{x}' y='{y:.1}' text-anchor='{anchor}'>{words}</text>\n")
}
