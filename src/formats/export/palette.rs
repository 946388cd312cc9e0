//! The game's colours, for what is printed.

pub(super) const PAPER: &str = "#FFFFFF";
pub(super) const INK: &str = "#23211E";
pub(super) const SOFT_INK: &str = "#6B655B";
pub(super) const RED: &str = "#C8321E";
pub(super) const GREEN: &str = "#0B7A63";
pub(super) const PROOF: [&str; 2] = ["#E0A100", "#2F6FD0"];
