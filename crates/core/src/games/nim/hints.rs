//! The simplest true reason why a Nim position is lost for whoever moves.

use super::grundy::Grundy;
use super::{Heaps, Last};
use crate::games::situation::abridged;
use crate::text::{Message, msg};

/// One sentence about a lost position that still has a move.
pub(crate) fn reason(heaps: &Heaps, grundy: &Grundy) -> Message {
    let rules = heaps.rules();
    let live: Vec<u32> = heaps.live().map(|(_, size)| size).collect();
    let ending = match rules.last {
        Last::Loses => "loses",
        Last::Wins => "wins",
    };
    let lost_value = u32::from(rules.last == Last::Loses);
    let message = match (&live[..], grundy) {
        ([1], _) => msg!("nim-reason-last"),
        _ if live.iter().all(|&size| size == 1) => msg!("nim-reason-singles"),
        ([_], &Grundy::Remainder(round)) => msg!("nim-reason-rounds", round = round),
        (&[size], _) => {
            let lost = (0..=size)
                .rev()
                .take(100_000)
                .filter(|&it| grundy.of(it) == lost_value);
            msg!(
                "nim-reason-list",
                sizes = abridged(lost.map(|it| it.to_string()), ", ")
            )
        }
        ([one, another], _) if one == another && rules.last == Last::Wins => {
            msg!("nim-reason-mirror")
        }
        ([one, another], Grundy::Size) if one == another => msg!("nim-reason-mirror"),
        (_, Grundy::Size) => msg!("nim-reason-pairs"),
        _ => {
            let worths = heaps
                .sizes()
                .iter()
                .map(|&size| grundy.of(size).to_string());
            msg!("nim-reason-grundy", sizes = abridged(worths, "-"))
        }
    };
    message.with("last", ending)
}
