//! The switching game on paper.

mod names;
mod picture;

use super::hints::account;
use super::solver::reason;
use super::{Colour, Position};
use crate::games::Move;
use crate::games::interface::Print;
use crate::paper::sheet::Sheet;
use crate::text::{Message, msg};

pub(crate) use picture::{Highlights, draw};

impl Print for Position {
    fn print(&self, sheet: &mut Sheet, best: Option<&[Move]>, is_alone: bool) -> Vec<Message> {
        if is_alone {
            let [a, b] = (self.board().terminals()).map(|it| self.board().name(it));
            sheet.remark(&msg!("sheet-switching", a = a, b = b));
        }
        let (mut marks, mut key) = (Highlights::default(), Vec::new());
        if best.is_some() {
            let reason = reason(self);
            key = account(self, &reason);
            if !reason.folds() {
                key.push(msg!("sheet-bands"));
            }
            (marks.opening, marks.sets) = (reason.proof.opening, reason.knot);
        }
        draw(sheet, self, &marks);
        match [Colour::Red, Colour::Green].map(|it| self.colours().contains(&it)) {
            [true, true] => sheet.remark(&msg!("sheet-red-and-green")),
            [true, false] => sheet.remark(&msg!("sheet-red")),
            [false, true] => sheet.remark(&msg!("sheet-green")),
            [false, false] => {}
        }
        key
    }
}
