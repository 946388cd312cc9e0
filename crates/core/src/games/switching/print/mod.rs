//! The switching game on paper.

mod names;
mod picture;

use super::hints::account;
use super::solver::simplest_proof;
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
            let proof = simplest_proof(self);
            key = account(self, &proof);
            marks.opening = proof.opening;
            if !proof.is_all_pairs() {
                key.push(msg!("sheet-bands"));
                marks.sets = proof.trees().0;
            }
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
