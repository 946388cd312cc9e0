//! Any game as a textbook has it: its tree, the digraph of its situations, and strategies.

pub mod budget;
pub mod situations;
pub mod strategy;
pub mod table;
#[cfg(test)]
mod tests;
pub mod tree;
