//! `shannon convert`: a level in another format.

use clap::{Args, ValueEnum};

use super::input::OneLevel;
use super::output::{self, Failure};
use crate::level::export;

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    level: OneLevel,
    /// The format to print
    #[arg(long, value_name = "FORMAT")]
    to: Format,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// The level file
    Ron,
    /// The same fields as one line of JSON
    Json,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    arguments.level.for_each(|input| {
        output::text(&match arguments.to {
            Format::Ron => input.level.to_ron(),
            Format::Json => export::json(&input.level),
        })
    })
}
