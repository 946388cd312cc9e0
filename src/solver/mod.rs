//! Who wins with best play, by which moves, and why.

pub(crate) mod switching;
