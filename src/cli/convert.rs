//! `shannon convert`: a level in another format.

use clap::{Args, ValueEnum};

use super::input::{Input, OneLevel};
use super::output::{self, Failure};
use crate::formats::export;
use crate::text::Language;

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    level: OneLevel,
    /// The format to print
    #[arg(long, value_name = "FORMAT")]
    to: Target,
    /// Put the solution on the worksheet
    #[arg(long)]
    answer: bool,
    /// The language of the worksheet; English unless given
    #[arg(long)]
    language: Option<LanguageCode>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Target {
    /// The level file
    Ron,
    /// The same fields as one line of JSON
    Json,
    /// For Graphviz
    Dot,
    /// A worksheet to print
    Svg,
    /// A share code
    Code,
}

#[derive(Clone, Copy, ValueEnum)]
enum LanguageCode {
    En,
    Ru,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    if arguments.to != Target::Svg && (arguments.answer || arguments.language.is_some()) {
        let cause = "--answer and --language go only with --to svg";
        return Err(Failure::Usage(cause.to_owned()));
    }
    let language = match arguments.language {
        None | Some(LanguageCode::En) => Language::English,
        Some(LanguageCode::Ru) => Language::Russian,
    };
    let print = |input: &Input| {
        let game = &input.game;
        output::text(&match arguments.to {
            Target::Ron => game.to_ron(),
            Target::Json => export::json(game),
            Target::Dot => export::dot(game),
            Target::Svg => export::svg(game, arguments.answer, language),
            Target::Code => game.share_code() + "\n",
        })
    };
    match arguments.to {
        // A file of these formats holds one board.
        Target::Ron | Target::Svg => print(&arguments.level.load()?),
        Target::Json | Target::Dot | Target::Code => arguments.level.for_each(print),
    }
}
