//! Best play in Nim and on a digraph, the digraph of situations, and verdicts on strategies.

mod census;
pub mod situations;
pub mod strategy;
#[cfg(test)]
mod tests;
pub mod tree;
