//! The campaign's difficulty as an SVG picture, with a panel for each model player.

use std::fmt::Display;

use shannon_core::campaign::{Campaign, Chapter, Entry};
use shannon_core::games::Side;

const LEFT: f64 = 40.0;
const BAR: f64 = 11.0;
const CHAPTER_GAP: f64 = 10.0;
/// A panel's bars have this height to grow in, with a caption above and the chapters' names below.
const PLOT: f64 = 170.0;
const ABOVE: f64 = 40.0;
const BELOW: f64 = 44.0;

type Figure = fn(&Entry) -> f64;

const PANELS: [(&str, Figure); 2] = [
    ("novice", |entry| entry.difficulty.unwrap_or_default()),
    ("adept", |entry| entry.adept.unwrap_or_default()),
];

pub(super) fn chart(campaign: &Campaign) -> String {
    let figures = (campaign.entries()).flat_map(|entry| PANELS.map(|(_, figure)| figure(entry)));
    let most = figures.fold(1.0, f64::max).ceil();
    let right = LEFT + CHAPTER_GAP + campaign.chapters.iter().map(pitch).sum::<f64>();
    let (width, height) = (right + 16.0, 2.0 * (ABOVE + PLOT + BELOW));
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' \
         height='{height}' font-family='sans-serif' font-size='12' fill='#22211d'>\n\
         <rect width='{width}' height='{height}' fill='#fffdf6'/>\n"
    );
    let mut top = ABOVE;
    for (model, figure) in PANELS {
        let panel = Panel { figure, top, most };
        let caption = format!(
            "Difficulty for the {model}, in bits. Light bars: played as Red. Dark bars: as Green. \
             Lines: chapter means."
        );
        svg += &text([LEFT, top - 16.0], "start", &caption);
        svg += &panel.scale(right);
        let mut x = LEFT + CHAPTER_GAP;
        for chapter in &campaign.chapters {
            svg += &panel.bars(chapter, x);
            x += pitch(chapter);
        }
        top += PLOT + BELOW + ABOVE;
    }
    svg + "</svg>\n"
}

fn pitch(chapter: &Chapter) -> f64 {
    BAR * chapter.entries.len() as f64 + CHAPTER_GAP
}

struct Panel {
    figure: Figure,
    top: f64,
    /// The bits that reach the top.
    most: f64,
}

impl Panel {
    fn y(&self, bits: f64) -> f64 {
        self.top + PLOT * (1.0 - bits / self.most)
    }

    fn scale(&self, right: f64) -> String {
        let mut marks = String::new();
        for bits in (0..=self.most as u32).step_by(2) {
            let y = self.y(f64::from(bits));
            marks += &format!("<path d='M{LEFT} {y:.1}H{right}' stroke='#ded8c8'/>\n");
            marks += &text([LEFT - 8.0, y + 4.0], "end", bits);
        }
        marks
    }

    /// A bar for each level in the colour of the player's side, and a line at their mean.
    fn bars(&self, chapter: &Chapter, left: f64) -> String {
        let (mut marks, mut x, bottom) = (String::new(), left, self.y(0.0));
        for entry in &chapter.entries {
            let colour = match entry.level.human {
                Some(Side::Green) => "#0b7a63",
                _ => "#eb8a78",
            };
            let y = self.y((self.figure)(entry)).min(bottom - 1.0);
            let (width, height) = (BAR - 3.0, bottom - y);
            marks += &format!(
                "<rect x='{x}' y='{y:.1}' width='{width}' height='{height:.1}' fill='{colour}'/>\n"
            );
            x += BAR;
        }
        let sum: f64 = chapter.entries.iter().map(self.figure).sum();
        let (start, mean) = (left - 3.0, self.y(sum / chapter.entries.len() as f64));
        marks += &format!("<path d='M{start} {mean:.1}H{x}' stroke='#22211d' stroke-width='2'/>\n");
        let middle = start.midpoint(x);
        marks += &text([middle, bottom + 18.0], "middle", chapter.number);
        marks + &text([middle, bottom + 34.0], "middle", &chapter.title)
    }
}

fn text([x, y]: [f64; 2], anchor: &str, words: impl Display) -> String {
    let words = words.to_string().replace('&', "&amp;").replace('<', "&lt;");
    format!("<text x='{x}' y='{y:.1}' text-anchor='{anchor}'>{words}</text>\n")
}
