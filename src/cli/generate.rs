//! `shannon generate`: a new level, found by search or built as Bridg-It.

use std::ffi::{OsStr, OsString};
use std::hash::{BuildHasher, RandomState};

use clap::{ArgGroup, Args, value_parser};

use super::input::load;
use super::language::LanguageFlag;
use super::output::{self, Failure};
use super::read_flags::SideName;
use shannon_core::cancel::Control;
use shannon_core::generator::{CloseRequest, Request, bridg_it, fewest_edges, fill, generate};
use shannon_core::import::ReadOptions;
use shannon_core::level::{Level, SavedGame};
use shannon_core::text::msg;

#[derive(Args)]
#[command(group = ArgGroup::new("board").required(true))]
pub(super) struct Arguments {
    /// About this many edges, give or take a fifth
    #[arg(long, value_name = "N", group = "board")]
    edges: Option<usize>,
    /// The side that wins with best play
    #[arg(long = "for", value_name = "SIDE", default_value = "red")]
    side: SideName,
    /// From 1, which a novice mostly wins, to 5, where pairs and series are not enough [default: 2, or 1 on a tiny board]
    #[arg(long, value_name = "1..5", value_parser = value_parser!(u8).range(1..=5))]
    difficulty: Option<u8>,
    /// The same seed gives the same board [default: a fresh one, named in the title]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep this level's vertices and edges, and add edges inside its rim
    #[arg(long, value_name = "LEVEL")]
    outline: Option<OsString>,
    /// The Bridg-It board of this size instead
    #[arg(long, value_name = "N", group = "board", conflicts_with_all = ["side", "difficulty", "seed", "outline", "language"])]
    bridg_it: Option<u32>,
    /// A board of Versus instead, of a size from 1 to 6; either side is as likely to win it
    #[arg(long, value_name = "1..6", group = "board", conflicts_with_all = ["side", "difficulty", "outline"])]
    #[arg(value_parser = value_parser!(u8).range(1..=i64::from(CloseRequest::LARGEST)))]
    versus: Option<u8>,
    #[command(flatten)]
    language: LanguageFlag,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let level = match arguments.edges {
        Some(edges) => {
            let usual = if edges < fewest_edges(2) { 1 } else { 2 };
            let request = Request {
                edges,
                side: arguments.side.into(),
                difficulty: arguments.difficulty.unwrap_or(usual),
                seed: arguments.seed.unwrap_or_else(fresh_seed),
            };
            let level = match &arguments.outline {
                Some(outline) => filled(outline, &request)?,
                None => output::with_progress("searching", |it| generate(&request, it))?,
            };
            let title = request.title().said_in(arguments.language.chosen());
            Level { title, ..level }
        }
        None if let Some(size) = arguments.versus => close_board(arguments, size)?,
        None => bridg_it(arguments.bridg_it.unwrap_or_default())?,
    };
    output::text(&SavedGame::from(level).to_ron())
}

fn close_board(arguments: &Arguments, size: u8) -> Result<Level, Failure> {
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    let seen = Default::default();
    let start = CloseRequest { size, seed, seen }.board(&Control::default());
    let start = start.ok_or(msg!("generator-cancelled"))?;
    let title = msg!("generator-title", seed = seed.to_string());
    Ok(Level::new(
        title.said_in(arguments.language.chosen()),
        start.into(),
    ))
}

/// Short enough to read off a title and type again.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

fn filled(outline: &OsStr, request: &Request) -> Result<Level, Failure> {
    let start = load(outline, &ReadOptions::default())?.game.level.start;
    let position = start.switching().ok_or(msg!("generator-no-outline"))?;
    let search = |control: &_| fill(position.board(), request, control);
    Ok(output::with_progress("searching", search)?)
}
