//! The game's colours, for what is printed.

use std::fmt;

/// Displays as `#RRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rgb(u32);

pub(crate) const PAPER: Rgb = Rgb(0xFFFFFF);
pub(crate) const INK: Rgb = Rgb(0x23211E);
pub(crate) const SOFT_INK: Rgb = Rgb(0x6B655B);
pub(crate) const RED: Rgb = Rgb(0xC8321E);
pub(crate) const GREEN: Rgb = Rgb(0x0B7A63);
/// Pale enough to lie under an edge.
pub(crate) const PROOF: [Rgb; 2] = [Rgb(0xECC766), Rgb(0x82A9E3)];

impl Rgb {
    /// Red, green and blue, from 0 to 1.
    pub(crate) fn shares(self) -> [f32; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue].map(|it| f32::from(it) / 255.0)
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "#{:06X}", self.0)
    }
}
