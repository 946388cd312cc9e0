//! Nim on a sheet: its rules, and a row of matches for each heap.

use super::Heaps;
use crate::games::Move;
use crate::games::interface::{Print, Wording};
use crate::paper::Pen;
use crate::paper::palette::{RED, SOFT_INK};
use crate::paper::sheet::Sheet;
use crate::text::lists::MOST_LISTED;
use crate::text::{Message, msg};

impl Print for Heaps {
    fn print(&self, sheet: &mut Sheet, _: Option<&[Move]>, _: bool) -> Vec<Message> {
        self.rules_in_words().iter().for_each(|it| sheet.remark(it));
        for (number, &size) in (1..=MOST_LISTED).zip(self.sizes()) {
            sheet.skip(8.0);
            sheet.say(&msg!("sheet-heap", heap = number, size = size));
            if size as usize <= MOST_LISTED {
                matches(sheet, size);
            }
        }
        if self.sizes().len() > MOST_LISTED {
            sheet.remark(&msg!(
                "sheet-left-out",
                count = self.sizes().len() - MOST_LISTED
            ));
        }
        sheet.skip(8.0);
        Vec::new()
    }
}

fn matches(sheet: &mut Sheet, count: u32) {
    let drawing = &mut sheet.drawing;
    let (top, step) = (
        drawing.height + 8.0,
        (drawing.width / f64::from(count)).min(22.0),
    );
    for index in 0..count {
        let x = step * (f64::from(index) + 0.5);
        drawing.line(&[[x, top], [x, top + 44.0]], Pen::solid(SOFT_INK, 4.0));
        drawing.line(&[[x, top], [x, top + 6.0]], Pen::solid(RED, 9.0));
    }
    sheet.skip(58.0);
}
