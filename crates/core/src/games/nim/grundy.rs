//! The Grundy value of a heap: the size of the heap that plays like it when any count may be taken.

use super::Heaps;
use crate::games::digraph::MAX_SITUATIONS;
use crate::games::theory::budget::too_many_situations;
use crate::text::{Message, msg};

const MAX_MOVES: u64 = 500_000_000;

#[derive(Clone, Debug)]
pub enum Grundy {
    /// Any count may be taken.
    Size,
    /// Any count below this one may be taken.
    Remainder(u32),
    /// Past its end the table repeats its last `period` values.
    Table { values: Vec<u32>, period: usize },
}

impl Grundy {
    /// Good for heaps up to the largest of these.
    pub fn new(heaps: &Heaps) -> Result<Self, Message> {
        if heaps.rules().take.is_none() {
            return Ok(Self::Size);
        }
        let largest = heaps.sizes().iter().copied().max().unwrap_or(0);
        let counts: Vec<usize> = heaps.counts(largest).map(|it| it as usize).collect();
        let reach = counts.last().copied().unwrap_or(0);
        if reach == counts.len() {
            return Ok(Self::Remainder(reach as u32 + 1));
        }
        let (mut values, mut moves) = (Vec::new(), 0);
        let mut seen_from = vec![usize::MAX; counts.len() + 1];
        for size in 0..=largest as usize {
            if size.is_power_of_two() || size == MAX_SITUATIONS {
                if let Some(period) = period(&values, reach) {
                    return Ok(Self::Table { values, period });
                } else if size == MAX_SITUATIONS {
                    return Err(too_many_situations(MAX_SITUATIONS));
                }
            }
            for count in counts.iter().take_while(|&&count| count <= size) {
                seen_from[values[size - count] as usize] = size;
                moves += 1;
            }
            if moves > MAX_MOVES {
                return Err(msg!("too-many-moves", limit = MAX_MOVES));
            }
            values.push(seen_from.iter().take_while(|&&it| it == size).count() as u32);
        }
        let period = values.len();
        Ok(Self::Table { values, period })
    }

    pub fn of(&self, size: u32) -> u32 {
        match self {
            Self::Size => size,
            Self::Remainder(modulus) => size % modulus,
            Self::Table { values, period } => match (size as usize).checked_sub(values.len()) {
                None => values[size as usize],
                Some(past) => values[values.len() - period + past % period],
            },
        }
    }
}

/// A value depends only on the `reach` before it, so once the last `reach` have occurred earlier,
/// all that followed them follows again. Knuth, Morris and Pratt's search, run backwards.
fn period(values: &[u32], reach: usize) -> Option<usize> {
    let back = |index: usize| values[values.len() - 1 - index];
    let mut borders = vec![0; values.len()];
    for index in 1..values.len() {
        let mut border = borders[index - 1];
        while border > 0 && back(index) != back(border) {
            border = borders[border - 1];
        }
        borders[index] = border + usize::from(back(index) == back(border));
        if borders[index] == reach {
            return Some(index + 1 - reach);
        }
    }
    None
}
