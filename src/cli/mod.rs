//! The command line, one file for each command.

mod check;
mod convert;
mod duel;
mod generate;
mod input;
mod levels;
mod next_move;
mod opponents;
mod output;
mod prose;
mod review;
mod solve;
mod solve_finite;
mod strategy;
mod tree;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use output::Failure;

/// Shannon's switching game: Red joins A to B, Green cuts them apart.
#[derive(Parser)]
#[command(name = "shannon", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Say who wins, every winning move, and why
    Solve(solve::Arguments),
    /// Print an opponent's next move
    Move(next_move::Arguments),
    /// Play two opponents against each other
    Duel(duel::Arguments),
    /// Validate levels
    Check(check::Arguments),
    /// Print a level in another format
    Convert(convert::Arguments),
    /// List the shipped levels in campaign order
    Levels(levels::Arguments),
    /// Print a new level
    Generate(generate::Arguments),
    /// Judge each move of a game
    Review(review::Arguments),
    /// Play two strategies against each other, or judge one
    Strategy(strategy::Arguments),
    /// Print the game tree, or the digraph of situations, as DOT
    Tree(tree::Arguments),
}

impl Command {
    fn run(self) -> Result<(), Failure> {
        match self {
            Self::Solve(arguments) => solve::run(&arguments),
            Self::Move(arguments) => next_move::run(&arguments),
            Self::Duel(arguments) => duel::run(&arguments),
            Self::Check(arguments) => check::run(&arguments),
            Self::Convert(arguments) => convert::run(&arguments),
            Self::Levels(arguments) => levels::run(&arguments),
            Self::Generate(arguments) => generate::run(&arguments),
            Self::Review(arguments) => review::run(&arguments),
            Self::Strategy(arguments) => strategy::run(&arguments),
            Self::Tree(arguments) => tree::run(&arguments),
        }
    }
}

pub(crate) fn run() -> ExitCode {
    output::exit_code(Cli::parse().command.run())
}
