//! A level in the formats that other programs read.

mod json;

pub(crate) use json::{json, move_json};
