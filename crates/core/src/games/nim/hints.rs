//! Where to look in Nim, and the simplest true reason why a position is won or lost.

use super::grundy::Grundy;
use super::wording::numbered;
use super::{Heaps, Last, Take};
use crate::games::{Move, Rules};
use crate::rng::Rng;
use crate::text::lists::abridged;
use crate::text::{Message, msg};

pub(super) fn region(heaps: &Heaps, choice: Move, rng: &mut Rng) -> (Message, Vec<Move>) {
    const COUNTS: u32 = 12;
    let [number, count] = numbered(choice);
    let take = Take {
        heap: number - 1,
        count,
    };
    let rules = heaps.rules();
    let options = |heap: u32| rules.counts_up_to(heaps.sizes()[heap as usize]);
    let takes = |heap: u32, first: u32| {
        let counts = (first..options(heap))
            .take(COUNTS as usize)
            .map(|it| rules.count(it));
        counts.map(move |count| Move::Take(Take { heap, count }))
    };
    let rank = rules.counts_up_to(take.count) - 1;
    let first = rank.saturating_sub(rng.below(COUNTS as usize) as u32);
    let first = first.min(options(take.heap).saturating_sub(COUNTS));
    let mut region: Vec<Move> = takes(take.heap, first).collect();
    let others = heaps.live().map(|it| it.0).filter(|&it| it != take.heap);
    let others: Vec<u32> = others.collect();
    let text = match rng.pick(&others) {
        None => msg!("hint-look-end"),
        Some(_) if others.len() == 1 && region.len() > 1 => {
            msg!("hint-look-heap", heap = take.heap + 1)
        }
        Some(other) => {
            region.extend(takes(other, 0));
            let (one, another) = (other.min(take.heap) + 1, other.max(take.heap) + 1);
            msg!("hint-look-heaps", one = one, another = another)
        }
    };
    (text, region)
}

/// `choice` is the best move, or none where the game is lost.
pub(super) fn why(heaps: &Heaps, grundy: &Grundy, choice: Option<Move>) -> Message {
    let Some(take) = choice.and_then(Move::take) else {
        return msg!("why-nim-lost", reason = reason(heaps, grundy));
    };
    match heaps.after(take) {
        Ok(next) if next.outcome().is_none() => msg!("why-nim-won", reason = reason(&next, grundy)),
        _ => msg!("why-nim-finishes", count = take.count),
    }
}

/// One sentence about a lost position that still has a move.
fn reason(heaps: &Heaps, grundy: &Grundy) -> Message {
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
