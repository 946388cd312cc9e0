//! A level in the formats that other programs read.

mod dot;
mod json;
mod worksheet;

pub use crate::encoding::dot::label as dot_label;
pub use dot::dot;
pub use json::json;
pub use worksheet::{Handout, pdf, svg};
