//! Who wins with best play, by which moves, and why.

pub(crate) mod finite;
pub(crate) mod switching;

pub(crate) use finite::value::{Values, judge, value};
