//! Nim in words. Heaps are numbered from 1, and a lone one needs no number.

use super::{Heaps, Last, Take};
use crate::games::Move;
use crate::games::interface::Wording;
use crate::text::lists::{abridged, listed, typed_numbers};
use crate::text::{Message, msg};

impl Wording for Heaps {
    fn label(&self) -> String {
        heaps_label(self.sizes().iter().copied())
    }

    fn move_label(&self, choice: Move) -> String {
        match numbered(choice) {
            [_, count] if self.has_one_heap() => format!("−{count}"),
            [heap, count] => format!("{heap}: −{count}"),
        }
    }

    fn move_words(&self, choice: Move) -> Message {
        about_take("move-take", self, choice)
    }

    fn move_on_paper(&self, choice: Move) -> Message {
        let key = if self.has_one_heap() {
            "sheet-take-only"
        } else {
            "sheet-take-from"
        };
        about_take(key, self, choice)
    }

    fn move_in_prose(&self, choice: Move) -> String {
        match numbered(choice) {
            [_, count] if self.has_one_heap() => format!("take {count}"),
            [heap, count] => format!("take {count} from heap {heap}"),
        }
    }

    fn prose_after_move(&self) -> String {
        format!(", leaving {}", self.label())
    }

    fn typing_prompt(&self) -> Message {
        if self.has_one_heap() {
            msg!("type-count")
        } else {
            msg!("type-heap-and-count")
        }
    }

    fn typed_move(&self, typed: &str) -> Option<Move> {
        // A move is shown as `2: −3`, and may be typed so.
        match typed_numbers(&typed.replace([':', '-', '−', '–'], " "))?[..] {
            [count] if self.has_one_heap() => from_numbered(1, count),
            [heap, count] => from_numbered(heap, count),
            _ => None,
        }
    }

    fn rules_in_words(&self) -> Vec<Message> {
        let take = match &self.rules().take {
            Some(counts) => msg!(
                "sheet-take",
                counts = listed(counts.iter().map(u32::to_string))
            ),
            None => msg!("sheet-take-any"),
        };
        let last = match self.rules().last {
            Last::Loses => msg!("sheet-last-loses"),
            Last::Wins => msg!("sheet-last-wins"),
        };
        vec![take, last]
    }

    fn default_title(&self) -> Message {
        msg!("title-nim", heaps = self.label())
    }
}

/// The heap's number and the count.
pub(super) fn numbered(choice: Move) -> [u32; 2] {
    let take = choice.take().expect("a move of this game");
    [take.heap + 1, take.count]
}

pub(super) fn from_numbered(heap: u32, count: u32) -> Option<Move> {
    let heap = heap.checked_sub(1)?;
    Some(Move::Take(Take { heap, count }))
}

pub(super) fn about_take(key: &'static str, heaps: &Heaps, choice: Move) -> Message {
    let [heap, count] = numbered(choice);
    msg!(key, count = count, heap = heap, heaps = heaps.sizes().len())
}

pub(super) fn heaps_label(sizes: impl Iterator<Item = u32>) -> String {
    abridged(sizes.map(|size| size.to_string()), "-")
}
