//! A level in the formats that other programs read.

mod dot;
mod json;
mod palette;
mod picture;
mod sheet;
mod svg;

pub(crate) use dot::{dot, label as dot_label};
pub(crate) use json::{json, move_json};
pub(crate) use svg::svg;
