//! Who wins with best play, by which moves, and why.

mod course;
pub(crate) mod finite;
pub(crate) mod puzzle;
pub(crate) mod switching;

pub(crate) use finite::value::{Judgement, Solved, Values, judge, value};
