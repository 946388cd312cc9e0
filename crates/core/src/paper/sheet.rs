//! A column of a given width that is filled from the top down.

use crate::encoding::error::shortened_to;
use crate::paper::palette::{INK, SOFT_INK};
use crate::paper::{Drawing, Lettering, Pen};
use crate::text::{Language, Message};

pub(crate) const BODY: f64 = 19.0;
/// Characters of one text. A longer one is cut.
const LONGEST_TEXT: usize = 2000;

pub struct Sheet {
    /// Its height is how far down it is filled.
    pub(crate) drawing: Drawing,
    pub(crate) language: Language,
    pub(crate) tallest_picture: f64,
    /// The size of the picture's labels, where 1 is as large as they get.
    pub(crate) label_scale: f64,
}

impl Sheet {
    pub(crate) fn new(width: f64, tallest_picture: f64, language: Language) -> Self {
        Self {
            drawing: Drawing {
                width,
                ..Drawing::default()
            },
            language,
            tallest_picture,
            label_scale: 1.0,
        }
    }

    pub(crate) fn skip(&mut self, height: f64) {
        self.drawing.height += height;
    }

    pub(crate) fn paragraph(&mut self, text: &str, lettering: Lettering) {
        let text = shortened_to(text.trim(), LONGEST_TEXT);
        for part in text.lines() {
            for line in lettering.wrapped(part, self.drawing.width) {
                self.skip(1.35 * lettering.size);
                let baseline = self.drawing.height - 0.3 * lettering.size;
                self.drawing.text([0.0, baseline], &line, lettering);
            }
        }
        if !text.is_empty() {
            self.skip(0.3 * lettering.size);
        }
    }

    pub(crate) fn say(&mut self, message: &Message) {
        self.paragraph(&message.said_in(self.language), Lettering::plain(BODY, INK));
    }

    pub(crate) fn remark(&mut self, message: &Message) {
        let quiet = Lettering::plain(BODY - 1.0, SOFT_INK);
        self.paragraph(&message.said_in(self.language), quiet);
    }

    pub(crate) fn stress(&mut self, message: &Message) {
        self.paragraph(&message.said_in(self.language), Lettering::bold(BODY, INK));
    }

    /// A line to write on, after these words.
    pub(crate) fn blank(&mut self, lead: &str) {
        self.skip(44.0);
        let (y, lettering) = (self.drawing.height - 4.0, Lettering::plain(BODY, INK));
        let mut left = 0.0;
        if !lead.is_empty() {
            self.drawing.text([left, y], lead, lettering);
            left = lettering.width(lead) + 10.0;
        }
        let ends = [[left, y], [self.drawing.width, y]];
        self.drawing.line(&ends, Pen::solid(SOFT_INK, 1.0));
    }
}
