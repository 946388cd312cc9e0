//! A level in the formats that other programs read.

mod dot;
mod drawing;
mod json;
mod palette;
mod spreadsheet;
mod worksheet;

pub(crate) use dot::{dot, label as dot_label};
pub(crate) use json::{json, move_json};
pub(crate) use spreadsheet::csv;
pub(crate) use worksheet::{Handout, pdf, svg};
