//! Shannon's switching game.

// Much of the core exists for the window alone.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod ai;
mod cli;
mod graph;
mod level;
mod rules;
mod solver;
mod text;
mod work;

use std::process::ExitCode;

/// Runs the `shannon` program on this process's arguments.
pub fn run() -> ExitCode {
    cli::run()
}
