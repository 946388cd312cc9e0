//! Nim on a sheet: its rules, and a row of matches for each heap.

use super::sheet::Sheet;
use crate::export::drawing::Pen;
use crate::export::palette::{RED, SOFT_INK};
use crate::games::nim::{Heaps, Last};
use crate::games::switching::hints::{MOST_LISTED, listed};
use crate::text::msg;

pub(super) fn draw(sheet: &mut Sheet, heaps: &Heaps) {
    sheet.remark(&match &heaps.rules().take {
        Some(counts) => msg!(
            "sheet-take",
            counts = listed(counts.iter().map(u32::to_string))
        ),
        None => msg!("sheet-take-any"),
    });
    sheet.remark(&match heaps.rules().last {
        Last::Loses => msg!("sheet-last-loses"),
        Last::Wins => msg!("sheet-last-wins"),
    });
    for (number, &size) in (1..=MOST_LISTED).zip(heaps.sizes()) {
        sheet.skip(8.0);
        sheet.say(&msg!("sheet-heap", heap = number, size = size));
        if size as usize <= MOST_LISTED {
            matches(sheet, size);
        }
    }
    if heaps.sizes().len() > MOST_LISTED {
        sheet.remark(&msg!(
            "sheet-left-out",
            count = heaps.sizes().len() - MOST_LISTED
        ));
    }
    sheet.skip(8.0);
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
