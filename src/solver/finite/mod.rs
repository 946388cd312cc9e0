//! Best play in Nim and on a digraph, the digraph of situations, and verdicts on strategies.

mod census;
pub(crate) mod grundy;
pub(crate) mod induction;
pub(crate) mod nim;
pub(crate) mod situations;
pub(crate) mod strategy;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
pub(super) mod value;
