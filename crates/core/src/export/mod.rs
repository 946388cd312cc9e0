//! A level in the formats that other programs read.

mod dot;
mod drawing;
mod json;
mod palette;
mod worksheet;

pub use dot::{dot, label as dot_label};
pub use json::{json, move_json};
pub use worksheet::{Handout, pdf, svg};
