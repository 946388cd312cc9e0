//! The game's colours, for what is printed.

use std::fmt;

/// Displays as `#RRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rgb(u32);

pub(super) const PAPER: Rgb = Rgb(0xFFFFFF);
pub(super) const INK: Rgb = Rgb(0x23211E);
pub(super) const SOFT_INK: Rgb = Rgb(0x6B655B);
pub(super) const RED: Rgb = Rgb(0xC8321E);
pub(super) const GREEN: Rgb = Rgb(0x0B7A63);
/// Pale enough to lie under an edge.
pub(super) const PROOF: [Rgb; 2] = [Rgb(0xECC766), Rgb(0x82A9E3)];

impl Rgb {
    /// Red, green and blue, from 0 to 1.
    pub(super) fn shares(self) -> [f32; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue].map(|it| f32::from(it) / 255.0)
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "#{:06X}", self.0)
    }
}
