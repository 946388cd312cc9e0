//! Which side an edge would belong to, by the colour that it is drawn in.

use super::raw::RawGraph;
use super::{Doubt, LoadError, ReadOptions};
use crate::games::switching::Colour;
use crate::text::msg;

/// `value` is a name, `#rrggbb`, or a list of those with colons between.
pub(super) fn of(value: &str) -> Colour {
    let name = value.split([':', ';']).next().unwrap_or_default();
    let name = name.trim().to_ascii_lowercase();
    let channel = |at: usize| {
        let digits = name.strip_prefix('#')?.get(2 * at..2 * at + 2)?;
        u32::from_str_radix(digits, 16).ok()
    };
    let has_any = |words: &[&str]| words.iter().any(|it| name.contains(it));
    match [0, 1, 2].map(channel) {
        [Some(red), Some(green), Some(blue)] if 2 * red > 3 * green.max(blue) => Colour::Red,
        [Some(red), Some(green), Some(blue)] if 2 * green > 3 * red && green > blue => {
            Colour::Green
        }
        _ if has_any(&["red", "crimson", "firebrick", "tomato"]) => Colour::Red,
        _ if has_any(&["green", "lime", "chartreuse"]) => Colour::Green,
        _ => Colour::Black,
    }
}

/// Our own DOT paints its moves too, and says in its attributes which edges are taken at the start.
pub(super) fn settle(raw: &mut RawGraph, options: &ReadOptions) -> Result<(), LoadError> {
    let is_painted = !raw.is_ours && raw.colours.iter().any(|&it| it != Colour::Black);
    if !(is_painted && options.answer(Doubt::Colours, msg!("edges-painted"))?) {
        raw.colours.clear();
    }
    Ok(())
}
