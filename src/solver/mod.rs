//! Who wins with best play, by which moves, and why.

pub(crate) mod finite;
pub(crate) mod switching;
mod value;

pub(crate) use value::{Values, judge, value};
