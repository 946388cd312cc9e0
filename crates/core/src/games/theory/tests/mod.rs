//! The finite solvers and their models against oracles.

mod strategies;
mod values;
mod views;
