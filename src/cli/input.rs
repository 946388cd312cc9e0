//! The LEVEL arguments that the commands share.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::{Args, ValueEnum};

use super::advice;
use super::output::{self, Failure};
use crate::formats::{self, LoadError, Loaded, ReadOptions};
use crate::level::campaign::{Entry, campaign};
use crate::level::{self, SavedGame};
use crate::rules::Side;
use crate::text::{msg, printable};

/// `LEVEL…`, for `#[command(flatten)]`.
#[derive(Args)]
pub(super) struct Levels {
    /// Files, `-` for standard input, ids or numbers of shipped levels, or share codes
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<OsString>,
    #[command(flatten)]
    options: Options,
}

/// A single `LEVEL`, for `#[command(flatten)]`.
#[derive(Args)]
pub(super) struct OneLevel {
    /// A file, `-` for standard input, the id or number of a shipped level, or a share code
    #[arg(value_name = "LEVEL")]
    level: OsString,
    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
struct Options {
    /// The two vertices that Red must join, instead of the file's own or those named A and B
    #[arg(long, value_name = "X,Y", value_parser = terminals, allow_hyphen_values = true)]
    terminals: Option<[String; 2]>,
    /// Who moves first, whatever the file says
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    first: Option<SideName>,
    /// Merge parallel edges
    #[arg(long)]
    simple: bool,
    /// Whether the first row of an edge list names its columns, where that is unclear
    #[arg(long, value_name = "yes|no", hide_possible_values = true)]
    #[arg(value_parser = clap::builder::BoolishValueParser::new())]
    header: Option<bool>,
}

/// A side as a flag's value.
#[derive(Clone, Copy, ValueEnum)]
pub(super) enum SideName {
    #[value(alias = "a")]
    Red,
    #[value(alias = "b")]
    Green,
}

impl From<SideName> for Side {
    fn from(name: SideName) -> Self {
        match name {
            SideName::Red => Self::Red,
            SideName::Green => Self::Green,
        }
    }
}

/// A row of CSV, so that a name with a comma can be quoted.
fn terminals(text: &str) -> Result<[String; 2], &'static str> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).trim(csv::Trim::All);
    match reader.from_reader(text.as_bytes()).records().next() {
        Some(Ok(row)) if row.len() == 2 => Ok([row[0].to_owned(), row[1].to_owned()]),
        _ => Err("give two vertex names with a comma between them"),
    }
}

/// One position that an argument named.
pub(super) struct Input {
    /// What to call it in a message; printable. The boards of one file get `#1`, `#2` and so on.
    pub(super) name: String,
    pub(super) game: SavedGame,
    /// Its id, where it is a shipped level with no option changing it.
    pub(super) shipped: Option<String>,
    /// Whether the command has other positions too, so that prose should name this one.
    pub(super) is_one_of_many: bool,
}

impl Levels {
    /// Runs `command` on every position. A bad one is reported and does not stop the rest.
    pub(super) fn for_each(
        &self,
        command: impl FnMut(&Input) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.options.for_each(&self.levels, command)
    }
}

impl OneLevel {
    /// Like [`Levels::for_each`]: one file may hold many boards.
    pub(super) fn for_each(
        &self,
        command: impl FnMut(&Input) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let levels = std::slice::from_ref(&self.level);
        self.options.for_each(levels, command)
    }

    /// The level; of a file with many boards the first, with a notice.
    pub(super) fn load(&self) -> Result<Input, Failure> {
        let mut inputs = self.options.load(&self.level)?;
        let first = inputs.next().ok_or(Failure::Reported)?;
        if first.is_one_of_many {
            let (name, count) = (&first.name, inputs.count() + 1);
            output::notice(format_args!("{name}: using the first of {count} boards"));
        }
        Ok(first)
    }
}

impl Options {
    fn for_each(
        &self,
        arguments: &[OsString],
        mut command: impl FnMut(&Input) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut verdict = Ok(());
        for argument in arguments {
            let Ok(inputs) = self.load(argument) else {
                verdict = Err(Failure::Reported);
                continue;
            };
            for mut input in inputs {
                input.is_one_of_many |= arguments.len() > 1;
                match command(&input) {
                    Ok(()) => continue,
                    Err(Failure::Input(cause)) => output::error(format!("{}: {cause}", input.name)),
                    Err(Failure::Reported) => {}
                    Err(fatal) => return Err(fatal),
                }
                verdict = Err(Failure::Reported);
            }
        }
        verdict
    }

    /// Prints the reader's notices, or why it refused.
    fn load(&self, argument: &OsStr) -> Result<impl Iterator<Item = Input> + use<>, Failure> {
        let options = ReadOptions {
            terminals: self.terminals.clone(),
            first: self.first.map(Side::from),
            simple: self.simple,
            header: self.header,
        };
        let source = Source::of(argument);
        let name = source.name();
        let loaded = source.read(&options).map_err(|error| {
            output::load_error(&name, &advice::advised(&error));
            Failure::Reported
        })?;
        for notice in &loaded.notices {
            output::notice(format_args!("{name}: {notice}"));
        }
        if loaded.repeated_edges > 0 {
            let notice = msg!("parallel-edges", count = loaded.repeated_edges);
            output::notice(format_args!(
                "{name}: {notice}; `--simple` would merge them"
            ));
        }
        let shipped = match source {
            Source::Shipped(entry) if options == ReadOptions::default() => Some(entry.id.clone()),
            _ => None,
        };
        let is_one_of_many = loaded.games.len() > 1;
        Ok((1..).zip(loaded.games).map(move |(number, game)| Input {
            name: match is_one_of_many {
                true => format!("{name} #{number}"),
                false => name.clone(),
            },
            game,
            shipped: shipped.clone(),
            is_one_of_many,
        }))
    }
}

enum Source<'a> {
    StandardInput,
    File(&'a Path),
    Code(&'a str),
    Shipped(&'static Entry),
}

impl<'a> Source<'a> {
    fn of(argument: &'a OsStr) -> Self {
        if argument == "-" {
            return Self::StandardInput;
        }
        let path = Path::new(argument);
        match argument
            .to_str()
            .filter(|_| !path.exists() || path.is_dir())
        {
            Some(text) if formats::is_code(text) => Self::Code(text),
            Some(text) => campaign()
                .find(text)
                .map_or(Self::File(path), Self::Shipped),
            None => Self::File(path),
        }
    }

    fn name(&self) -> String {
        match self {
            Self::StandardInput => "standard input".to_owned(),
            Self::Code(_) => "share code".to_owned(),
            Self::Shipped(entry) => entry.id.clone(),
            Self::File(path) => printable(&path.to_string_lossy()),
        }
    }

    fn read(&self, options: &ReadOptions) -> Result<Loaded, LoadError> {
        match self {
            Self::StandardInput => formats::read_stream(std::io::stdin().lock(), "", options),
            Self::Code(code) => formats::read(code.as_bytes(), "", options),
            Self::Shipped(entry) => Ok(Loaded {
                games: vec![options.apply(entry.level.clone().into())?],
                repeated_edges: 0,
                notices: Vec::new(),
            }),
            Self::File(path) if !path.exists() && path.extension().is_none() => {
                let ids = campaign().entries().map(|entry| entry.id.as_str());
                Err(level::suggesting(msg!("no-such-level"), &self.name(), ids).into())
            }
            Self::File(path) => formats::read_file(path, options),
        }
    }
}
